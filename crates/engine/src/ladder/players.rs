//! What each step knows and how far it sees. The page's sentence on a step must stay true to it.

use super::heuristic::FeatureWeights;
use crate::score::Score;

#[derive(Clone, Copy)]
pub enum Evaluation {
    Heuristic(FeatureWeights),
    /// The engine's evaluation.
    Network,
    /// The same, and the opening book.
    NetworkAndBook,
}

pub struct Player {
    pub evaluation: Evaluation,
    /// The moves that it looks ahead, its own included.
    pub depth: u8,
    /// With this many empty squares or fewer, it plays perfectly.
    pub exact_empties: u8,
    /// The most by which it misjudges a move. Under [`Evaluation::Network`] a disc is 100.
    pub noise: Score,
}

const fn heuristic(weights: FeatureWeights, depth: u8, exact_empties: u8, noise: Score) -> Player {
    Player { evaluation: Evaluation::Heuristic(weights), depth, exact_empties, noise }
}

const fn with_engine(evaluation: Evaluation, depth: u8, exact_empties: u8, noise: Score) -> Player {
    Player { evaluation, depth, exact_empties, noise }
}

const RASH: FeatureWeights = FeatureWeights {
    discs: 10,
    x_squares: 40,
    c_squares: 20,
    corners: -30,
    ..FeatureWeights::NONE
};
const GREEDY: FeatureWeights = FeatureWeights { discs: 10, ..FeatureWeights::NONE };
const CORNERS: FeatureWeights = FeatureWeights { corners: 800, ..GREEDY };
const X_SQUARES: FeatureWeights = FeatureWeights { x_squares: -200, ..CORNERS };
const C_SQUARES: FeatureWeights = FeatureWeights { c_squares: -60, ..X_SQUARES };
const PATIENT: FeatureWeights = FeatureWeights { discs: 0, edges: 20, ..C_SQUARES };
const MOBILE: FeatureWeights = FeatureWeights { safe_moves: 60, ..PATIENT };
const QUIET: FeatureWeights = FeatureWeights { frontier: -35, ..MOBILE };

pub static PLAYERS: [Player; 20] = [
    heuristic(RASH, 1, 0, 150),
    heuristic(GREEDY, 1, 0, 100),
    heuristic(CORNERS, 1, 0, 900),
    heuristic(X_SQUARES, 1, 0, 520),
    heuristic(C_SQUARES, 1, 0, 290),
    heuristic(C_SQUARES, 2, 0, 560),
    heuristic(PATIENT, 2, 0, 200),
    heuristic(MOBILE, 2, 0, 190),
    heuristic(QUIET, 2, 4, 30),
    heuristic(QUIET, 3, 6, 70),
    with_engine(Evaluation::Network, 1, 6, 1060),
    with_engine(Evaluation::Network, 1, 8, 780),
    with_engine(Evaluation::Network, 2, 8, 760),
    with_engine(Evaluation::Network, 2, 10, 520),
    with_engine(Evaluation::Network, 3, 10, 500),
    with_engine(Evaluation::Network, 3, 12, 300),
    with_engine(Evaluation::Network, 4, 12, 240),
    with_engine(Evaluation::NetworkAndBook, 5, 14, 130),
    with_engine(Evaluation::NetworkAndBook, 7, 14, 90),
    with_engine(Evaluation::NetworkAndBook, 8, 16, 40),
];
