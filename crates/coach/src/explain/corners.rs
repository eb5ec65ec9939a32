//! Corners that are given or missed. An exchange of corners is no reason.

use super::play::{Play, around, because, empty_corners, only};
use super::point::{Explanation, Point};
use crossflip_core::{Game, Square, Squares};

/// The corners that the mover gains along the line, less those that the opponent does.
fn balance(play: &Play) -> i8 {
    let gained = |side| (play.end().pieces(side) & empty_corners(play.start())).size() as i8;
    gained(play.mover) - gained(play.opponent())
}

/// The first corner that the opponent gets in the worse line alone, and after how many moves. With
/// no line to go by, it is one that the move lays open.
fn given(better: &Play, worse: &Play) -> Option<(Square, usize)> {
    let (opponent, corners) = (worse.opponent(), empty_corners(worse.start()));
    let open_at_end = |play: &Play| play.end().mobility(opponent) & corners;
    if worse.is_bare() {
        let opened = open_at_end(worse).next().filter(|_| open_at_end(better).is_empty());
        return opened.map(|corner| (corner, 1));
    }
    let lost_anyway = better.end().pieces(opponent) | open_at_end(better);
    let mut taken = worse.moves_of(opponent);
    taken
        .find(|&(square, _)| (corners & !lost_anyway).contains(square))
        .filter(|_| balance(worse) < balance(better) && better.is_safer_than(worse))
}

pub fn beside(better: &Play, worse: &Play) -> Option<Explanation> {
    let (corner, plies) = given(better, worse)?;
    let squares = only(corner) | only(worse.square);
    let is_beside = |play: &Play| around(only(corner)).contains(play.square);
    (is_beside(worse) && !is_beside(better))
        .then(|| because(Point::BesideCorner(corner), (squares, plies), (Squares(0), 1)))
}

pub fn given_at_once(better: &Play, worse: &Play) -> Option<Explanation> {
    any_given(better, worse).filter(|found| found.worse.plies <= 2)
}

pub fn given_later(better: &Play, worse: &Play) -> Option<Explanation> {
    any_given(better, worse).filter(|_| better.outdoes(worse))
}

fn any_given(better: &Play, worse: &Play) -> Option<Explanation> {
    let (corner, plies) = given(better, worse)?;
    Some(because(Point::GivesCorner(corner), (only(corner), plies), (Squares(0), 1)))
}

/// The reply takes a corner that the better move keeps shut, if only for now.
pub fn opened(better: &Play, worse: &Play) -> Option<Explanation> {
    let shut = empty_corners(better.after(1)) & !better.after(1).mobility(better.opponent());
    let corner = worse.reply().filter(|&reply| shut.contains(reply))?;
    (better.is_safer_than(worse) && better.outdoes(worse) && !worse.is_on_corner())
        .then(|| because(Point::OpensCorner(corner), (only(corner), 2), (Squares(0), 1)))
}

pub fn left(better: &Play, worse: &Play) -> Option<Explanation> {
    let corner = better.square;
    let is_snatched =
        worse.reply() == Some(corner) && (!worse.is_late() || better.is_safer_than(worse));
    let is_missed = missed(better, worse) == Some((corner, 1));
    (better.is_on_corner() && (is_missed || is_snatched && !worse.is_on_corner()))
        .then(|| because(Point::MissesCorner(corner), (only(corner), 1), (only(corner), 1)))
}

/// The better move takes a corner, and the worse one lets that wait.
pub fn put_off(better: &Play, worse: &Play) -> Option<Explanation> {
    let corner = better.square;
    let point = match worse.takes(worse.mover, corner) {
        Some(_) => Point::DelaysCorner(corner),
        None => Point::MissesCorner(corner),
    };
    // Late in a game, it is as often right to let a corner wait.
    let is_borne_out = match worse.is_late() {
        true => better.outdoes(worse),
        false => better.is_safer_than(worse) || better.is_freer_than(worse),
    };
    (better.is_on_corner() && !worse.is_on_corner() && is_borne_out)
        .then(|| because(point, (only(corner), 1), (only(corner), 1)))
}

pub fn missed_later(better: &Play, worse: &Play) -> Option<Explanation> {
    let (corner, plies) = missed(better, worse).filter(|_| better.outdoes(worse))?;
    Some(because(Point::ForgoesCorner(corner), (only(corner), 1), (only(corner), plies)))
}

/// The first corner that the mover gets in the better line alone, and after how many moves.
fn missed(better: &Play, worse: &Play) -> Option<(Square, usize)> {
    let missed = empty_corners(better.start()) & !worse.end().pieces(worse.mover);
    let mut taken = better.moves_of(better.mover);
    taken
        .find(|&(square, _)| missed.contains(square))
        .filter(|_| balance(worse) < balance(better) && better.is_safer_than(worse))
}
