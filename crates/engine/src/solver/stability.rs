//! Discs that can never be turned, which cap what the other side can win.

use crate::board::Board;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const COLUMN_H: u64 = COLUMN_A << 7;
const SIDE_COLUMNS: u64 = COLUMN_A | COLUMN_H;
const END_ROWS: u64 = 0xff00_0000_0000_00ff;

/// An upper bound of at most `alpha` discs on the mover's result, if stable discs prove one.
#[inline(always)]
pub fn cutoff(board: Board, alpha: i32) -> Option<i32> {
    let cap = |discs: u64| 64 - 2 * discs.count_ones() as i32;
    // Seldom are all of the opponent's discs stable, so look only if there are some to spare.
    if cap(board.opponent) + i32::from(board.empty_count()) > alpha {
        return None;
    }
    Some(cap(stable(board.opponent, board.empties()))).filter(|&bound| bound <= alpha)
}

/// Some of the `discs` that stay for good: those that in each of the four directions lie in a full
/// line, at the edge, or next to a stable disc of their colour.
#[inline]
pub fn stable(discs: u64, empties: u64) -> u64 {
    let across = SIDE_COLUMNS | full_rows(empties);
    let down = END_ROWS | full_columns(empties);
    let falling = SIDE_COLUMNS | END_ROWS | !spread(empties, 9, COLUMN_A, COLUMN_H);
    let rising = SIDE_COLUMNS | END_ROWS | !spread(empties, 7, COLUMN_H, COLUMN_A);
    let mut stable = 0;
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
