//! Keeping a person's progress at hand.

use super::live_query::LiveQuery;
use crate::screen::{Activity, Context};
use crossflip_coach::{LearningProgress, Theme};
use crossflip_library::ReadLearning;

#[derive(Default)]
pub struct LearningQuery {
    live_query: LiveQuery<ReadLearning>,
    /// `None` until the library has answered.
    pub learning: Option<LearningProgress>,
}

impl LearningQuery {
    pub fn sync(&mut self, cx: &Context) {
        self.live_query.ask(ReadLearning, cx.storage().revision());
    }

    pub fn request(&self) -> Option<ReadLearning> {
        self.live_query.pending()
    }

    /// Without a library, a person can still learn, from the beginning.
    pub fn receive(&mut self, learning: Option<LearningProgress>) {
        self.live_query.finish();
        self.learning = Some(learning.unwrap_or_default());
    }

    /// `None` until the library has answered.
    pub fn known_themes(&self) -> Option<Vec<Theme>> {
        self.learning.as_ref().map(LearningProgress::known_themes)
    }

    pub fn activity(&self) -> Activity {
        if self.learning.is_some() { Activity::Waiting } else { Activity::Loading }
    }
}
