//! The rules of thumb by which the lower steps judge a position.

use crate::score::Score;
use crossflip_core::bitboard::{CORNERS, with_neighbours};
use crossflip_core::minimax::Heuristic;
use crossflip_core::{Game, Othello, Side};

const X_SQUARES: u64 = 0x0042_0000_0000_4200;
const RIM: u64 = 0xff81_8181_8181_81ff;

/// What a player thinks each thing is worth, for having one more of it than the opponent. A feature
/// that the player does not know yet is worth nothing.
#[derive(Clone, Copy)]
pub struct FeatureWeights {
    pub discs: Score,
    pub corners: Score,
    /// Discs diagonally beside an empty corner.
    pub x_squares: Score,
    /// Discs on the edge beside an empty corner.
    pub c_squares: Score,
    /// Any other discs on the edge.
    pub edges: Score,
    /// Legal moves that are not beside an empty corner.
    pub safe_moves: Score,
    /// Discs that touch an empty square.
    pub frontier: Score,
}

impl FeatureWeights {
    pub const NONE: Self = Self {
        discs: 0,
        corners: 0,
        x_squares: 0,
        c_squares: 0,
        edges: 0,
        safe_moves: 0,
        frontier: 0,
    };

    fn worth(&self, position: &Othello, side: Side) -> Score {
        let (own, empties) = (position.pieces(side).0, position.empties().0);
        let risky = with_neighbours(CORNERS & empties) & !CORNERS;
        let counted = [
            (self.discs, own),
            (self.corners, own & CORNERS),
            (self.x_squares, own & risky & X_SQUARES),
            (self.c_squares, own & risky & RIM),
            (self.edges, own & RIM & !risky & !CORNERS),
            (self.safe_moves, position.mobility(side).0 & !risky),
            (self.frontier, own & with_neighbours(empties)),
        ];
        counted.into_iter().map(|(worth, set)| worth * set.count_ones() as Score).sum()
    }
}

impl Heuristic<Othello> for FeatureWeights {
    fn value(&self, position: &Othello, side: Side) -> i32 {
        self.worth(position, side) - self.worth(position, side.other())
    }
}
