//! Move generation with wasm's 128-bit vectors.
//!
//! The two lanes cannot shift by different amounts, so the second holds the board upside down: one
//! shift then moves down the board in one lane and up it in the other. Rows, which that does not
//! reverse, are done in plain arithmetic alongside.

use super::{Board, ray};
use core::arch::wasm32::*;

const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// For each square, its three downward rays, and those of its upside-down twin.
static RAYS: [[v128; 3]; 64] = {
    let mut rays = [[u64x2(0, 0); 3]; 64];
    let mut entry = 0;
    while entry < 3 * 64 {
        let (at, right) = (entry / 3, entry as i32 % 3 - 1);
        rays[at][entry % 3] = u64x2(ray(at, right, 1), ray(at ^ 56, right, 1));
        entry += 1;
    }
    rays
};

/// For a column and the opponent's discs in a row, the squares that end its runs on either side.
static RUN_ENDS: [[u8; 256]; 8] = row_table(true);
/// For a column and some of those ends, the squares in between.
static BETWEEN: [[u8; 256]; 8] = row_table(false);

const fn row_table(wants_ends: bool) -> [[u8; 256]; 8] {
    let mut table = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (column, discs): (usize, usize) = (entry / 256, entry % 256);
        let stops = if wants_ends { !discs & 255 } else { discs };
        let (above, below) = (stops & !1 << column, stops & ((1 << column) - 1));
        let mut set = 0;
        if above != 0 {
            let end = 1 << above.trailing_zeros();
            set |= if wants_ends { end } else { end - (2 << column) };
        }
        if below != 0 {
            let end = 1 << below.ilog2();
            set |= if wants_ends { end } else { (1 << column) - 2 * end };
        }
        table[column][discs] = set as u8;
        entry += 1;
    }
    table
}

#[inline(always)]
fn both_ways_up(set: u64) -> v128 {
    let set = u64x2_splat(set);
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(set, set)
}

#[inline(always)]
fn merged(lanes: v128) -> u64 {
    let upright =
        i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(lanes, lanes);
    u64x2_extract_lane::<0>(v128_or(lanes, upright))
}

/// The squares just past the runs of `discs` that begin one `shift` from a square of `origins`.
#[inline(always)]
fn past_runs(origins: v128, discs: v128, shift: u32) -> v128 {
    let pairs = v128_and(discs, u64x2_shl(discs, shift));
    let mut run = v128_and(discs, u64x2_shl(origins, shift));
    run = v128_or(run, v128_and(discs, u64x2_shl(run, shift)));
    run = v128_or(run, v128_and(pairs, u64x2_shl(run, 2 * shift)));
    run = v128_or(run, v128_and(pairs, u64x2_shl(run, 2 * shift)));
    u64x2_shl(run, shift)
}

/// The mover's legal moves.
#[inline(always)]
pub fn moves(board: Board) -> u64 {
    let inner = board.opponent & INNER_COLUMNS;
    let (mover, inner_lanes) = (both_ways_up(board.mover), both_ways_up(inner));
    let diagonal = v128_or(past_runs(mover, inner_lanes, 7), past_runs(mover, inner_lanes, 9));
    let vertical = past_runs(mover, both_ways_up(board.opponent), 8);

    // Rightwards, a carry runs along the discs; leftwards it takes shifts.
    let rightwards = inner.wrapping_add(inner & board.mover << 1);
    let pairs = inner & inner >> 1;
    let mut run = inner & board.mover >> 1;
    run |= inner & run >> 1;
    run |= pairs & run >> 2;
    run |= pairs & run >> 2;
    (merged(v128_or(diagonal, vertical)) | rightwards | run >> 1) & board.empties()
}

/// The discs turned by a move on the empty `square`.
#[inline(always)]
pub fn flips(board: Board, square: u8) -> u64 {
    let (mover, opponent) = (both_ways_up(board.mover), both_ways_up(board.opponent));
    let along = |ray: v128| {
        // Negation changes every bit above the nearest square that is not the opponent's.
        let stops = v128_andnot(ray, opponent);
        let anchor = v128_and(v128_and(stops, mover), i64x2_neg(stops));
        let below = i64x2_sub(anchor, i64x2_splat(1));
        v128_andnot(v128_and(below, ray), i64x2_eq(anchor, i64x2_splat(0)))
    };
    let rays = &RAYS[usize::from(square & 63)];
    let slanted = merged(v128_or(v128_or(along(rays[0]), along(rays[1])), along(rays[2])));

    let (column, row_start) = (usize::from(square & 7), square & 56);
    let ends = RUN_ENDS[column][usize::from((board.opponent >> row_start) as u8)];
    let anchors = ends & (board.mover >> row_start) as u8;
    slanted | u64::from(BETWEEN[column][usize::from(anchors)]) << row_start
}
