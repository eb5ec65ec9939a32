//! The cube's weight table, and the heuristic that minimax builds on it.

use super::lines;
use crate::minimax::Heuristic;
use crate::{Cube, Game, Move, Ordered, Side, Square, Squares};

/// What a line is worth to a side with 0 to 4 marks on it, while the opponent has none there.
/// Three marks are worth little more than two, because they are blocked at once.
pub const LINE_WEIGHTS: [i32; 5] = [0, 2, 7, 9, 1_000];

/// What playing on the empty `cell` is worth to the side to move: what its own lines through the
/// cell gain, plus what the opponent's lose.
pub fn cell_weight(position: &Cube, cell: Square) -> i32 {
    let (side, next) = (position.turn(), position.play_unchecked(Move::Place(cell)));
    let gain = |line| line_weight(&next, line, side) - line_weight(position, line, side);
    Cube::lines_through(cell).map(gain).sum()
}

/// What `line` is worth to `side`: negative if only the opponent has marks on it.
fn line_weight(position: &Cube, line: Squares, side: Side) -> i32 {
    let (own, theirs) = (line & position.pieces(side), line & position.pieces(side.other()));
    let sign = i32::from(theirs.is_empty()) - i32::from(own.is_empty());
    sign * LINE_WEIGHTS[usize::from((own | theirs).size())]
}

/// The weights of the lines that one can still fill, less those of the opponent's.
#[derive(Clone, Copy, Debug)]
pub struct LineWeights;

impl Heuristic<Cube> for LineWeights {
    fn value(&self, position: &Cube, side: Side) -> i32 {
        lines().map(|line| line_weight(position, line, side)).sum()
    }

    fn order(&self, position: &Cube, moves: &mut [Move]) {
        let blocks = position.threats(position.turn().other());
        let block_weight = |cell| i32::from(blocks.contains(cell)) * LINE_WEIGHTS[4] / 2;
        let weight = |cell| cell_weight(position, cell) + block_weight(cell);
        let ordered = moves.iter().copied().ordered_by(|mv| -mv.square().map_or(0, weight));
        moves.copy_from_slice(ordered.as_slice());
    }
}
