//! Wedges, unbalanced edges, and edges that change hands.

use super::play::{EDGES, Play, X_SQUARES, around, empty_corners, only, risky};
use super::{Explanation, Marked, Point, Proof};
use crossflip_core::{Game, Othello, Square, Squares};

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
    // The gap must be the move's own work: it put one of the two discs there, or flipped it.
    let made = worse.flipped(1) | only(worse.square);
    let is_gap_there = (worse.after(1).pieces(worse.mover) & squares).size() == 2;
    let comes_anyway = first_reply(better, wedge).is_some_and(|(other, ..)| other == square);
    (plies <= SOON && is_gap_there && !(made & squares).is_empty() && !comes_anyway)
        .then(|| Point::AllowsWedge(square).shown_by(Marked::Edge.at(squares, plies), Proof::NONE))
}

pub fn wedge_missed(better: &Play, worse: &Play) -> Option<Explanation> {
    let proof = Marked::Edge.at(wedge(better.start(), better.square)?, 1);
    let is_missed = worse.takes(worse.mover, better.square).is_none();
    is_missed.then(|| Point::MissesWedge(better.square).shown_by(proof, proof))
}

/// The unbalanced edge that the side to move would attack from `square`: five discs of the other
/// side between two empty corners, and `square` is the X-square at the end that they leave open.
fn attacked(position: &Othello, square: Square) -> Option<Squares> {
    let theirs = position.pieces(position.turn().other());
    EDGES.into_iter().find_map(|edge| {
        let (discs, gap) = (edge & theirs, edge & position.empties() & risky(position));
        let is_unbalanced =
            discs.size() == 5 && (edge & empty_corners(position)).size() == 2 && gap.size() == 1;
        (is_unbalanced && (around(gap) & X_SQUARES).contains(square)).then_some(discs)
    })
}

pub fn attack_allowed(better: &Play, worse: &Play) -> Option<Explanation> {
    let square = worse.reply()?;
    let proof = Marked::Edge.at(attacked(worse.after(1), square)? | only(square), 2);
    let comes_anyway = better.takes(better.opponent(), square).is_some();
    (!comes_anyway).then(|| Point::AllowsEdgeAttack(square).shown_by(proof, Proof::NONE))
}

pub fn attack_missed(better: &Play, worse: &Play) -> Option<Explanation> {
    let proof = Marked::Edge.at(attacked(better.start(), better.square)?, 1);
    let is_missed = worse.takes(worse.mover, better.square).is_none();
    is_missed.then(|| Point::MissesEdgeAttack(better.square).shown_by(proof, proof))
}

/// The discs that a move on `square` flips along an edge, if they are two or more.
fn swept(position: &Othello, square: Square) -> Option<Squares> {
    let edges = EDGES.into_iter().filter(|edge| edge.contains(square));
    Some(edges.flatten().collect::<Squares>() & position.flips(square))
        .filter(|discs| discs.size() >= 2)
}

pub fn lost(better: &Play, worse: &Play) -> Option<Explanation> {
    let (square, discs, plies) = first_reply(worse, swept)?;
    let are_own = (discs & worse.after(1).pieces(worse.mover)).size() >= 2;
    let stay_lost = (discs & worse.end().pieces(worse.mover)).is_empty();
    let are_kept_otherwise = (discs & better.end().pieces(better.opponent())).is_empty();
    let kept = Marked::Edge.at(discs & better.after(1).pieces(better.mover), 1);
    (plies <= SOON && are_own && stay_lost && are_kept_otherwise).then(|| {
        Point::LosesEdge(square).shown_by(Marked::Edge.at(discs | only(square), plies), kept)
    })
}
