//! The groups of squares that the evaluation looks at, and their contents as base-3 numbers.

use crate::board::{Board, squares};
use wide::i16x8;

/// A group of squares, as it lies at the corner `a1` or along the top side.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The squares, least significant digit first.
    pub squares: &'static [u8],
    /// The table that it reads. Two shapes that mirror each other share one.
    pub table: usize,
}

/// The shapes of one quarter turn: first those of a corner, then those of a side.
pub const SHAPES: [Shape; 12] = [
    Shape { table: 0, squares: &[0, 1, 2, 8, 9, 10, 16, 17, 18] },
    Shape { table: 1, squares: &[0, 1, 2, 3, 8, 9, 10, 11] },
    Shape { table: 1, squares: &[0, 8, 16, 24, 1, 9, 17, 25] },
    Shape { table: 2, squares: &[3, 10, 17, 24] },
    Shape { table: 3, squares: &[4, 11, 18, 25, 32] },
    Shape { table: 4, squares: &[5, 12, 19, 26, 33, 40] },
    Shape { table: 5, squares: &[6, 13, 20, 27, 34, 41, 48] },
    Shape { table: 6, squares: &[0, 9, 18, 27, 36, 45, 54, 63] },
    Shape { table: 7, squares: &[9, 0, 1, 2, 3, 4, 5, 6, 7, 14] },
    Shape { table: 8, squares: &[8, 9, 10, 11, 12, 13, 14, 15] },
    Shape { table: 9, squares: &[16, 17, 18, 19, 20, 21, 22, 23] },
    Shape { table: 10, squares: &[24, 25, 26, 27, 28, 29, 30, 31] },
];
/// How many of [`SHAPES`] belong to a corner.
pub const CORNER_SHAPES: usize = 8;

const VECTORS: usize = 4 * SHAPES.len() / 8;
type Numbers = [i16x8; VECTORS];

/// Where each shape's table starts when all lie end to end, and then where the last one ends.
pub const TABLE_STARTS: [usize; SHAPES.len() + 1] = {
    let mut starts = [0; SHAPES.len() + 1];
    let mut shape = 0;
    while shape < SHAPES.len() {
        let rows = 3usize.pow(SHAPES[shape].squares.len() as u32);
        if shape > 0 && SHAPES[shape].table == SHAPES[shape - 1].table {
            starts[shape] = starts[shape - 1];
        } else {
            starts[shape] = starts[SHAPES.len()];
            starts[SHAPES.len()] += rows;
        }
        shape += 1;
    }
    starts
};

/// For each square, the value of its digit in every shape at every quarter turn.
static PLACE_VALUES: [Numbers; 64] = {
    let mut values = [[[0i16; 8]; VECTORS]; 64];
    let mut slot = 0;
    while slot < 8 * VECTORS {
        let (turns, shape) = (slot / SHAPES.len(), SHAPES[slot % SHAPES.len()]);
        let mut digit = 0;
        while digit < shape.squares.len() {
            let square = turned(shape.squares[digit], turns);
            values[square as usize][slot / 8][slot % 8] = 3i16.pow(digit as u32);
            digit += 1;
        }
        slot += 1;
    }
    bytemuck::must_cast(values)
};

const fn turned(square: u8, clockwise_turns: usize) -> u8 {
    match clockwise_turns {
        0 => square,
        _ => turned(square % 8 * 8 + 7 - square / 8, clockwise_turns - 1),
    }
}

/// For each index of the shape's table, the index of the same discs mirrored: across the diagonal
/// for a corner's shape, left to right for a side's. A shape that is not its own mirror image maps
/// each index to itself.
pub fn mirror_images(shape: usize) -> Vec<usize> {
    let own = SHAPES[shape].squares;
    let mirror = |square: u8| match shape {
        ..CORNER_SHAPES => square % 8 * 8 + square / 8,
        _ => square ^ 7,
    };
    let digits: Option<Vec<_>> =
        own.iter().map(|&square| own.iter().position(|&other| other == mirror(square))).collect();
    let mut images = vec![0];
    for digit in digits.unwrap_or_else(|| (0..own.len()).collect()) {
        let (value, lower) = (3usize.pow(digit as u32), images.len());
        for index in 0..2 * lower {
            images.push(images[index] + value);
        }
    }
    images
}

/// What stands in every shape, with the digits 0 for empty, 1 for one's own and 2 for the other's.
/// Both sides' views are kept, so that a move only adds and subtracts.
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
    pub fn by_turn(&self) -> &[[u16; SHAPES.len()]; 4] {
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
    [vector(0), vector(1), vector(2), vector(3), vector(4), vector(5)]
}
