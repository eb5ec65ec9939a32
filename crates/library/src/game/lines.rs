//! Questions about a single line of moves.

use crossflip_core::{Game as _, History, Move, Side};

/// The first `plies` moves of `line`.
pub fn prefix(line: &History, plies: usize) -> History {
    let mut prefix = line.clone();
    prefix.truncate(plies);
    prefix
}

/// How many moves two lines have in common at their start.
pub fn shared_plies(one: &History, other: &History) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(one, other)| one == other).count()
}

/// Whether `side` has played a square in `line` after its first `plies` moves.
pub fn has_move_by(side: Side, line: &History, plies: usize) -> bool {
    let mut later = line.positions().zip(line.moves()).skip(plies);
    later.any(|(position, mv)| position.turn() == side && *mv != Move::Pass)
}
