//! Squares that are bad early in a game, though they may be fine later.

use super::play::{Play, around, because, empty_corners, only};
use super::point::{Explanation, Point};
use crossflip_core::Squares;

const X_SQUARES: Squares = Squares(0x0042_0000_0000_4200);

/// The sixteen squares from c3 to f6.
const CENTRE: Squares = Squares(0x0000_3c3c_3c3c_0000);

pub fn x_square(better: &Play, worse: &Play) -> Option<Explanation> {
    let corner = (around(only(worse.square)) & empty_corners(worse.start())).next()?;
    let is_early = worse.start().empties().size() >= 36;
    let squares = only(corner) | only(worse.square);
    (is_early && X_SQUARES.contains(worse.square) && !X_SQUARES.contains(better.square))
        .then(|| because(Point::EarlyXSquare(corner), (squares, 1), (Squares(0), 1)))
}

pub fn centre(better: &Play, worse: &Play) -> Option<Explanation> {
    let is_early = worse.start().empties().size() >= 44;
    (is_early
        && CENTRE.contains(better.square)
        && !CENTRE.contains(worse.square)
        && better.outdoes(worse))
    .then(|| because(Point::LeavesCentre, (CENTRE, 1), (CENTRE, 1)))
}
