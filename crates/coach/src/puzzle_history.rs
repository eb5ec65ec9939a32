//! The tries at one game's puzzles, and which puzzle comes next.

use crate::{Attempt, PuzzleSource, due};
use crossflip_core::{Game as _, History, Position};

/// Positions with more empty squares are never endings to solve.
const MOST_EMPTIES: u8 = 16;

/// What the choice of a puzzle goes by.
#[derive(Default)]
pub struct PuzzleHistory {
    /// Oldest first.
    pub attempts: Vec<Attempt>,
    /// The latest finished games.
    pub games: Vec<History>,
}

impl PuzzleHistory {
    /// The latest try at a position.
    pub fn latest(&self, position: &Position) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.position == *position)
    }

    /// Takes a try in place of any earlier one at its position.
    pub fn note(&mut self, attempt: Attempt) {
        self.attempts.retain(|known| known.position != attempt.position);
        self.attempts.push(attempt);
    }

    fn of(&self, source: PuzzleSource) -> impl Iterator<Item = &Attempt> + Clone {
        self.attempts.iter().filter(move |attempt| {
            [attempt.source, PuzzleSource::Due].contains(&source)
                && attempt.position.outcome().is_none()
        })
    }

    /// How many are solved, and how many will come back.
    pub fn counts(&self, source: PuzzleSource) -> (usize, usize) {
        let solved = self.of(source).filter(|attempt| attempt.solved).count();
        (solved, self.of(source).filter_map(|attempt| attempt.recall().comes_back_at()).count())
    }

    /// The tries in a set whose time to come back has come.
    pub fn due(&self, source: PuzzleSource, now: u64) -> impl Iterator<Item = &Attempt> {
        due(self.of(source), |it| it.recall(), now)
    }

    /// With nothing new left, these need not wait their turn, unless their answer was just seen.
    pub fn missed(&self, source: PuzzleSource) -> impl Iterator<Item = &Attempt> {
        self.of(source).filter(|&attempt| !attempt.solved && Some(attempt) != self.attempts.last())
    }

    /// The late positions of the latest games. A game gives one puzzle, since the others in its
    /// ending would be that one again with fewer squares left.
    pub fn own_candidates(&self, skipped: &[Position]) -> Vec<Position> {
        let is_used =
            |position: Position| self.latest(&position).is_some() || skipped.contains(&position);
        let is_late = |position: &Position| {
            position.empties().size() <= MOST_EMPTIES && position.legal_squares().size() > 1
        };
        let ending = |game: &History| Vec::from_iter(game.positions().filter(is_late));
        self.games
            .iter()
            .map(ending)
            .filter(|ending| !ending.iter().copied().any(is_used))
            .flatten()
            .collect()
    }
}
