//! Keeping the opening book's moves at hand.

use super::live_query::LiveQuery;
use crate::screen::Context;
use crossflip_core::Position;
use crossflip_workers::{BookMoves, LookUpBook};

#[derive(Default)]
pub struct BookQuery {
    live_query: LiveQuery<LookUpBook>,
    /// The last answer.
    known: Vec<(Position, BookMoves)>,
}

impl BookQuery {
    pub fn sync(&mut self, positions: Vec<Position>, cx: &Context) {
        // It is asked again once broken workers are tried again.
        self.live_query.ask(LookUpBook(positions), cx.are_workers_broken().into());
    }

    pub fn job(&self) -> Option<LookUpBook> {
        self.live_query.pending()
    }

    pub fn receive(&mut self, moves: Option<Vec<BookMoves>>) {
        let positions = self.live_query.finish().into_iter().flat_map(|job| job.0);
        self.known = positions.zip(moves.unwrap_or_default()).collect();
    }

    pub fn is_waiting(&self) -> bool {
        self.live_query.is_waiting()
    }

    /// Empty beyond the book, and until it has answered.
    pub fn moves(&self, position: &Position) -> &[(crossflip_core::Square, i32)] {
        self.known.iter().find(|(known, _)| known == position).map_or(&[], |(_, moves)| moves)
    }
}
