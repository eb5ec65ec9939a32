//! Move generation in plain 64-bit arithmetic.

use super::{Board, SquareSet, ray};
use crossflip_core::bitboard;

/// For each square, its four rays towards higher bits and its four towards lower ones.
pub(super) static RAYS: [[[u64; 4]; 2]; 64] = {
    let mut rays = [[[0; 4]; 2]; 64];
    let mut at = 0;
    while at < 64 {
        rays[at][0] = [ray(at, 1, 0), ray(at, -1, 1), ray(at, 0, 1), ray(at, 1, 1)];
        rays[at][1] = [ray(at, -1, 0), ray(at, 1, -1), ray(at, 0, -1), ray(at, -1, -1)];
        at += 1;
    }
    rays
};

/// The mover's legal moves.
#[inline(always)]
pub fn moves(board: Board) -> u64 {
    bitboard::legal_moves(board.mover, board.opponent)
}

/// The discs turned by a move on the empty `square`. On each ray, the nearest square that is not
/// the opponent's ends the run, which turns if that square is the mover's.
#[inline(always)]
pub fn flips(board: Board, square: u8) -> u64 {
    let [rising, falling] = RAYS[usize::from(square & 63)];
    let mut turned = 0;
    for ray in rising {
        let stops = ray & !board.opponent;
        let anchor = stops & stops.wrapping_neg() & board.mover;
        turned |= anchor.saturating_sub(1) & ray;
    }
    for ray in falling {
        let stops = ray & !board.opponent;
        let anchor = 1 << (stops | 1).ilog2() & stops & board.mover;
        turned |= anchor.wrapping_neg() << 1 & ray;
    }
    turned
}

/// Without vectors, a set is its bits.
pub type Set = u64;

impl SquareSet for Set {
    #[inline(always)]
    fn bits(self) -> u64 {
        self
    }

    #[inline(always)]
    fn toggled(self, other: Self) -> Self {
        self ^ other
    }

    #[inline(always)]
    fn with(self, square: u8) -> Self {
        self | 1 << square
    }

    #[inline(always)]
    fn moves(mover: Self, opponent: Self) -> u64 {
        moves(Board { mover, opponent })
    }

    #[inline(always)]
    fn flips(mover: Self, opponent: Self, square: u8) -> Self {
        flips(Board { mover, opponent }, square)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::squares;

    #[test]
    fn flips_are_those_of_the_rules() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            // Mostly the opponent's discs, for long runs.
            let opponent = rng.u64(..) | rng.u64(..);
            let board = Board { mover: rng.u64(..) & !opponent, opponent };
            for square in squares(board.empties()) {
                assert_eq!(
                    flips(board, square),
                    bitboard::flips(board.mover, opponent, 1 << square)
                );
            }
        }
    }
}
