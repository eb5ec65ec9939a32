//! The last four empty squares, where most of a solve's nodes are. Trying each square costs less
//! here than generating the legal moves.

use super::{NONE, odd_quadrants};
use crate::board::{Board, ray};
use crate::kernel::{Kernel, vectorized};

/// For a place in a full line and the mover's discs in that line, the number of discs turned.
static TURNED_IN_LINE: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (place, discs) = (entry / 256, entry as u32 % 256);
        let (above, below) = (discs >> (place + 1), discs & ((1 << place) - 1));
        let upward = if above == 0 { 0 } else { above.trailing_zeros() };
        let downward = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        counts[place][discs as usize] = (upward + downward) as u8;
        entry += 1;
    }
    counts
};

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut lines = [[0; 2]; 64];
    let mut at = 0;
    while at < 64 {
        lines[at] = [ray(at, 1, 1) | ray(at, -1, -1), ray(at, 1, -1) | ray(at, -1, 1)];
        at += 1;
    }
    lines
};

/// How many discs the owner of `discs` turns on `square`, when all others are its opponent's.
#[inline(always)]
fn turned(discs: u64, square: u8) -> i32 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let (column, row) = (usize::from(square & 7), usize::from(square >> 3 & 7));
    // Each multiplication gathers a line into the top byte.
    let by_row = ((discs >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize;
    let by_column = |line: u64| ((discs & line).wrapping_mul(COLUMN_A) >> 56) as usize;
    let [falling, rising] = DIAGONALS[usize::from(square & 63)];
    i32::from(TURNED_IN_LINE[row][by_row])
        + i32::from(TURNED_IN_LINE[column][(discs >> (8 * row) & 255) as usize])
        + i32::from(TURNED_IN_LINE[column][by_column(falling)])
        + i32::from(TURNED_IN_LINE[column][by_column(rising)])
}

/// The result with one empty `square`, or a bound of at most `alpha`.
#[inline(always)]
pub fn one(mover: u64, square: u8, alpha: i32) -> i32 {
    let lead = 2 * mover.count_ones() as i32 - 63;
    let gained = turned(mover, square);
    if gained > 0 {
        return lead + 1 + 2 * gained;
    }
    let if_nobody_moves = lead + lead.signum();
    if if_nobody_moves <= alpha {
        return if_nobody_moves;
    }
    match turned(!mover ^ 1 << square, square) {
        0 => if_nobody_moves,
        lost => lead - 1 - 2 * lost,
    }
}

/// The search over a fixed number of empty squares, given each square to try and the search that
/// follows it, for which `board` and `alpha` are the opponent's. The loop repeats only after a pass.
macro_rules! search_squares {
    ($kernel:ident, $board:ident, $alpha:ident, $nodes:ident, $($square:ident => $rest:expr),+) => {{
        let (mut $board, mut $alpha, mut sign) = ($board, $alpha, 1);
        loop {
            *$nodes += 1;
            let (parent, bound, mut best) = ($board, $alpha, NONE);
            $alpha = -$alpha - 2;
            $(
                let flips = $kernel.flips(parent, $square);
                if flips != 0 {
                    $board = parent.after($square, flips);
                    best = best.max(-$rest);
                    if best > bound {
                        break sign * best;
                    }
                }
            )+
            if best != NONE {
                break sign * best;
            }
            if sign < 0 {
                break -parent.final_margin();
            }
            ($board, sign) = (parent.passed(), -1);
        }
    }};
}

#[inline(always)]
fn two(kernel: impl Kernel, board: Board, alpha: i32, [a, b]: [u8; 2], nodes: &mut u64) -> i32 {
    search_squares!(kernel, board, alpha, nodes,
        a => { *nodes += 1; one(board.mover, b, alpha) },
        b => { *nodes += 1; one(board.mover, a, alpha) }
    )
}

/// Inlined too, it would make more code than the processor can keep at hand.
#[inline(never)]
fn three(
    kernel: impl Kernel,
    board: Board,
    alpha: i32,
    [a, b, c]: [u8; 3],
    nodes: &mut u64,
) -> i32 {
    vectorized!(kernel, {
        search_squares!(kernel, board, alpha, nodes,
            a => two(kernel, board, alpha, [b, c], nodes),
            b => two(kernel, board, alpha, [a, c], nodes),
            c => two(kernel, board, alpha, [a, b], nodes)
        )
    })
}

/// Tries the squares of odd quadrants first.
#[inline(always)]
pub fn four(kernel: impl Kernel, board: Board, alpha: i32, nodes: &mut u64) -> i32 {
    let empties = board.empties();
    let odd = empties & odd_quadrants(empties);
    let (mut first, mut rest) = (odd, empties);
    let mut next = || {
        let square = if first != 0 { first } else { rest }.trailing_zeros();
        first &= first.wrapping_sub(1);
        rest ^= 1 << square;
        square as u8
    };
    let (a, b, c, d) = (next(), next(), next(), next());
    search_squares!(kernel, board, alpha, nodes,
        a => three(kernel, board, alpha, [b, c, d], nodes),
        b => three(kernel, board, alpha, [a, c, d], nodes),
        c => three(kernel, board, alpha, [d, a, b], nodes),
        d => three(kernel, board, alpha, [c, a, b], nodes)
    )
}
