//! The last empty square. No board is needed after it, so its flips are only counted, from a table.

use crate::board::{BoardRules, column_a, ray};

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
    let by_row = usize::from(column_a(discs >> column));
    // The multiplication gathers a diagonal into the top byte.
    let by_column = |line: u64| ((discs & line).wrapping_mul(COLUMN_A) >> 56) as usize;
    let [falling, rising] = DIAGONALS[usize::from(square & 63)];
    i32::from(TURNED_IN_LINE[row][by_row])
        + i32::from(TURNED_IN_LINE[column][(discs >> (8 * row) & 255) as usize])
        + i32::from(TURNED_IN_LINE[column][by_column(falling)])
        + i32::from(TURNED_IN_LINE[column][by_column(rising)])
}

/// The result with one empty `square`, or a bound of at most `alpha`.
#[inline(always)]
pub fn result(rules: BoardRules, mover: u64, square: u8, alpha: i32) -> i32 {
    let lead = 2 * mover.count_ones() as i32 - (rules.max_margin() - 1);
    let gained = turned(mover, square);
    if gained > 0 {
        return rules.margin_of(lead + 1 + 2 * gained);
    }
    // The lead is odd, so somebody is ahead and gets the square.
    let if_nobody_moves = rules.margin_of(lead + (lead >> 31 | 1));
    // A move by the opponent takes discs from the mover, which only anti-Othello rewards.
    if !rules.is_anti && if_nobody_moves <= alpha {
        return if_nobody_moves;
    }
    match turned(rules.squares & !mover ^ 1 << square, square) {
        0 => if_nobody_moves,
        lost => rules.margin_of(lead - 1 - 2 * lost),
    }
}
