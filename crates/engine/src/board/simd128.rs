//! Move generation with wasm's 128-bit vectors.
//!
//! The two lanes cannot shift by different amounts, so the second holds the board upside down: one
//! shift then moves down the board in one lane and up it in the other. Rows, which that does not
//! reverse, are done in plain arithmetic alongside.

use super::{Board, SquareSet, ray};
use core::arch::wasm32::*;

const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// What a move on one square needs, in both lanes.
#[derive(Clone, Copy)]
struct Lines {
    /// The three rays down the board.
    rays: [v128; 3],
    row: v128,
    square: v128,
    /// Always [`REVERSED`]. V8 builds a constant vector anew at each use, and a load is quicker.
    reversed: v128,
}

const REVERSED: v128 = u8x16(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);

static LINES: [Lines; 64] = {
    const fn rays(at: usize, right: i32) -> v128 {
        u64x2(ray(at, right, 1), ray(at ^ 56, right, 1))
    }
    let mut lines =
        [Lines { rays: [REVERSED; 3], row: REVERSED, square: REVERSED, reversed: REVERSED }; 64];
    let mut at = 0;
    while at < 64 {
        lines[at].rays = [rays(at, -1), rays(at, 0), rays(at, 1)];
        lines[at].row = u64x2(255 << (at & 56), 255 << (at & 56 ^ 56));
        lines[at].square = u64x2(1 << at, 1 << (at ^ 56));
        at += 1;
    }
    lines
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

/// Squares the right way up in one lane, and upside down in the other.
#[derive(Clone, Copy)]
pub struct Set(v128);

impl From<u64> for Set {
    #[inline(always)]
    fn from(bits: u64) -> Self {
        let both = u64x2_splat(bits);
        Self(i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(both, both))
    }
}

impl SquareSet for Set {
    #[inline(always)]
    fn bits(self) -> u64 {
        u64x2_extract_lane::<0>(self.0)
    }

    #[inline(always)]
    fn toggled(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }

    #[inline(always)]
    fn with(self, square: u8) -> Self {
        Self(v128_or(self.0, LINES[usize::from(square & 63)].square))
    }

    #[inline(always)]
    fn moves(mover: Self, opponent: Self) -> u64 {
        let inner_lanes = v128_and(opponent.0, u64x2_splat(INNER_COLUMNS));
        let diagonal =
            v128_or(past_runs(mover.0, inner_lanes, 7), past_runs(mover.0, inner_lanes, 9));
        let slanted = v128_or(diagonal, past_runs(mover.0, opponent.0, 8));
        let slanted = v128_or(slanted, i8x16_swizzle(slanted, REVERSED));

        // Rightwards, a carry runs along the discs; leftwards it takes shifts.
        let (mover, opponent) = (mover.bits(), opponent.bits());
        let inner = opponent & INNER_COLUMNS;
        let rightwards = inner.wrapping_add(inner & mover << 1);
        let pairs = inner & inner >> 1;
        let mut run = inner & mover >> 1;
        run |= inner & run >> 1;
        run |= pairs & run >> 2;
        run |= pairs & run >> 2;
        (Self(slanted).bits() | rightwards | run >> 1) & !(mover | opponent)
    }

    #[inline(always)]
    fn flips(mover: Self, opponent: Self, square: u8) -> Self {
        let lines = &LINES[usize::from(square & 63)];
        let along = |ray: v128| {
            // Negation changes every bit above the nearest square that is not the opponent's.
            let anchor = v128_and(v128_and(ray, mover.0), i64x2_neg(v128_andnot(ray, opponent.0)));
            let below = i64x2_add(anchor, i64x2_splat(-1));
            v128_and(ray, i64x2_sub(below, i64x2_eq(anchor, i64x2_splat(0))))
        };
        let slanted =
            v128_or(v128_or(along(lines.rays[0]), along(lines.rays[1])), along(lines.rays[2]));

        let (column, row_start) = (usize::from(square & 7), square & 56);
        let ends = RUN_ENDS[column][usize::from((opponent.bits() >> row_start) as u8)];
        let anchors = ends & (mover.bits() >> row_start) as u8;
        let in_row = v128_and(u8x16_splat(BETWEEN[column][usize::from(anchors)]), lines.row);
        Self(v128_or(v128_or(slanted, i8x16_swizzle(slanted, lines.reversed)), in_row))
    }
}

/// The mover's legal moves.
#[inline(always)]
pub fn moves(board: Board) -> u64 {
    Set::moves(board.mover.into(), board.opponent.into())
}

/// The discs turned by a move on the empty `square`.
#[inline(always)]
pub fn flips(board: Board, square: u8) -> u64 {
    Set::flips(board.mover.into(), board.opponent.into(), square).bits()
}
