//! The tries at one game's puzzles, and which puzzle comes next.

use crate::model::{Attempt, Source};
use crossflip_core::{Game as _, History, Position};

/// A missed puzzle comes back after this many others, or after [`REST_MS`].
const REST_PUZZLES: usize = 2;
const REST_MS: u64 = 60 * 60 * 1000;

/// Positions with more empty squares are never puzzles.
const MOST_EMPTIES: u8 = 16;

#[derive(Default)]
pub struct Progress {
    /// Oldest first.
    pub attempts: Vec<Attempt>,
    /// The latest finished games.
    pub games: Vec<History>,
}

impl Progress {
    pub fn note(&mut self, attempt: Attempt) {
        self.attempts.retain(|known| known.position != attempt.position);
        self.attempts.push(attempt);
    }

    fn of(&self, source: Source) -> impl Iterator<Item = &Attempt> + Clone {
        let attempts = self.attempts.iter();
        attempts
            .filter(move |attempt| attempt.source == source && attempt.position.outcome().is_none())
    }

    /// How many are solved, and how many were missed.
    pub fn counts(&self, source: Source) -> (usize, usize) {
        let solved = self.of(source).filter(|attempt| attempt.solved).count();
        (solved, self.of(source).count() - solved)
    }

    /// The missed puzzles that have rested for long enough, oldest first.
    pub fn due(&self, source: Source, now: u64) -> impl Iterator<Item = Position> {
        let count = self.of(source).count();
        self.of(source).enumerate().filter_map(move |(index, attempt)| {
            let has_rested =
                index + REST_PUZZLES < count || attempt.at.saturating_add(REST_MS) <= now;
            (!attempt.solved && has_rested).then_some(attempt.position)
        })
    }

    /// The untried late positions of the latest games. With nothing new left, a missed puzzle need
    /// not wait its turn, so those follow.
    pub fn own_candidates(&self) -> impl Iterator<Item = Position> {
        let untried = self.games.iter().flat_map(History::positions).filter(|position| {
            position.empties().size() <= MOST_EMPTIES
                && position.legal_squares().size() > 1
                && self.attempts.iter().all(|attempt| attempt.position != *position)
        });
        let missed = self.of(Source::Own).filter(|attempt| !attempt.solved);
        untried.chain(missed.map(|attempt| attempt.position))
    }
}
