//! Iterative deepening: the searches that lead up to a depth, each seeding the next.

use super::Confidence;
use crate::solver;

/// One search of the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    pub depth: u8,
    pub confidence: Confidence,
}

/// A selective solve costs about as much as a midgame search that stops this far from the end.
const SOLVE_LEAP: u8 = 8;

/// The passes up to `depth`. If that reaches the end of the game, the last one is exact.
pub fn passes(depth: u8, empty_count: u8) -> impl Iterator<Item = Pass> {
    let solves = depth >= empty_count;
    let last_guess = match solves {
        true => empty_count.saturating_sub(SOLVE_LEAP).max(1).min(empty_count - 1),
        false => depth.max(1),
    };
    let first_confidence = match empty_count {
        _ if !solves => u8::MAX,
        count if count <= solver::MAX_EMPTIES + 4 => Confidence::EXACT.0,
        _ => Confidence::MIDGAME.0,
    };
    let guesses = (1..=last_guess).map(|depth| Pass { depth, confidence: Confidence::MIDGAME });
    let proofs = (first_confidence..=Confidence::EXACT.0)
        .map(move |level| Pass { depth: empty_count, confidence: Confidence(level) });
    guesses.chain(proofs)
}
