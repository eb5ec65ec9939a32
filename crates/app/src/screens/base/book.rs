//! Keeping the opening book's moves at hand.

use super::context::Context;
use super::live_query::LiveQuery;
use crate::services::{Job, Reply, Valued, Work};
use crossflip_core::Position;

#[derive(Default)]
pub struct Book {
    live_query: LiveQuery,
    /// The last answer.
    known: Vec<(Position, Valued)>,
}

impl Book {
    pub fn follow(&mut self, positions: Vec<Position>, cx: &Context) {
        if cx.are_workers_broken {
            self.live_query = LiveQuery::default();
        } else {
            self.live_query.follow(Job::Book(positions), 0);
        }
    }

    pub fn work(&self, work: &mut Work) {
        self.live_query.work(work);
    }

    pub fn receive(&mut self, positions: Vec<Position>, reply: Reply) {
        self.live_query.note_answer();
        let moves = if let Reply::Book(moves) = reply { moves } else { Vec::new() };
        self.known = positions.into_iter().zip(moves).collect();
    }

    pub fn is_waiting(&self) -> bool {
        self.live_query.is_waiting()
    }

    /// Empty beyond the book, and until it has answered.
    pub fn moves(&self, position: &Position) -> &[(crossflip_core::Square, i32)] {
        self.known.iter().find(|(known, _)| known == position).map_or(&[], |(_, moves)| moves)
    }
}
