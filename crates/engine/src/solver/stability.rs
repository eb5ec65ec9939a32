//! Discs that can never be turned, which cap what the other side can win.

use crate::board::rules::Standard;
use crate::board::{Board, BoardRules, FixedRules, column_a, ray};
use crossflip_core::{Game as _, Othello, Side, Squares};

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const COLUMN_H: u64 = COLUMN_A << 7;
const SIDE_COLUMNS: u64 = COLUMN_A | COLUMN_H;
const END_ROWS: u64 = 0xff00_0000_0000_00ff;

/// Seldom are all of the opponent's discs stable. So they are looked at only if all of them would
/// prove a cutoff with this margin to spare on 64 squares, and one more for each empty square.
const SPARE_MARGIN: i32 = 10;

/// For each square, the squares that no move there can turn: those off its lines, and their ends.
static OUT_OF_REACH: [u64; 64] = {
    let mut sets = [u64::MAX; 64];
    let mut entry = 0;
    while entry < 64 * 9 {
        let (at, right, down) = (entry / 9, entry as i32 % 3 - 1, entry as i32 / 3 % 3 - 1);
        let ends = if right == 0 { 0 } else { SIDE_COLUMNS } | if down == 0 { 0 } else { END_ROWS };
        if ends != 0 {
            sets[at] &= !ray(at, right, down) | ends;
        }
        entry += 1;
    }
    sets
};

/// For the discs of one colour on an edge, those that run unbroken from a corner.
static RUNS: [u8; 256] = {
    const fn from_lowest(discs: u8) -> u8 {
        discs & !discs.wrapping_add(1)
    }
    let mut runs = [0; 256];
    let mut edge = 0;
    while edge < 256 {
        let discs = edge as u8;
        runs[edge] = from_lowest(discs) | from_lowest(discs.reverse_bits()).reverse_bits();
        edge += 1;
    }
    runs
};

/// The same, laid along column `a`.
static COLUMN_RUNS: [u64; 256] = {
    let mut runs = [0; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (edge, row) = (entry / 8, entry % 8);
        runs[edge] |= ((RUNS[edge] >> row & 1) as u64) << (8 * row);
        entry += 1;
    }
    runs
};

/// The `discs` that run unbroken along an edge from a corner, and so are stable.
#[inline(always)]
pub fn anchored(rules: BoardRules, discs: u64) -> u64 {
    // With the ring around a small board filled in, its edges' runs start from the grid's.
    let filled = discs | !rules.squares;
    let row = |row: u32| u64::from(RUNS[usize::from((filled >> (8 * row)) as u8)]) << (8 * row);
    let column = |column: u32| COLUMN_RUNS[usize::from(column_a(filled >> column))] << column;
    let first = rules.squares.trailing_zeros() % 8;
    (row(first) | row(7 - first) | column(first) | column(7 - first)) & rules.squares
}

/// The `discs` that no move on one of the `empties` can turn. With two or three of those, this finds
/// most of what [`stable`] does, in a few instructions.
#[inline(always)]
pub fn out_of_reach<const COUNT: usize>(discs: u64, empties: [u8; COUNT]) -> u64 {
    empties.iter().fold(discs, |left, &square| left & OUT_OF_REACH[usize::from(square & 63)])
}

/// The discs that count against the mover: the opponent's, or in anti-Othello its own.
#[inline(always)]
pub fn harmful_discs(rules: BoardRules, board: Board) -> u64 {
    if rules.is_anti { board.mover } else { board.opponent }
}

/// The most that the mover can win by, if these [`harmful_discs`] stay.
#[inline(always)]
pub fn cap(rules: BoardRules, kept: u64) -> i32 {
    rules.max_margin() - 2 * kept.count_ones() as i32
}

/// An upper bound of at most `alpha` discs on the mover's result, if stable discs prove one.
#[inline(always)]
pub fn cutoff(rules: BoardRules, board: Board, alpha: i32) -> Option<i32> {
    let (harmful, empties) = (harmful_discs(rules, board), rules.empties(board));
    let spare = SPARE_MARGIN * rules.max_margin() / 64;
    if cap(rules, harmful) + empties.count_ones() as i32 + spare > alpha {
        return None;
    }
    Some(cap(rules, stable_within(rules, harmful, empties))).filter(|&bound| bound <= alpha)
}

