//! Words for the insights.

use super::basic::{Words, opening_title};
use crate::model::{Lesson, Topic};
use crossflip_records::named_openings;
use crossflip_text::Language;

impl Words {
    pub fn topic(self, topic: Topic, language: Language) -> &'static str {
        let text = self.text;
        match topic {
            Topic::Theme(theme) => self.lesson(Lesson::Idea(theme)).title,
            Topic::Stage(0) => text.stage_opening,
            Topic::Stage(1) => text.stage_middle,
            Topic::Stage(_) => text.stage_ending,
            Topic::Side(side) => self.side(side),
            Topic::Opening(place) => named_openings()
                .nth(place)
                .map_or(text.opening, |(it, _)| opening_title(it, language)),
            Topic::Period(_) => text.over_time,
        }
    }
}
