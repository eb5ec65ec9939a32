//! The evaluation: a small network over patterns, in integers, the same on every platform.
//!
//! Each pattern's contents select a row of 32 numbers. Every corner adds up the rows of its own
//! patterns, of the two sides that meet in it, and of the mobility. The four results are summed
//! twice, as they are and with their positive parts squared; as sums they do not depend on how the
//! board is turned. One hidden layer follows, and two outputs weigh all three by the game's stage.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
pub mod discs;
pub mod file;
pub mod layout;
pub mod mobility;
pub mod patterns;
mod row;
#[cfg(test)]
mod tests;

use crate::board::{Board, BoardRules};
use crate::huge_pages;
use crate::kernel::{InstructionSet, Kernel, dispatch, vectorized};
use crate::score::{DISC, Score};
use bytemuck::{Zeroable, must_cast, must_cast_ref};
use crossflip_core::Variant;
use discs::Indices;
use layout::{FRACTION_BITS, HIDDEN, HIDDEN_START, LANES, OUTPUT_DISCS, ROWS, Stage};
use mobility::MobilityIndexer;
use patterns::{DISC_SHAPES, TABLE_STARTS};
use row::{PARTS, Row, add_up, dot, positive_part_squared};
use wide::{i16x8, i32x4, i32x8};

/// Spare rows let any `u16` index any table, which spares the bounds checks.
const PADDED_ROWS: usize = ROWS + (1 << 16);
/// No guess is surer than this.
const MIN_DOUBT: Score = DISC / 2;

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

    /// The node after a move that turns `flips`.
    #[inline(always)]
    pub fn after(&self, square: u8, flips: u64) -> Self {
        Self { board: self.board.after(square, flips), indices: self.indices.after(square, flips) }
    }

    /// The node after a pass.
    pub fn passed(&self) -> Self {
        Self { board: self.board.passed(), indices: self.indices.passed() }
    }
}

/// What the network makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Zeroable)]
pub struct Prediction {
    /// The mover's expected final margin, or the true one if the game is over.
    pub score: Score,
    /// How far off that is likely to be.
    pub doubt: Score,
}

/// Room for the sums of an evaluation. Clearing new room each time would cost a call out of the wasm.
#[derive(Zeroable)]
pub struct Scratch {
    mobility: [mobility::Numbers; 4],
    sides: [[i16x8; PARTS]; 4],
    /// A corner's rows are added up in two groups.
    lines: [[i16x8; PARTS]; 4],
    corners: [[i16x8; PARTS]; 4],
    /// The corners' plain sum, and that of their squares.
    sums: [[i16x8; PARTS]; 2],
}

/// The evaluation's parameters.
#[repr(C, align(64))]
pub struct Network {
    /// For each pair of inputs, their weights interleaved: a cache line each.
    hidden: [[i16x8; HIDDEN / 4]; LANES],
    rows: Box<[Row; PADDED_ROWS]>,
    mobility: MobilityIndexer,
    rules: BoardRules,
}

impl Network {
    /// Unpacks a weights [`file`]; `None` if it does not fit the [`layout`].
    pub fn from_file(bytes: &[u8], variant: Variant) -> Option<Self> {
        let mut rows: Box<[Row; PADDED_ROWS]> =
            huge_pages::zeroed_slice(PADDED_ROWS).try_into().ok()?;
        let numbers = bytemuck::must_cast_slice_mut(&mut rows[..ROWS]);
        file::decode(bytes, numbers)?;
        let mut hidden = [[0; 2 * HIDDEN]; LANES];
        for (input, row) in numbers[HIDDEN_START..][..2 * LANES].iter().enumerate() {
            for (output, &weight) in row[..HIDDEN].iter().enumerate() {
                hidden[input / 2][2 * output + input % 2] = weight;
            }
        }
        let (mobility, rules) = (MobilityIndexer::default(), BoardRules::of(variant));
        Some(Self { rows, hidden: must_cast(hidden), mobility, rules })
    }

    /// Those of the variant that it was trained for.
    #[inline(always)]
    pub fn rules(&self) -> BoardRules {
        self.rules
    }

    /// The mover's expected final margin, or the true one if the game is over.
    #[inline(always)]
    pub fn evaluate(&self, node: &Node) -> Score {
        self.prediction(node, &mut Scratch::zeroed()).score
    }

    /// The score and its doubt.
    pub fn prediction(&self, node: &Node, scratch: &mut Scratch) -> Prediction {
        dispatch!(InstructionSet::fastest(), |kernel| self.prediction_by(kernel, node, scratch))
    }

