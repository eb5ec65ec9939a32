//! What each step knows and how far it sees. The page's sentence on a step must stay true to it.

use super::ideas::Ideas;
use crate::score::Score;

#[derive(Clone, Copy)]
pub enum Judge {
    Thumb(Ideas),
    /// The engine's evaluation.
    Trained,
    /// The same, and the opening book.
    Booked,
}

pub struct Player {
    pub judge: Judge,
    /// The moves that it looks ahead, its own included.
    pub depth: u8,
    /// With this many empty squares or fewer, it plays perfectly.
    pub counts_from: u8,
    /// The most by which it misjudges a move. Under [`Judge::Trained`] a disc is 100.
    pub blur: Score,
}

const fn thumb(ideas: Ideas, depth: u8, counts_from: u8, blur: Score) -> Player {
    Player { judge: Judge::Thumb(ideas), depth, counts_from, blur }
}

const fn with_engine(judge: Judge, depth: u8, counts_from: u8, blur: Score) -> Player {
    Player { judge, depth, counts_from, blur }
}

const RASH: Ideas = Ideas { discs: 10, x_squares: 40, c_squares: 20, corners: -30, ..Ideas::NONE };
const GREEDY: Ideas = Ideas { discs: 10, ..Ideas::NONE };
const CORNERS: Ideas = Ideas { corners: 800, ..GREEDY };
const X_SQUARES: Ideas = Ideas { x_squares: -200, ..CORNERS };
const C_SQUARES: Ideas = Ideas { c_squares: -60, ..X_SQUARES };
const PATIENT: Ideas = Ideas { discs: 0, edges: 20, ..C_SQUARES };
const MOBILE: Ideas = Ideas { safe_moves: 60, ..PATIENT };
const QUIET: Ideas = Ideas { frontier: -35, ..MOBILE };

pub static PLAYERS: [Player; 20] = [
    thumb(RASH, 1, 0, 150),
    thumb(GREEDY, 1, 0, 100),
    thumb(CORNERS, 1, 0, 900),
    thumb(X_SQUARES, 1, 0, 520),
    thumb(C_SQUARES, 1, 0, 290),
    thumb(C_SQUARES, 2, 0, 560),
    thumb(PATIENT, 2, 0, 200),
    thumb(MOBILE, 2, 0, 190),
    thumb(QUIET, 2, 4, 30),
    thumb(QUIET, 3, 6, 70),
    with_engine(Judge::Trained, 1, 6, 1060),
    with_engine(Judge::Trained, 1, 8, 780),
    with_engine(Judge::Trained, 2, 8, 760),
    with_engine(Judge::Trained, 2, 10, 520),
    with_engine(Judge::Trained, 3, 10, 500),
    with_engine(Judge::Trained, 3, 12, 300),
    with_engine(Judge::Trained, 4, 12, 240),
    with_engine(Judge::Booked, 5, 14, 130),
    with_engine(Judge::Booked, 7, 14, 90),
    with_engine(Judge::Booked, 8, 16, 40),
];
