//! How tabs agree on which of them runs *Review all*.

use crate::GameSource;

/// A *Review all* that is under way. Every tab can read it, and it outlasts a reload.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewAllLease {
    /// The collection whose games are reviewed, or `None` for My games.
    pub collection: Option<String>,
    /// The one tab that works on it.
    pub tab: u32,
    /// Whether that tab is hidden or closed, so that a visible tab should take over.
    pub is_offered: bool,
}

impl ReviewAllLease {
    pub fn source(&self) -> GameSource {
        GameSource::own(self.collection.clone())
    }
}
