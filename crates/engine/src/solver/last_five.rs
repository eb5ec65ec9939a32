//! The last five empty squares, where most of a solve's nodes are. Ranking moves costs more here
//! than it saves, and from four on, so does generating them: each empty square is simply tried.
//!
//! Many lines of a solve end far from the window, so a look at the discs that are sure
//! to count against the mover pays at every level.
//!
//! A pass is a second call, not a second round of a loop. The compiler would prepare everything
//! that such a loop might need before entering it, and most nodes end at their first move.

use super::ordering::{isolated, odd_quadrants};
use super::stability::{cap, harmful_discs, out_of_reach};
use super::{NONE, last_square, stability};
use crate::board::{Board, FixedRules, SquareSet, VectorBoard, squares};
use crate::kernel::{Kernel, vectorized};

/// Tries first the `moves` in quadrants with an odd number of empty squares.
pub fn five<R: FixedRules>(
    kernel: impl Kernel,
    board: Board,
    moves: u64,
    alpha: i32,
    nodes: &mut u64,
) -> i32 {
    vectorized!(kernel, {
        *nodes += 1;
        if let Some(bound) = stability::cutoff(R::RULES, board, alpha) {
            return bound;
        }
        if moves == 0 {
            return match kernel.moves(R::RULES, board.passed()) {
                0 => R::RULES.final_margin(board),
                replies => -five::<R>(kernel, board.passed(), replies, -alpha - 2, nodes),
            };
        }
        let (vectors, empties) = (kernel.load(board), R::RULES.empties(board));
        let (odd, mut best) = (odd_quadrants(empties), NONE);
        for group in [moves & odd, moves & !odd] {
            for square in squares(group) {
                let child = vectors.after(square, vectors.flips(square));
                best = best.max(-four::<R, _>(
                    kernel,
                    child,
                    empties ^ 1 << square,
                    -alpha - 2,
                    nodes,
                ));
                if best > alpha {
                    return best;
                }
            }
        }
        best
    })
}

/// The best result among a fixed number of empty squares, or [`NONE`] if the mover must pass. It is
/// given each square to try and the search that follows it, for which `board` and `alpha` are the
/// opponent's.
macro_rules! best_of {
    ($board:ident, $alpha:ident, $nodes:ident, $($square:ident => $rest:expr),+) => {'search: {
        *$nodes += 1;
        let (parent, bound, $alpha, mut best) = ($board, $alpha, -$alpha - 2, NONE);
        $(
            let flips = parent.flips($square);
            if flips.bits() != 0 {
                let $board = parent.after($square, flips);
                let value = -$rest;
                if value > bound {
                    break 'search value;
                }
                best = best.max(value);
            }
        )+
        best
    }};
}

/// The result, given the search for the mover's best move and the one for the opponent's.
macro_rules! or_after_pass {
    ($board:ident, $own:expr, $theirs:expr) => {
        match $own {
            NONE => match $theirs {
                NONE => R::RULES.final_margin($board.plain()),
                best => -best,
            },
            best => best,
        }
    };
}

#[inline(always)]
fn four<R: FixedRules, K: Kernel>(
    kernel: K,
    board: VectorBoard<K::Set>,
    empties: u64,
    alpha: i32,
    nodes: &mut u64,
) -> i32 {
    if let Some(bound) = stability::cutoff(R::RULES, board.plain(), alpha) {
        *nodes += 1;
        return bound;
    }
    let VectorBoard { mover, opponent } = board;
    or_after_pass!(
        board,
        best_of_four::<R, _>(kernel, mover, opponent, empties, alpha, nodes),
        best_of_four::<R, _>(kernel, opponent, mover, empties, -alpha - 2, nodes)
    )
}

/// Tries isolated squares first. It takes the two sets apart, since those then pass in registers.
#[inline(never)]
fn best_of_four<R: FixedRules, K: Kernel>(
    kernel: K,
    mover: K::Set,
    opponent: K::Set,
    empties: u64,
    alpha: i32,
    nodes: &mut u64,
) -> i32 {
    vectorized!(kernel, {
        let (mut first, mut rest) = (isolated(empties), empties);
        let mut next = || {
            let square = if first != 0 { first } else { rest }.trailing_zeros();
            first &= first.wrapping_sub(1);
            rest ^= 1 << square;
            square as u8
        };
        let (board, a, b, c, d) = (VectorBoard { mover, opponent }, next(), next(), next(), next());
        best_of!(board, alpha, nodes,
            a => three::<R, _>(kernel, board, alpha, (b, c, d), nodes),
            b => three::<R, _>(kernel, board, alpha, (a, c, d), nodes),
            c => three::<R, _>(kernel, board, alpha, (d, a, b), nodes),
            d => three::<R, _>(kernel, board, alpha, (c, a, b), nodes)
        )
    })
}

#[inline(always)]
fn three<R: FixedRules, K: Kernel>(
    kernel: K,
    board: VectorBoard<K::Set>,
    alpha: i32,
    (a, b, c): (u8, u8, u8),
    nodes: &mut u64,
) -> i32 {
    let VectorBoard { mover, opponent } = board;
    let bound = cap(R::RULES, out_of_reach(harmful_discs(R::RULES, board.plain()), [a, b, c]));
    if bound <= alpha {
        *nodes += 1;
        return bound;
    }
    or_after_pass!(
        board,
        best_of_three::<R, _>(kernel, mover, opponent, alpha, (a, b), c, nodes),
        best_of_three::<R, _>(kernel, opponent, mover, -alpha - 2, (a, b), c, nodes)
    )
}

/// Inlined too, it would make more code than the processor can keep at hand.
#[inline(never)]
fn best_of_three<R: FixedRules, K: Kernel>(
    kernel: K,
    mover: K::Set,
    opponent: K::Set,
    alpha: i32,
    (a, b): (u8, u8),
    c: u8,
    nodes: &mut u64,
) -> i32 {
    vectorized!(kernel, {
        let board = VectorBoard { mover, opponent };
        best_of!(board, alpha, nodes,
            a => two::<R>(board, alpha, b, c, nodes),
            b => two::<R>(board, alpha, a, c, nodes),
            c => two::<R>(board, alpha, a, b, nodes)
        )
    })
}

#[inline(always)]
fn two<R: FixedRules>(
    board: VectorBoard<impl SquareSet>,
    alpha: i32,
    a: u8,
    b: u8,
    nodes: &mut u64,
) -> i32 {
    let bound = cap(R::RULES, out_of_reach(harmful_discs(R::RULES, board.plain()), [a, b]));
    if bound <= alpha {
        *nodes += 1;
        return bound;
    }
    or_after_pass!(
        board,
        best_of_two::<R>(board, alpha, a, b, nodes),
        best_of_two::<R>(board.passed(), -alpha - 2, a, b, nodes)
    )
}

#[inline(always)]
fn best_of_two<R: FixedRules>(
    board: VectorBoard<impl SquareSet>,
    alpha: i32,
    a: u8,
    b: u8,
    nodes: &mut u64,
) -> i32 {
    best_of!(board, alpha, nodes,
        a => { *nodes += 1; last_square::result(R::RULES, board.mover.bits(), b, alpha) },
        b => { *nodes += 1; last_square::result(R::RULES, board.mover.bits(), a, alpha) }
    )
}
