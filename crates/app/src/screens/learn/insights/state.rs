//! Whose games are looked at, and what was found.

use super::names::NamesSheet;
use crate::components::LiveQuery;
use crossflip_library::{GameSource, InsightsReport, ReadInsights};

pub struct InsightsScreen {
    /// Without one, My games.
    pub collection: Option<String>,
    pub live_query: LiveQuery<ReadInsights>,
    pub collections: Vec<String>,
    /// `None` until the library has answered for this source, or if it cannot.
    pub found: Option<InsightsReport>,
    pub names: Option<NamesSheet>,
}

impl InsightsScreen {
    pub fn source(&self) -> GameSource {
        GameSource::own(self.collection.clone())
    }
}
