//! What a search is allowed, and what it answers.

use crossflip_core::Move;

/// When a search ends: at the first limit that it meets, or once the game is solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Moves to look ahead. At least the number of empty squares asks for an exact solve.
    pub depth: Option<u8>,
    /// Positions to visit, give or take a few thousand; in an exact solve, tens of thousands.
    pub nodes: Option<u64>,
    /// Thinking time.
    pub millis: Option<u32>,
}

impl Limits {
    /// A limit on the depth alone.
    pub fn depth(depth: u8) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }
}

/// A move, the best play after it, and where that leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredLine {
    /// The move itself first, passes included. An exact line runs to the end of the game, unless
    /// it is one of the solved openings of 6x6.
    pub moves: Vec<Move>,
    /// The final margin for the side to move, in hundredths of a disc.
    pub score: i32,
    /// Whether the score is proven.
    pub exact: bool,
}

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchReport {
    /// Best first; empty if the game is over.
    pub lines: Vec<ScoredLine>,
    /// The deepest finished search, at most the number of empty squares.
    pub depth: u8,
    /// The positions searched or evaluated.
    pub nodes: u64,
}
