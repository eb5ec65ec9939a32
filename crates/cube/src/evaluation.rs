//! Max's guess at a position in which neither side has three in a line.

use crate::board::{Board, MOVER, OPPONENT};

/// The points for one of each of the [`counts`]. The side to move gets to use its lines first.
const MOVER_WEIGHTS: [u32; 4] = [6, 32, 3, 8];
const OPPONENT_WEIGHTS: [u32; 4] = [4, 26, 2, 6];

/// The lead of the side to move, in points.
pub fn evaluate(board: &Board) -> i32 {
    let points = |side, weights: [u32; 4]| {
        let terms = counts(board, side).into_iter().zip(weights);
        terms.map(|(count, weight)| count * weight).sum::<u32>() as i32
    };
    points(MOVER, MOVER_WEIGHTS) - points(OPPONENT, OPPONENT_WEIGHTS)
}

/// The lines with one mark and with two, then the empty cells where a line with one mark crosses
/// another with one, and another with two. Attacks are made at such crossings.
#[inline(always)]
fn counts(board: &Board, side: usize) -> [u32; 4] {
    let (ones, twos) = (board.ones[side], board.twos[side]);
    let (on_a_one, on_two_ones) = board.cells_on(ones);
    let (on_a_two, _) = board.cells_on(twos);
    let crossings = [on_two_ones, on_a_one & on_a_two].map(|cells| cells.size().into());
    [ones.count_ones(), twos.count_ones(), crossings[0], crossings[1]]
}
