//! The round under way, and whom the other side plays like.

use super::rotation::Rotation;
use super::round::{Round, Stage};
use crate::components::{Book, CollectionSearch, CollectionSearchAction};
use crate::screen::Context;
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

pub struct Trainer {
    pub round: Round,
    pub rotation: Rotation,
    /// The games by which the other side chooses.
    pub collection_search: CollectionSearch,
    pub book: Book,
    /// Whether the round has been set up, which needs the repertoire.
    pub has_begun: bool,
    pub is_pause_over: bool,
    /// The unprepared positions that have been shown. Each comes once a visit.
    pub shown_gaps: Vec<Option<Othello>>,
}

impl Trainer {
    pub fn stage(&self, cx: &Context) -> Option<Stage> {
        cx.repertoire().map(|repertoire| self.round.stage(repertoire))
    }

    pub fn has_games(&self) -> bool {
        self.collection_search.search.source != GameSource::Book
    }
}
