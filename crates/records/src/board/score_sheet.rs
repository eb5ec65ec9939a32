//! The score sheet of tournaments: each square bears the number of the move that filled it.

use super::cell;
use super::rows::{CENTRE, mark};
use crate::Cause;
use crate::record::Reading;
use crate::replay::Replay;
use crossflip_core::GameKind;
use itertools::Itertools;

fn number(cell: &str) -> Option<u8> {
    cell.parse().ok().filter(|&number| number > 0)
}

/// Whether the numbers among `cells` count moves. On a diagram in digits they repeat.
pub fn is_sheet(cells: &[&str]) -> bool {
    let mut numbers = cells.iter().filter_map(|cell| number(cell)).sorted_unstable().collect_vec();
    let count = numbers.len();
    numbers.dedup();
    numbers.len() >= 2 && 4 * numbers.len() >= 3 * count
}

/// The game on 64 `cells`.
pub fn game(cells: &[&str]) -> Reading {
    let mut moves = Vec::new();
    for (at, (square, &written)) in GameKind::Othello.squares().zip(cells).enumerate() {
        let is_empty = written.bytes().all(|byte| b"0-.+".contains(&byte))
            || cell(mark(written)) == Some(None);
        match number(written) {
            Some(number) => moves.push((number, square)),
            None if is_empty || CENTRE.contains(&at) => {}
            // A figure from a book, whose numbers go on from a position.
            None => return Err(Cause::BadBoard.into()),
        }
    }
    moves.sort_unstable();
    let mut replay = Replay::new(GameKind::Othello.start());
    for (done, &(number, square)) in moves.iter().enumerate() {
        let is_repeated = moves.get(done + 1).is_some_and(|&(next, _)| next == number);
        if usize::from(number) != done + 1 || is_repeated {
            replay.fail(Cause::Damaged);
        }
        replay.place(square, None);
    }
    replay.finish()
}