    pub(crate) fn prediction_by(
        &self,
        kernel: impl Kernel,
        node: &Node,
        scratch: &mut Scratch,
    ) -> Prediction {
        vectorized!(kernel, {
            let rules = self.rules;
            let moves = [kernel.moves(rules, node.board), kernel.moves(rules, node.board.passed())];
            match moves {
                [0, 0] => {
                    return Prediction { score: rules.final_margin(node.board) * DISC, doubt: 0 };
                }
                [0, _] => return self.prediction_after_pass(kernel, node, scratch),
                _ => {}
            }
            let [score, doubt] = kernel.outputs(self, node, moves, scratch);
            let scaled =
                |output: i32| ((output >> 8) * (OUTPUT_DISCS * DISC)) >> (2 * FRACTION_BITS - 8);
            Prediction {
                score: scaled(score).clamp(-rules.max_guess(), rules.max_guess()),
                doubt: scaled(doubt).max(MIN_DOUBT),
            }
        })
    }

    #[cold]
    fn prediction_after_pass(
        &self,
        kernel: impl Kernel,
        node: &Node,
        scratch: &mut Scratch,
    ) -> Prediction {
        let theirs = self.prediction_by(kernel, &node.passed(), scratch);
        Prediction { score: -theirs.score, ..theirs }
    }

    /// The score and the doubt, unscaled, given both sides' legal `moves`.
    #[inline(always)]
    pub(crate) fn outputs(&self, node: &Node, moves: [u64; 2], scratch: &mut Scratch) -> [i32; 2] {
        let stage = Stage::of(node.board.empty_count());
        self.add_up_corners(node, moves, &stage, scratch);
        let hidden = self.hidden_layer(must_cast_ref(&scratch.sums), &self.rows[stage.hidden_bias]);
        let output = |first: usize| {
            let sums = dot(&scratch.sums[0], &self.rows[first])
                + dot(&scratch.sums[1], &self.rows[first + 1])
                + dot(&hidden, &self.rows[first + 2]);
            sums.reduce_add()
        };
        [output(stage.output), output(stage.output + 3)]
    }

    #[inline(always)]
    fn add_up_corners(&self, node: &Node, moves: [u64; 2], stage: &Stage, scratch: &mut Scratch) {
        let Scratch { mobility, sides, lines, corners, sums } = scratch;
        let (discs, empties) = (node.indices.by_turn(), node.board.empties());
        let indices = self.mobility.by_turn(empties, moves, mobility);
        let row = |row: usize| &self.rows[row].0;
        let (bias, mobility) = (row(stage.corner_bias), row(layout::mobility_row(moves)));
        for turn in 0..4 {
            let of = |shape: usize| {
                let index = match shape {
                    ..DISC_SHAPES => discs[turn][shape],
                    _ => indices[turn][shape - DISC_SHAPES],
                };
                row(TABLE_STARTS[shape] + usize::from(index))
            };
            let quadrant = row(layout::quadrant_row(turn, moves, empties));
            // Numbered as in `SHAPES`. The trainer's tests hold these groups to that list.
            add_up(&mut sides[turn], [of(9), of(10), of(11), of(12), of(13), of(15), of(16)]);
            add_up(&mut lines[turn], [of(4), of(5), of(6), of(7), of(8), of(14), quadrant]);
            add_up(&mut corners[turn], [of(0), of(1), of(2), of(3), &lines[turn], bias, mobility]);
        }
        for part in 0..PARTS {
            let (mut plain, mut squared) = (i16x8::ZERO, i16x8::ZERO);
            for turn in 0..4 {
                let corner = corners[turn][part] + sides[turn][part] + sides[(turn + 3) % 4][part];
                plain += corner;
                squared += positive_part_squared(corner);
            }
            (sums[0][part], sums[1][part]) = (plain, squared);
        }
    }

    #[inline(always)]
    fn hidden_layer(&self, pairs: &[i32; LANES], bias: &Row) -> [i16x8; HIDDEN / 8] {
        let mut sums = [i32x4::ZERO; HIDDEN / 4];
        for (&pair, weights) in pairs.iter().zip(&self.hidden) {
            let pair: i16x8 = must_cast(i32x4::splat(pair));
            for part in 0..HIDDEN / 4 {
                sums[part] += pair.dot(weights[part]);
            }
        }
        let sums: [i32x8; 2] = must_cast(sums);
        let half = |half: usize| {
            (i16x8::from_i32x8_saturate(sums[half] >> FRACTION_BITS) + bias.0[half])
                .max(i16x8::ZERO)
        };
        [half(0), half(1)]
    }
}
