//! The exact solver for the last empty squares, where evaluating costs more than it saves.
//!
//! Values are in discs. Every search has a null window: it tells whether the mover gets more than
//! the even number `alpha`, and returns a bound on that side of it.

mod cache;
mod last_four;
pub mod stability;

use crate::board::{Board, QUADRANTS, squares};
use crate::kernel::{InstructionSet, Kernel, dispatch, vectorized};
use crate::search::moves::{MoveLists, weighted_mobility};
use crate::transposition::NO_MOVE;
use bytemuck::Zeroable;
use cache::{Cache, Entry};
use crossflip_core::bitboard::{CORNERS, with_neighbours};

/// With at most this many empty squares, an exact search hands over to the solver.
pub const MAX_EMPTIES: u8 = 13;
/// With fewer empty squares, neither sorting the moves nor the cache pays.
const MIN_SORTED_EMPTIES: u8 = 6;
/// Less than any result.
const NONE: i32 = -66;

/// The solver and what it remembers.
#[derive(Zeroable)]
pub struct Solver {
    cache: Cache,
    /// The search above uses these too, for its greater numbers of empty squares.
    pub lists: MoveLists,
    /// Since the search last collected them.
    pub nodes: u64,
}

impl Solver {
    /// The result of `board`, by null windows that step from `guess` towards it.
    pub fn margin(&mut self, board: Board, guess: i32) -> i32 {
        let (mut lower, mut upper, mut latest) = (-64, 64, guess & !1);
        while lower < upper {
            let alpha = latest.clamp(lower, upper - 2);
            latest =
                dispatch!(InstructionSet::fastest(), |kernel| self.solve(kernel, board, alpha));
            *if latest > alpha { &mut lower } else { &mut upper } = latest;
            latest -= if latest > alpha { 0 } else { 2 };
        }
        lower
    }

    /// Tells whether the result is above `alpha`, by a bound on that side of it.
    pub(crate) fn solve(&mut self, kernel: impl Kernel, board: Board, alpha: i32) -> i32 {
        vectorized!(kernel, {
            match board.empty_count() {
                MIN_SORTED_EMPTIES.. => self.sorted(kernel, board, kernel.moves(board), alpha),
                _ => self.by_parity(kernel, board, kernel.moves(board), alpha),
            }
        })
    }

    /// Tries first the moves that leave the opponent the fewest replies.
    fn sorted(&mut self, kernel: impl Kernel, board: Board, moves: u64, alpha: i32) -> i32 {
        vectorized!(kernel, {
            self.nodes += 1;
            if let Some(bound) = stability::cutoff(board, alpha) {
                return bound;
            }
            if moves == 0 {
                return match kernel.moves(board.passed()) {
                    0 => board.final_margin(),
                    replies => -self.sorted(kernel, board.passed(), replies, -alpha - 2),
                };
            }
            let (&mut mut known, hash) = self.cache.slot(board);
            if known.hash != hash {
                known = Entry { hash, lower: -64, upper: 64, best: NO_MOVE };
            } else if i32::from(known.lower) > alpha {
                return known.lower.into();
            } else if i32::from(known.upper) <= alpha {
                return known.upper.into();
            }

            let odd = odd_quadrants(board.empties());
            let list = self.lists.of(board);
            list.clear();
            for square in squares(moves) {
                let flips = kernel.flips(board, square);
                let child = board.after(square, flips);
                let replies = kernel.moves(child);
                let openings = with_neighbours(child.opponent) & child.empties();
                let merit = i32::from(square == known.best) * 1000
                    + (odd >> square & 1) as i32 * 4
                    + (CORNERS >> square & 1) as i32 * 8
                    - weighted_mobility(replies) * 8
                    - openings.count_ones() as i32 * 2;
                list.push(square, flips, replies, merit);
            }

            let mut best = NONE;
            while let Some(mv) = self.lists.of(board).take_best() {
                let child = board.after(mv.square, mv.flips);
                let value = if board.empty_count() > MIN_SORTED_EMPTIES {
                    -self.sorted(kernel, child, mv.replies, -alpha - 2)
                } else {
                    -self.by_parity(kernel, child, mv.replies, -alpha - 2)
                };
                if value > alpha {
                    *self.cache.slot(board).0 =
                        Entry { lower: value as i8, best: mv.square, ..known };
                    return value;
                }
                best = best.max(value);
            }
            *self.cache.slot(board).0 = Entry { upper: best as i8, ..known };
            best
        })
    }

    /// Tries first the quadrants with an odd number of empty squares, where the mover can hope to
    /// play last.
    fn by_parity(&mut self, kernel: impl Kernel, board: Board, moves: u64, alpha: i32) -> i32 {
        vectorized!(kernel, {
            self.nodes += 1;
            let empties = board.empties();
            if empties.count_ones() == 1 {
                return last_four::one(board.mover, empties.trailing_zeros() as u8, alpha);
            }
            if let Some(bound) = stability::cutoff(board, alpha) {
                return bound;
            }
            if moves == 0 {
                return match kernel.moves(board.passed()) {
                    0 => board.final_margin(),
                    replies => -self.by_parity(kernel, board.passed(), replies, -alpha - 2),
                };
            }
            let odd = odd_quadrants(empties);
            let mut best = NONE;
            for group in [moves & odd, moves & !odd] {
                for square in squares(group) {
                    let child = board.after(square, kernel.flips(board, square));
                    best = best.max(match empties.count_ones() {
                        5 => -last_four::four(kernel, child, -alpha - 2, &mut self.nodes),
                        _ => -self.by_parity(kernel, child, kernel.moves(child), -alpha - 2),
                    });
                    if best > alpha {
                        return best;
                    }
                }
            }
            best
        })
    }
}

/// The squares of the quadrants that hold an odd number of `empties`.
#[inline(always)]
fn odd_quadrants(empties: u64) -> u64 {
    // Fold each quadrant onto its first square, then spread that bit over the quadrant.
    let mut folded = empties ^ empties >> 16;
    folded ^= folded >> 8;
    folded ^= folded >> 2;
    folded ^= folded >> 1;
    (folded & 0x11_0000_0011) * QUADRANTS[0]
}
