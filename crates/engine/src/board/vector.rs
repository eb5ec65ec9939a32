//! A board that stays in vector registers from move to move. Moving one there and back takes about
//! as long as finding a move's flips.

use super::Board;

/// A set of squares, in the form that an instruction set generates moves from.
pub trait SquareSet: Copy {
    /// The usual form, with a bit for each square.
    fn bits(self) -> u64;

    /// The squares that are in just one of the sets.
    fn toggled(self, other: Self) -> Self;

    /// The set and `square`, which is not in it.
    fn with(self, square: u8) -> Self;

    /// The mover's legal moves.
    fn moves(mover: Self, opponent: Self) -> u64;

    /// The discs turned by a move on the empty `square`: none if it is illegal.
    fn flips(mover: Self, opponent: Self, square: u8) -> Self;
}

/// A [`Board`] of such sets.
#[derive(Clone, Copy)]
pub struct VectorBoard<S> {
    pub mover: S,
    pub opponent: S,
}

impl<S: SquareSet> VectorBoard<S> {
    #[inline(always)]
    pub fn plain(self) -> Board {
        Board { mover: self.mover.bits(), opponent: self.opponent.bits() }
    }

    #[inline(always)]
    pub fn moves(self) -> u64 {
        S::moves(self.mover, self.opponent)
    }

    #[inline(always)]
    pub fn flips(self, square: u8) -> S {
        S::flips(self.mover, self.opponent, square)
    }

    #[inline(always)]
    pub fn after(self, square: u8, flips: S) -> Self {
        Self {
            mover: self.opponent.toggled(flips),
            opponent: self.mover.with(square).toggled(flips),
        }
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }
}
