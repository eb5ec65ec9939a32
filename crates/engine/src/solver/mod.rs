//! The exact solver for the last empty squares, where evaluating costs more than it saves.
//!
//! Values are in discs. Every search has a null window: it tells whether the mover gets more than
//! the even number `alpha`, and returns a bound on that side of it.

mod cache;
mod last_five;
mod last_square;
mod ordering;
pub mod stability;

use crate::board::rules::{Anti, Small, Standard};
use crate::board::{Board, FixedRules, SquareSet, squares};
use crate::kernel::{InstructionSet, Kernel, dispatch, vectorized};
use crate::search::moves::MoveLists;
use crate::transposition::NO_MOVE;
use bytemuck::Zeroable;
use cache::{Cache, Entry};
use crossflip_core::Variant;
use ordering::{DECISIVE, merit, odd_quadrants};

/// From this many empty squares a node is *deep*: it takes more care over the order of its moves,
/// and looks its children up before it searches any.
const MIN_DEEP_EMPTIES: u8 = 10;
/// Less than any result.
const NONE: i32 = -66;

/// The solver and what it remembers, which holds for one variant only.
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
    pub fn margin(&mut self, variant: Variant, board: Board, guess: i32) -> i32 {
        let (mut lower, mut upper, mut latest) = (-64, 64, guess & !1);
        while lower < upper {
            let alpha = latest.clamp(lower, upper - 2);
            latest = dispatch!(InstructionSet::fastest(), |kernel| self
                .solve(kernel, variant, board, alpha));
            *if latest > alpha { &mut lower } else { &mut upper } = latest;
            latest -= if latest > alpha { 0 } else { 2 };
        }
        lower
    }

    /// Tells whether the result is above `alpha`, by a bound on that side of it.
    #[inline(always)]
    pub(crate) fn solve(
        &mut self,
        kernel: impl Kernel,
        variant: Variant,
        board: Board,
        alpha: i32,
    ) -> i32 {
        match variant {
            Variant::Standard => self.solve_by::<Standard>(kernel, board, alpha),
            Variant::Small => self.solve_by::<Small>(kernel, board, alpha),
            Variant::Anti => self.solve_by::<Anti>(kernel, board, alpha),
        }
    }

    fn solve_by<R: FixedRules>(&mut self, kernel: impl Kernel, board: Board, alpha: i32) -> i32 {
        vectorized!(
            kernel,
            self.search::<R>(
                kernel,
                board,
                kernel.moves(R::RULES, board),
                alpha,
                R::RULES.empty_count(board)
            )
        )
    }

    #[inline(always)]
    fn search<R: FixedRules>(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        alpha: i32,
        empty_count: u8,
    ) -> i32 {
        match empty_count {
            5 => last_five::five::<R>(kernel, board, moves, alpha, &mut self.nodes),
            MIN_DEEP_EMPTIES.. => self.sorted::<R, true>(kernel, board, moves, alpha),
            _ => self.sorted::<R, false>(kernel, board, moves, alpha),
        }
    }

    /// Tries the `moves` in the order of their [`merit`].
    fn sorted<R: FixedRules, const DEEP: bool>(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        alpha: i32,
    ) -> i32 {
        vectorized!(kernel, {
            self.nodes += 1;
            let empty_count = R::RULES.empty_count(board);
            if let Some(bound) = stability::cutoff(R::RULES, board, alpha) {
                return bound;
            }
            if moves == 0 {
                return match kernel.moves(R::RULES, board.passed()) {
                    0 => R::RULES.final_margin(board),
                    replies => -self.sorted::<R, DEEP>(kernel, board.passed(), replies, -alpha - 2),
                };
            }
            let mut hash_move = NO_MOVE;
            let known = self.cache.slot(board, DEEP);
            if known.board == board {
                if i32::from(known.lower) > alpha {
                    return known.lower.into();
                } else if i32::from(known.upper) <= alpha {
                    return known.upper.into();
                }
                hash_move = known.best;
            }

            let mut entry = Entry { board, lower: -64, upper: 64, best: hash_move };
            if let Some(bound) = self.rank_moves::<R, DEEP>(kernel, board, moves, hash_move, alpha)
            {
                return bound;
            }
            let mut best = NONE;
            while let Some(mv) = self.lists.of(board).take_best() {
                let child = board.after(mv.square, mv.flips);
                best = best.max(-self.search::<R>(
                    kernel,
                    child,
                    mv.replies,
                    -alpha - 2,
                    empty_count - 1,
                ));
                if best > alpha {
                    (entry.lower, entry.best) = (best as i8, mv.square);
                    *self.cache.slot(board, DEEP) = entry;
                    return best;
                }
            }
            *self.cache.slot(board, DEEP) = Entry { upper: best as i8, ..entry };
            best
        })
    }

    /// Fills the board's list with its `moves`, unless the cache shows one to beat `alpha`: then
    /// this gives its score.
    #[inline(always)]
    fn rank_moves<R: FixedRules, const DEEP: bool>(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        hash_move: u8,
        alpha: i32,
    ) -> Option<i32> {
        let (vectors, odd) = (kernel.load(board), odd_quadrants(R::RULES.empties(board)));
        let list = self.lists.of(board);
        list.clear();
        for square in squares(moves) {
            let flips = vectors.flips(square);
            let after = vectors.after(square, flips);
            let replies = after.moves() & R::RULES.squares;
            let mut merit = merit::<R, DEEP>(after, replies, odd >> square & 1 != 0);
            if DEEP {
                merit += DECISIVE * i32::from(square == hash_move);
                let known =
                    self.cache.slot(after.plain(), R::RULES.empty_count(board) > MIN_DEEP_EMPTIES);
                if known.board == after.plain() {
                    if -i32::from(known.upper) > alpha {
                        return Some(-i32::from(known.upper));
                    }
                    merit -= DECISIVE * i32::from(-i32::from(known.lower) <= alpha);
                }
            }
            list.push(square, flips.bits(), replies, merit);
        }
        None
    }
}
