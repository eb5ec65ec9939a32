//! Which row of the network means what. Every parameter lies in a row of [`LANES`] numbers; the
//! engine and the trainer share this map.

use super::patterns::{SHAPES, TABLE_STARTS, mirror_images};
use crate::board::QUADRANTS;

/// The numbers in a row.
pub const LANES: usize = 32;
/// The width of the hidden layer. Its rows leave their other lanes at zero.
pub const HIDDEN: usize = 16;
/// The integer that stands for 1.0, as a power of two.
pub const FRACTION_BITS: i32 = 10;
/// Where a corner's numbers are capped before squaring, so that four squares add up without overflow.
pub const MAX_ACTIVATION: i16 = 2;
/// The discs that an output of 1.0 stands for.
pub const OUTPUT_DISCS: i32 = 16;

const QUADRANT_START: usize = TABLE_STARTS[SHAPES.len()];
const MOBILITY_START: usize = QUADRANT_START + 8 * 8 * 17;
const STAGE_START: usize = MOBILITY_START + 24 * 24;

/// The first row that is multiplied, not added. From here lie the hidden layer's weights: a row for
/// each of its `2 * LANES` inputs.
pub const HIDDEN_START: usize = STAGE_START + 2 * 65;
/// From here lie the output's weights, six rows for each number of empty squares.
pub const OUTPUT_START: usize = HIDDEN_START + 2 * LANES;
/// The number of rows.
pub const ROWS: usize = OUTPUT_START + 6 * 65;

/// The row for both sides' number of moves in a quadrant, and its number of empty squares.
#[inline(always)]
pub fn quadrant_row(quadrant: usize, moves: [u64; 2], empties: u64) -> usize {
    let count = |set: u64| (set & QUADRANTS[quadrant]).count_ones() as usize;
    QUADRANT_START + count(empties) * 64 + count(moves[0]).min(7) * 8 + count(moves[1]).min(7)
}

/// The row for both sides' number of moves.
#[inline(always)]
pub fn mobility_row(moves: [u64; 2]) -> usize {
    let count = |set: u64| (set.count_ones() as usize).min(23);
    MOBILITY_START + count(moves[0]) * 24 + count(moves[1])
}

/// The rows that a number of empty squares selects.
pub struct Stage {
    /// Added at every corner.
    pub corner_bias: usize,
    /// Added to the hidden layer.
    pub hidden_bias: usize,
    /// The first of three rows of weights for the score: for the corners' plain sum, for the sum of
    /// their squares and for the hidden layer. Three more follow for the doubt.
    pub output: usize,
}

impl Stage {
    /// The stage with `empty_count` empty squares.
    #[inline(always)]
    pub fn of(empty_count: u8) -> Self {
        let stage = usize::from(empty_count);
        let biases = STAGE_START + 2 * stage;
        Self { corner_bias: biases, hidden_bias: biases + 1, output: OUTPUT_START + 6 * stage }
    }
}

/// For each row, the first row that must equal it for mirrored boards to score the same. Only rows
/// that are their own twin are trained and stored.
pub fn twins() -> Vec<usize> {
    let mut twins: Vec<usize> = (0..ROWS).collect();
    for (shape, start) in TABLE_STARTS.into_iter().take(SHAPES.len()).enumerate() {
        for (index, image) in mirror_images(shape).into_iter().enumerate() {
            twins[start + index] = start + index.min(image);
        }
    }
    twins
}
