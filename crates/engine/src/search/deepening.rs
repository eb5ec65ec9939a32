//! Iterative deepening: the searches that lead up to a depth, each seeding the next.

use super::Confidence;
use crate::report::Limits;
use crossflip_core::Othello;

/// One search of the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Iteration {
    pub depth: u8,
    pub confidence: Confidence,
}

/// A selective solve costs about as much as a midgame search that stops this far from the end.
const SOLVE_LEAP: u8 = 6;
/// With no more empty squares, the exact solve gains nothing from selective ones before it.
const MAX_UNSEEDED_EMPTIES: u8 = 16;

/// The iterations up to the depth of `limits`. If that reaches the end of the game, the last is
/// exact.
pub fn iterations(limits: Limits, position: &Othello) -> impl Iterator<Item = Iteration> + use<> {
    let (depth, empty_count) = (limits.depth.unwrap_or(u8::MAX).max(1), position.empties().size());
    let solves = depth >= empty_count;
    let last_guess = match solves {
        true => empty_count.saturating_sub(SOLVE_LEAP).max(1).min(empty_count - 1),
        false => depth,
    };
    let first_confidence = match empty_count {
        _ if !solves => u8::MAX,
        count if count <= MAX_UNSEEDED_EMPTIES => Confidence::EXACT.0,
        _ => Confidence::MIDGAME.0,
    };
    let guesses =
        (1..=last_guess).map(|depth| Iteration { depth, confidence: Confidence::MIDGAME });
    let proofs = (first_confidence..=Confidence::EXACT.0)
        .map(move |level| Iteration { depth: empty_count, confidence: Confidence(level) });
    guesses.chain(proofs)
}

/// The depth of the last of the [`iterations`] that stops short of the end of the game.
pub fn midgame_depth(limits: Limits, position: &Othello) -> u8 {
    let depths = iterations(limits, position).map(|iteration| iteration.depth);
    depths.filter(|&depth| depth < position.empties().size()).max().unwrap_or(0)
}
