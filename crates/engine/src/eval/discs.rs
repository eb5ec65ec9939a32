//! The indices of the shapes that see discs, which a move updates by adding and subtracting.

use super::patterns::{DISC_SHAPES, place_value};
use crate::board::{Board, squares};
use wide::i16x8;

const VECTORS: usize = 4 * DISC_SHAPES / 8;
type Numbers = [i16x8; VECTORS];

/// For each square, the value of its digit in every shape at every quarter turn.
static PLACE_VALUES: [Numbers; 64] = {
    let mut values = [[[0i16; 8]; VECTORS]; 64];
    let mut entry = 0;
    while entry < 64 * 8 * VECTORS {
        let (square, slot) = (entry % 64, entry / 64);
        values[square][slot / 8][slot % 8] =
            place_value(slot % DISC_SHAPES, slot / DISC_SHAPES, square);
        entry += 1;
    }
    bytemuck::must_cast(values)
};

/// What stands in every shape, with the digits 0 for empty, 1 for one's own and 2 for the other's.
/// Both sides' views are kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Indices {
    mover: Numbers,
    opponent: Numbers,
}

impl Indices {
    /// Reads them off the board.
    pub fn of(board: Board) -> Self {
        let (mover, opponent) = (place_values(board.mover), place_values(board.opponent));
        Self {
            mover: each(|i| mover[i] + opponent[i] + opponent[i]),
            opponent: each(|i| opponent[i] + mover[i] + mover[i]),
        }
    }

    /// Updates them for a move.
    #[inline(always)]
    pub fn after(&self, square: u8, flips: u64) -> Self {
        let (placed, turned) = (&PLACE_VALUES[usize::from(square & 63)], place_values(flips));
        Self {
            mover: each(|i| self.opponent[i] + turned[i] + placed[i] + placed[i]),
            opponent: each(|i| self.mover[i] - turned[i] + placed[i]),
        }
    }

    /// Updates them for a pass.
    pub fn passed(&self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// The mover's view: for each quarter turn, an index for each shape.
    #[inline(always)]
    pub fn by_turn(&self) -> &[[u16; DISC_SHAPES]; 4] {
        bytemuck::must_cast_ref(&self.mover)
    }
}

#[inline(always)]
fn place_values(set: u64) -> Numbers {
    let mut sum = [i16x8::ZERO; VECTORS];
    for square in squares(set) {
        sum = each(|i| sum[i] + PLACE_VALUES[usize::from(square & 63)][i]);
    }
    sum
}

/// `array::from_fn`, but sure to be inlined in a build that is optimised for size.
#[inline(always)]
fn each(vector: impl Fn(usize) -> i16x8) -> Numbers {
    [vector(0), vector(1), vector(2), vector(3), vector(4), vector(5), vector(6)]
}
