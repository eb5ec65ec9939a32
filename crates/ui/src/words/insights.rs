//! Words for the insights.

use super::basic::{Words, opening_title};
use crossflip_coach::{InsightTopic, Lesson};
use crossflip_records::named_openings;
use crossflip_text::Language;

impl Words {
    pub fn topic(self, topic: InsightTopic, language: Language) -> &'static str {
        let text = self.text;
        match topic {
            InsightTopic::Theme(theme) => self.lesson(Lesson::Idea(theme)).title,
            InsightTopic::Stage(0) => text.stage_opening,
            InsightTopic::Stage(1) => text.stage_middle,
            InsightTopic::Stage(_) => text.stage_ending,
            InsightTopic::Side(side) => self.side(side),
            InsightTopic::Opening(place) => named_openings()
                .nth(place)
                .map_or(text.opening, |(it, _)| opening_title(it, language)),
            InsightTopic::Period(_) => text.over_time,
        }
    }
}
