//! The evaluation: a small network over patterns, in integers, the same on every platform.
//!
//! Each pattern's contents select a row of 16 numbers. Every corner adds up the rows of its own
//! patterns, of the two sides that meet in it, and of the mobility. The four results are summed
//! twice, as they are and with their positive parts squared; as sums they do not depend on how the
//! board is turned. One hidden layer follows, and the output weighs all three by the game's stage.

pub mod file;
pub mod layout;
pub mod patterns;
#[cfg(test)]
mod tests;

use crate::board::Board;
use crate::score::{DISC, MAX_GUESS, Score};
use bytemuck::must_cast;
use layout::{FRACTION_BITS, HIDDEN_START, LANES, MAX_ACTIVATION, OUTPUT_DISCS, ROWS, Stage};
use patterns::{CORNER_SHAPES, Indices, SHAPES, TABLE_STARTS};
use wide::{i16x16, i32x8};

/// Spare rows let any `u16` index any table, which spares the bounds checks.
const PADDED_ROWS: usize = ROWS + (1 << 16);

/// A board with its pattern indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    /// The discs.
    pub board: Board,
    indices: Indices,
}

impl Node {
    /// Computes the indices from scratch.
    pub fn new(board: Board) -> Self {
        Self { board, indices: Indices::of(board) }
    }

    #[inline(always)]
    pub(crate) fn after(&self, square: u8, flips: u64) -> Self {
        Self { board: self.board.after(square, flips), indices: self.indices.after(square, flips) }
    }

    pub(crate) fn passed(&self) -> Self {
        Self { board: self.board.passed(), indices: self.indices.passed() }
    }
}

/// The evaluation's parameters.
pub struct Network {
    rows: Box<[i16x16; PADDED_ROWS]>,
    /// For each pair of inputs, their weights interleaved, for the first and last eight outputs.
    hidden: [[i16x16; 2]; LANES],
}

impl Network {
    /// Unpacks a weights [`file`]; `None` if it does not fit the [`layout`].
    pub fn from_file(bytes: &[u8]) -> Option<Self> {
        let mut rows: Box<[i16x16; PADDED_ROWS]> = bytemuck::zeroed_box();
        file::decode(bytes, bytemuck::must_cast_slice_mut(&mut rows[..ROWS]))?;
        let mut hidden = [[0; 2 * LANES]; LANES];
        for (input, row) in rows[HIDDEN_START..][..2 * LANES].iter().enumerate() {
            for (output, weight) in row.to_array().into_iter().enumerate() {
                hidden[input / 2][2 * output + input % 2] = weight;
            }
        }
        Some(Self { rows, hidden: must_cast(hidden) })
    }

    /// The mover's expected final margin, or the true one if the game is over.
    #[inline(always)]
    pub fn evaluate(&self, node: &Node) -> Score {
        self.evaluate_with(node, node.board.both_moves())
    }

    /// The same, for a caller that knows both sides' `moves`.
    pub(crate) fn evaluate_with(&self, node: &Node, moves: [u64; 2]) -> Score {
        match moves {
            [0, 0] => return node.board.final_margin() * DISC,
            [0, replies] => return -self.evaluate_with(&node.passed(), [replies, 0]),
            _ => {}
        }
        let (rows, stage) = (&self.rows, Stage::of(node.board.empty_count()));
        let indices = node.indices.by_turn();
        let pattern = |turn: usize, shape: usize| {
            rows[TABLE_STARTS[shape] + usize::from(indices[turn][shape])]
        };

        let mut sides = [i16x16::ZERO; 4];
        for (turn, side) in sides.iter_mut().enumerate() {
            for shape in CORNER_SHAPES..SHAPES.len() {
                *side += pattern(turn, shape);
            }
        }
        let shared = rows[stage.corner_bias] + rows[layout::mobility_row(moves)];
        let (mut plain, mut squared) = (i16x16::ZERO, i16x16::ZERO);
        for turn in 0..4 {
            let mut corner = shared + sides[turn] + sides[(turn + 3) % 4];
            for shape in 0..CORNER_SHAPES {
                corner += pattern(turn, shape);
            }
            corner += rows[layout::quadrant_row(turn, moves, node.board.empties())];
            plain += corner;
            squared += positive_part_squared(corner);
        }

        let hidden = self.hidden_layer([plain, squared], rows[stage.hidden_bias]);
        let output = plain.dot(rows[stage.output])
            + squared.dot(rows[stage.output + 1])
            + hidden.dot(rows[stage.output + 2]);
        let scaled = (output.reduce_add() >> 8) * (OUTPUT_DISCS * DISC);
        (scaled >> (2 * FRACTION_BITS - 8)).clamp(-MAX_GUESS, MAX_GUESS)
    }

    #[inline(always)]
    fn hidden_layer(&self, inputs: [i16x16; 2], bias: i16x16) -> i16x16 {
        let pairs: [i32; LANES] = must_cast(inputs);
        let (mut first, mut last) = (i32x8::ZERO, i32x8::ZERO);
        for (pair, weights) in pairs.into_iter().zip(&self.hidden) {
            let pair: i16x16 = must_cast(i32x8::splat(pair));
            first += pair.dot(weights[0]);
            last += pair.dot(weights[1]);
        }
        let narrow = |sums: i32x8| wide::i16x8::from_i32x8_saturate(sums >> FRACTION_BITS);
        let sums: i16x16 = must_cast([narrow(first), narrow(last)]);
        (sums + bias).max(i16x16::ZERO)
    }
}

#[inline(always)]
fn positive_part_squared(row: i16x16) -> i16x16 {
    let part = row.max(i16x16::ZERO).min(i16x16::splat(MAX_ACTIVATION << FRACTION_BITS));
    // The multiplication drops 15 bits, five more than the fraction has.
    (part << 2u8).mul_scale_round(part << 3u8)
}
