//! Squares that are bad early in a game, though they may be fine later.

use super::play::{EDGES, Play, X_SQUARES, around, empty_corners, only, risky};
use super::{Explanation, Marked, Point, Proof};
use crossflip_core::{Game, Square, Squares};

/// The sixteen squares from c3 to f6.
pub const CENTRE: Squares = Squares(0x0000_3c3c_3c3c_0000);

/// With fewer empty squares, the opening is over.
const OPENING_EMPTIES: u8 = 44;

/// With fewer empty squares, the squares beside a corner often have to be played.
const EARLY_EMPTIES: u8 = 24;

/// The empty corner that the worse move goes beside early, while the better one keeps away.
fn approached(better: &Play, worse: &Play) -> Option<Square> {
    let corner = (around(only(worse.square)) & empty_corners(worse.start())).next()?;
    let keeps_away = !risky(better.start()).contains(better.square);
    (worse.empties() >= EARLY_EMPTIES && keeps_away).then_some(corner)
}

pub fn x_square(better: &Play, worse: &Play) -> Option<Explanation> {
    let corner = approached(better, worse).filter(|_| X_SQUARES.contains(worse.square))?;
    Some(Point::EarlyXSquare(corner).shown_by(Marked::Corner.at(only(corner), 1), Proof::NONE))
}

pub fn c_square(better: &Play, worse: &Play) -> Option<Explanation> {
    let corner = approached(better, worse)?;
    let edge = EDGES.into_iter().find(|edge| edge.contains(worse.square))?;
    let own_neighbours = edge & around(only(worse.square)) & worse.after(1).pieces(worse.mover);
    own_neighbours.is_empty().then(|| {
        Point::EarlyCSquare(corner).shown_by(Marked::Corner.at(only(corner), 1), Proof::NONE)
    })
}

/// 0 in the centre, 1 just outside it, and 2 on an edge.
fn steps_out(square: Square) -> usize {
    [CENTRE, CENTRE | around(CENTRE)].iter().filter(|part| !part.contains(square)).count()
}

pub fn centre(better: &Play, worse: &Play) -> Option<Explanation> {
    let proof = Marked::Centre.at(CENTRE, 1);
    (worse.empties() >= OPENING_EMPTIES && steps_out(worse.square) > steps_out(better.square))
        .then(|| Point::LeavesCentre.shown_by(proof, proof))
}
