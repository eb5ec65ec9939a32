//! What all games have in common.

use crate::{NotationError, Square, Squares};
use std::fmt;
use std::str::FromStr;

/// One of the two players.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Black, or X.
    First,
    /// White, or O.
    Second,
}

impl Side {
    /// Both sides, in the order of their [`index`](Self::index).
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[inline]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, for arrays with an entry a side.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// A turn in any game. [`Notation::move_name`](crate::Notation::move_name) gives its name there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Put a disc or a mark on a square.
    Place(Square),
    /// Legal only in Othello, for a side that cannot place while its opponent can.
    Pass,
}

impl Move {
    /// The square played, unless this is a pass.
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) => Some(square),
            Self::Pass => None,
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Self::Pass)
        } else {
            text.parse().map(Self::Place)
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// The legal moves of a position, in reading order.
#[derive(Clone, Debug)]
pub struct Moves {
    pub(crate) squares: Squares,
    pub(crate) pass: bool,
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let pass = std::mem::take(&mut self.pass).then_some(Move::Pass);
        pass.or_else(|| self.squares.next().map(Move::Place))
    }
}

/// A move that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a legal move")]
pub struct IllegalMove(pub Move);

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// The size of the win: in Othello the difference in discs plus the empty
    /// squares, in tic-tac-toe one more than the empty cells, so that a quicker win is a bigger one.
    pub margin: u8,
}

impl Outcome {
    /// The margin as `side` sees it: negative for a loss.
    pub fn margin_for(self, side: Side) -> i32 {
        i32::from(self.margin) * if self.winner == Some(side) { 1 } else { -1 }
    }
}

/// A position in a game of two sides that take turns.
pub trait Game: Copy {
    /// The side to move.
    fn turn(&self) -> Side;

    /// The squares that hold `side`'s discs or marks.
    fn pieces(&self, side: Side) -> Squares;

    /// The legal moves: none exactly when the game is over.
    fn moves(&self) -> Moves;

    /// The position after `mv`, which must be one of [`moves`](Self::moves).
    fn play_unchecked(&self, mv: Move) -> Self;

    /// The result, once the game is over.
    fn outcome(&self) -> Option<Outcome>;

    /// The position after `mv`, if it is legal.
    fn play(&self, mv: Move) -> Result<Self, IllegalMove> {
        let is_legal = self.moves().any(|legal| legal == mv);
        if is_legal { Ok(self.play_unchecked(mv)) } else { Err(IllegalMove(mv)) }
    }

    /// Whose piece is on `square`.
    fn piece_at(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces(side).contains(square))
    }

    /// Whether passing is the only legal move.
    fn must_pass(&self) -> bool {
        self.moves().pass
    }

    /// The squares where the side to move may play.
    fn legal_squares(&self) -> Squares {
        self.moves().squares
    }
}

/// Counts the lines of `depth` plies. A pass is a ply, and a game that ends sooner is one line.
pub fn perft<G: Game>(position: &G, depth: u8) -> u64 {
    let moves = position.moves();
    match depth {
        0 => 1,
        1 => u64::from(moves.squares.size().max(1)),
        _ => moves.map(|mv| perft(&position.play_unchecked(mv), depth - 1)).sum::<u64>().max(1),
    }
}
