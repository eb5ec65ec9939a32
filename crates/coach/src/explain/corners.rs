//! Corners that are given or missed. An exchange of corners is no reason.

use super::play::{Play, around, empty_corners, only};
use super::{Explanation, Marked, Point, Proof};
use crossflip_core::{Game, Square};

/// Up to here in a line, a corner is the first move's own doing.
const SOON: usize = 4;

fn proof(corner: Square, plies: usize) -> Proof {
    Marked::Corner.at(only(corner), plies)
}

/// The corners that the mover gains along the line, less those that the opponent does.
fn balance(play: &Play) -> i8 {
    let gained = |side| (play.end().pieces(side) & empty_corners(play.start())).size() as i8;
    gained(play.mover) - gained(play.opponent())
}

fn costs_a_corner(better: &Play, worse: &Play) -> bool {
    balance(worse) < balance(better) && better.is_safer_than(worse)
}

/// A corner that the opponent can take straight after the worse move alone, and the moves that show
/// it. Best play often lets such a corner wait, since it cannot be stopped.
fn laid_open(better: &Play, worse: &Play) -> Option<(Square, usize)> {
    let open = |play: &Play| play.after(1).mobility(play.opponent()) & empty_corners(play.start());
    let only_after = |one: &Play, other: &Play| open(one) & !open(other) & !only(other.square);
    let corners = only_after(worse, better);
    let taken = worse.reply().filter(|&reply| corners.contains(reply));
    let found = taken.map(|corner| (corner, 2)).or(corners.map(|corner| (corner, 1)).next());
    found.filter(|_| only_after(better, worse).is_empty())
}

/// The first corner that the opponent gets in the worse line alone, and after how many moves.
fn given(better: &Play, worse: &Play) -> Option<(Square, usize)> {
    let opponent = worse.opponent();
    let lost_anyway = better.end().pieces(opponent) | better.end().mobility(opponent);
    let corners = empty_corners(worse.start()) & !lost_anyway;
    let mut taken = worse.moves_of(opponent);
    taken.find(|&(square, _)| corners.contains(square)).filter(|_| costs_a_corner(better, worse))
}

/// The first corner that the mover gets in the better line alone, and after how many moves.
fn missed(better: &Play, worse: &Play) -> Option<(Square, usize)> {
    let corners = empty_corners(better.start()) & !worse.end().pieces(worse.mover);
    let mut taken = better.moves_of(better.mover);
    taken.find(|&(square, _)| corners.contains(square)).filter(|_| costs_a_corner(better, worse))
}

/// Whether the worse move opens a corner or leaves one. Talk of safe moves or walls would then be
/// beside the point.
pub fn is_at_stake(better: &Play, worse: &Play) -> bool {
    laid_open(better, worse).is_some() || better.is_on_corner() && !worse.is_on_corner()
}

pub fn beside(better: &Play, worse: &Play) -> Option<Explanation> {
    let touches = |play: &Play, corner| around(only(corner)).contains(play.square);
    let mut lost = [laid_open(better, worse), given(better, worse)].into_iter().flatten();
    let (corner, plies) =
        lost.find(|&(corner, _)| touches(worse, corner) && !touches(better, corner))?;
    Some(Point::BesideCorner(corner).shown_by(proof(corner, plies), Proof::NONE))
}

pub fn opened(better: &Play, worse: &Play) -> Option<Explanation> {
    let (corner, plies) = laid_open(better, worse)?;
    Some(Point::OpensCorner(corner).shown_by(proof(corner, plies), Proof::NONE))
}

pub fn given_soon(better: &Play, worse: &Play) -> Option<Explanation> {
    given_later(better, worse).filter(|found| found.worse.plies <= SOON)
}

pub fn given_later(better: &Play, worse: &Play) -> Option<Explanation> {
    let (corner, plies) = given(better, worse)?;
    Some(Point::GivesCorner(corner).shown_by(proof(corner, plies), Proof::NONE))
}

pub fn left(better: &Play, worse: &Play) -> Option<Explanation> {
    let corner = better.square;
    let is_snatched = worse.reply() == Some(corner) && !worse.is_on_corner();
    let is_missed = missed(better, worse) == Some((corner, 1));
    (better.is_on_corner() && (is_missed || is_snatched))
        .then(|| Point::MissesCorner(corner).shown_by(proof(corner, 1), proof(corner, 1)))
}

/// The better move takes a corner, and the worse one lets that wait.
pub fn put_off(better: &Play, worse: &Play) -> Option<Explanation> {
    let corner = better.square;
    let point = match worse.takes(worse.mover, corner) {
        Some(_) => Point::DelaysCorner(corner),
        None => Point::MissesCorner(corner),
    };
    (better.is_on_corner() && !worse.is_on_corner())
        .then(|| point.shown_by(proof(corner, 1), proof(corner, 1)))
}

pub fn missed_soon(better: &Play, worse: &Play) -> Option<Explanation> {
    missed_later(better, worse).filter(|found| found.better.plies <= SOON)
}

pub fn missed_later(better: &Play, worse: &Play) -> Option<Explanation> {
    let (corner, plies) = missed(better, worse).filter(|&(_, plies)| plies > 1)?;
    // Late in a game, every corner is about to go to somebody.
    (!worse.is_late())
        .then(|| Point::ForgoesCorner(corner).shown_by(proof(corner, 1), proof(corner, plies)))
}
