//! The round under way, and whom the other side plays like.

use super::round::{Round, RoundStage};
use crate::components::{BookQuery, CollectionSearch, CollectionSearchAction};
use crate::screen::Context;
use crossflip_coach::RoundPlanner;
use crossflip_core::{Othello, Square};
use crossflip_library::GameSource;

#[derive(Clone)]
pub enum TrainerAction {
    Square(Square),
    ShowMe,
    Search(CollectionSearchAction),
    Next,
    Study,
    Browse,
}

pub struct TrainerScreen {
    pub round: Round,
    pub planner: RoundPlanner,
    /// The games by which the other side chooses.
    pub collection_search: CollectionSearch,
    pub book: BookQuery,
    /// Whether the round has been set up, which needs the repertoire.
    pub has_begun: bool,
    pub is_pause_over: bool,
    /// The unprepared positions that have been shown. Each comes once a visit.
    pub shown_gaps: Vec<Option<Othello>>,
}

impl TrainerScreen {
    pub fn stage(&self, cx: &Context) -> Option<RoundStage> {
        cx.repertoire().map(|repertoire| self.round.stage(repertoire))
    }

    pub fn has_games(&self) -> bool {
        self.collection_search.search.source != GameSource::Book
    }
}