/// Some of `side`'s discs that can never be turned.
pub fn stable_discs(position: &Othello, side: Side) -> Squares {
    let rules = BoardRules::of(position.variant());
    let (discs, empties) =
        (rules.on_grid(position.pieces(side)), rules.on_grid(position.empties()));
    Squares(stable_within(rules, discs, empties) >> position.variant().centring_shift())
}

/// The ring around a small board shields its edges as stable discs would.
#[inline(always)]
fn stable_within(rules: BoardRules, discs: u64, empties: u64) -> u64 {
    stable(discs | !rules.squares, empties) & rules.squares
}

/// Some of the `discs` that stay for good: those that in each of the four directions lie in a full
/// line, at the edge, or next to a stable disc of their colour.
#[inline]
pub fn stable(discs: u64, empties: u64) -> u64 {
    let across = SIDE_COLUMNS | full_rows(empties);
    let down = END_ROWS | full_columns(empties);
    let falling = SIDE_COLUMNS | END_ROWS | !spread(empties, 9, COLUMN_A, COLUMN_H);
    let rising = SIDE_COLUMNS | END_ROWS | !spread(empties, 7, COLUMN_H, COLUMN_A);
    let mut stable = anchored(Standard::RULES, discs) | discs & across & down & falling & rising;
    loop {
        let beside = |shift: u32| stable << shift | stable >> shift;
        let grown = discs
            & (across | beside(1))
            & (down | beside(8))
            & (falling | beside(9))
            & (rising | beside(7));
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

#[inline(always)]
fn full_rows(mut empties: u64) -> u64 {
    for shift in [4, 2, 1] {
        empties |= empties >> shift;
    }
    (!empties & COLUMN_A) * 0xff
}

#[inline(always)]
fn full_columns(mut empties: u64) -> u64 {
    for shift in [32, 16, 8] {
        empties |= empties.rotate_left(shift);
    }
    !empties
}

/// The diagonals of step `shift` that hold a square of `set`. A step up the bits may not land in
/// the column `wrap_up`, nor a step down in `wrap_down`.
#[inline(always)]
fn spread(set: u64, shift: u32, wrap_up: u64, wrap_down: u64) -> u64 {
    let (mut up, mut down, mut may_up, mut may_down) = (set, set, !wrap_up, !wrap_down);
    for distance in [shift, 2 * shift, 4 * shift] {
        up |= up << distance & may_up;
        down |= down >> distance & may_down;
        may_up &= may_up << distance;
        may_down &= may_down >> distance;
    }
    up | down
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::squares;

    #[test]
    fn a_full_board_is_stable_and_so_is_an_edge_from_its_corner() {
        assert_eq!(stable(0x1234_5678_9abc_def0, 0), 0x1234_5678_9abc_def0);
        assert_eq!(stable(0b1_0111, !0b1_0111), 0b111);
    }

    #[test]
    fn a_move_reaches_just_the_squares_that_it_can_turn() {
        for square in 0..64 {
            let anchors = squares(!(1 << square)).map(|anchor| 1 << anchor);
            let boards = anchors.map(|mover| Board { mover, opponent: !mover ^ 1 << square });
            let reach = boards.fold(0, |reach, board| reach | board.flips(square));
            assert_eq!(out_of_reach(u64::MAX, [square]), !reach, "{square}");
        }
    }

    #[test]
    fn stable_discs_are_never_turned() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let (empties, colours) = (rng.u64(..) & rng.u64(..) & rng.u64(..), rng.u64(..));
            let mut board = Board { mover: colours & !empties, opponent: !colours & !empties };
            let kept = stable(board.opponent, empties);
            for square in squares(empties) {
                let flips = board.flips(square);
                assert_eq!(flips & kept, 0);
                board = if rng.bool() {
                    board.after(square, flips)
                } else {
                    board.after(square, flips).passed()
                };
            }
        }
    }
}
