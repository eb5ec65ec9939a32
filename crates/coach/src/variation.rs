//! Lines of play and what they are worth.

use crossflip_core::Move;
use crossflip_engine::ScoredLine;
use serde::{Deserialize, Serialize};

/// How many moves of a line a review shows.
pub const SHOWN_PLIES: usize = 8;

/// What a move is worth to the side that plays it.
///
/// The last three are for tic-tac-toe and the cube. They count the moves of both sides to the end of the game,
/// this one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    /// Othello: the expected final margin, in hundredths of a disc. The cube: hundredths of a win.
    Estimate(i32),
    /// Othello: the final margin with perfect play, in discs.
    Exact(i32),
    /// The quickest win that can be forced.
    Win(u8),
    /// A draw with perfect play.
    Draw(u8),
    /// The slowest loss.
    Loss(u8),
}

impl Score {
    /// The score in discs; in tic-tac-toe +1, 0 or -1.
    pub fn discs(self) -> f32 {
        self.hundredths() as f32 / 100.0
    }

    /// Whether the score is proved, not estimated.
    pub fn is_exact(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    /// Higher is better: quick wins come first, and quick losses last.
    pub(crate) fn rank(self) -> i32 {
        match self {
            Self::Win(plies) => 1_000 - i32::from(plies),
            Self::Loss(plies) => i32::from(plies) - 1_000,
            _ => self.hundredths(),
        }
    }

    pub(crate) fn hundredths(self) -> i32 {
        match self {
            Self::Estimate(hundredths) => hundredths,
            Self::Exact(discs) => discs.saturating_mul(100),
            Self::Win(_) => 100,
            Self::Draw(_) => 0,
            Self::Loss(_) => -100,
        }
    }
}

/// A move and the best play that follows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation {
    /// The move itself, then the moves of both sides in turn, passes included.
    pub moves: Vec<Move>,
    /// For the side that plays the first move.
    pub score: Score,
}

impl Variation {
    /// The first [`SHOWN_PLIES`] moves, or all of a line that ends with a row of marks.
    pub fn shown(&self) -> &[Move] {
        match self.score {
            Score::Win(_) | Score::Loss(_) => &self.moves,
            _ => &self.moves[..self.moves.len().min(SHOWN_PLIES)],
        }
    }

    pub(crate) fn of(line: &ScoredLine) -> Self {
        let score =
            if line.exact { Score::Exact(line.score / 100) } else { Score::Estimate(line.score) };
        Self { moves: line.moves.clone(), score }
    }
}
