//! Wedges, and edges that change hands.

use super::play::{Play, around, because, only};
use super::point::{Explanation, Point};
use crossflip_core::{Game, Othello, Square, Squares};

const EDGES: [Squares; 4] = [
    Squares(0xff),
    Squares(0xff << 56),
    Squares(0x0101_0101_0101_0101),
    Squares(0x8080_8080_8080_8080),
];

/// Later than this in a line, what happens on an edge is hardly the first move's doing.
const SOON: usize = 4;

/// The two discs that `square` would wedge between, with itself, if the side to move played there.
fn wedge(position: &Othello, square: Square) -> Option<Squares> {
    let theirs = position.pieces(position.turn().other());
    let edge = EDGES.into_iter().find(|edge| edge.contains(square))?;
    let neighbours = edge & around(only(square));
    let stays_between = (position.flips(square) & edge).is_empty();
    ((neighbours & theirs).size() == 2 && stays_between).then_some(neighbours | only(square))
}

/// The opponent's first move to which `squares_of` gives any.
fn first_reply(
    play: &Play,
    squares_of: fn(&Othello, Square) -> Option<Squares>,
) -> Option<(Square, Squares, usize)> {
    let mut replies = play.moves_of(play.opponent());
    replies.find_map(|(square, plies)| {
        Some((square, squares_of(play.after(plies - 1), square)?, plies))
    })
}

pub fn wedge_allowed(better: &Play, worse: &Play) -> Option<Explanation> {
    let (square, squares, plies) = first_reply(worse, wedge)?;
    // The gap must be the move's own work: it put one of the two discs there, or turned it.
    let made = worse.start().flips(worse.square) | only(worse.square);
    let is_gap_there = (worse.after(1).pieces(worse.mover) & squares).size() == 2;
    (plies <= SOON
        && is_gap_there
        && !(made & squares).is_empty()
        && first_reply(better, wedge).is_none()
        && better.outdoes(worse))
    .then(|| because(Point::AllowsWedge(square), (squares, plies), (Squares(0), 1)))
}

pub fn wedge_missed(better: &Play, worse: &Play) -> Option<Explanation> {
    let squares = wedge(better.start(), better.square)?;
    (worse.takes(worse.mover, better.square).is_none() && better.outdoes(worse))
        .then(|| because(Point::MissesWedge(better.square), (squares, 1), (squares, 1)))
}

/// The discs that a move on `square` turns along an edge, if they are two or more.
fn swept(position: &Othello, square: Square) -> Option<Squares> {
    let edges = EDGES.into_iter().filter(|edge| edge.contains(square));
    Some(edges.flatten().collect::<Squares>() & position.flips(square))
        .filter(|discs| discs.size() >= 2)
}

pub fn lost(better: &Play, worse: &Play) -> Option<Explanation> {
    let (square, discs, plies) = first_reply(worse, swept)?;
    let stay_lost = (discs & worse.end().pieces(worse.mover)).is_empty();
    let are_kept_otherwise = (discs & better.end().pieces(better.opponent())).is_empty();
    let kept = discs & better.after(1).pieces(better.mover);
    (plies <= SOON && stay_lost && are_kept_otherwise && better.outdoes(worse))
        .then(|| because(Point::LosesEdge(square), (discs | only(square), plies), (kept, 1)))
}
