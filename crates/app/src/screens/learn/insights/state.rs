//! Whose games are looked at, and what was found.

use super::names::Names;
use crate::library::{self, Source};
use crate::model::Topic;
use crate::screens::base::LiveQuery;
use crossflip_coach::Theme;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum InsightsAction {
    /// A collection by its place in the list, or My games.
    Choose(Option<usize>),
    AskForNames,
    ReviewAll(bool),
    Practise(Topic),
    Lesson(Theme),
    OpenGames,
    Play,
}

pub struct Insights {
    /// Without one, My games.
    pub collection: Option<String>,
    pub live_query: LiveQuery,
    pub collections: Vec<String>,
    /// `None` until the library has answered for this source, or if it cannot.
    pub found: Option<library::Insights>,
    pub names: Option<Names>,
}

impl Insights {
    pub fn source(&self) -> Source {
        Source::own(self.collection.clone())
    }
}
