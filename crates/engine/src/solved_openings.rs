//! The exact scores of the first positions of 6x6 Othello, which take too long to solve in play.
//!
//! They are stored as a [`Book`] without ceilings. A position's best move is the one that leads to a
//! stored position with the same score.

use crate::book::{Book, Entry};
use crate::report::ScoredLine;
use crate::score::Score;
use crossflip_core::{Game, Move, Othello, Variant};

/// A 6x6 position with at most this many empty squares is solved when it is met. Every earlier one
/// that Max can meet from the usual start is stored.
pub const LIVE_EMPTIES: u8 = 20;

/// Whether `position` is solved when it is met, since perfect play cannot depend on the time allowed.
pub fn is_solved_live(position: &Othello) -> bool {
    position.variant() == Variant::Small && position.empties().size() <= LIVE_EMPTIES
}

/// Positions and their exact scores.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SolvedOpenings(pub Book);

impl SolvedOpenings {
    /// The mover's score with perfect play, if it is stored.
    pub fn score(&self, position: &Othello) -> Option<Score> {
        self.0.get(position).map(|entry| entry.score)
    }

    /// A best move, if one is stored. Only the play after this one need be stored, so among equal
    /// moves it is the same one in every symmetry of the position.
    pub fn best_move(&self, position: &Othello) -> Option<Move> {
        let score = self.score(position)?;
        let best = self.0.links(position).filter(|&(_, linked)| linked == score);
        best.map(|(mv, _)| mv).min_by_key(|&mv| position.play_unchecked(mv).canonical())
    }

    /// Stores a position's score, and so that of the position after its `best` move.
    pub fn add(&mut self, position: &Othello, best: Move, score: Score) {
        self.0.set(position, Entry { score, ceiling: None });
        self.0.set(&position.play_unchecked(best), Entry { score: -score, ceiling: None });
    }

    /// The exact score of `first`, and the best play after it as far as that is stored.
    pub(crate) fn line(&self, position: &Othello, first: Move) -> Option<ScoredLine> {
        let (mut moves, mut end) = (vec![first], position.play_unchecked(first));
        let score = -self.score(&end)?;
        while let Some(mv) = self.best_move(&end) {
            moves.push(mv);
            end = end.play_unchecked(mv);
        }
        Some(ScoredLine { moves, score, exact: true })
    }
}
