//! A game with variations and notes.

use crate::Record;
use crossflip_core::Move;
use serde::{Deserialize, Serialize};

/// A tree of moves: the union of the main line and all `lines`.
///
/// Among siblings, the move that appears first comes first: the main line's, then those of `lines`
/// in order. A plain game has no lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotated {
    /// The game. Its history is the main line.
    pub record: Record,
    /// As read: a line for each note and for each variation's end, depth first.
    pub lines: Vec<Line>,
}

impl Annotated {
    /// A game with these lines.
    pub fn new(record: Record, lines: Vec<Line>) -> Self {
        Self { record, lines }
    }
}

/// A path in a game's tree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// Legal moves from the start position, passes included.
    #[serde(with = "crate::packed::moves")]
    pub moves: Vec<Move>,
    /// The note on the last move, or on the start if there is no move. It may be empty.
    pub note: String,
}

impl Line {
    /// A line with this note at its end.
    pub fn new(moves: Vec<Move>, note: String) -> Self {
        Self { moves, note }
    }
}
