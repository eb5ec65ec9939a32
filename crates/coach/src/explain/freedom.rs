//! Who runs out of moves first: safe moves, walls and tempo.

use super::play::{Play, around, because, only, safe_moves};
use super::point::{Explanation, Point};
use crossflip_core::{Game, Squares};

/// With fewer empty squares, a game turns on counting, not on having moves.
const LEAST_EMPTIES: u8 = 10;

/// With more safe moves than this, nobody is short of them.
const PLENTY: u8 = 8;

/// Whether having moves still matters, and the better line does keep more of them. Late in a game,
/// it must not pay for them in stable discs.
fn matters(better: &Play, worse: &Play) -> bool {
    worse.start().empties().size() >= LEAST_EMPTIES
        && better.is_freer_than(worse)
        && (!worse.is_late() || better.outdoes(worse))
}

/// The safe moves of the side whose turn it is after `plies` moves.
fn choices(play: &Play, plies: usize) -> Squares {
    safe_moves(play.after(plies), play.after(plies).turn())
}

pub fn moves_given(better: &Play, worse: &Play) -> Option<Explanation> {
    let (few, many) = (choices(better, 1), choices(worse, 1));
    let gap = if few.size() <= 2 { 1 } else { 2 };
    let point = Point::GivesMoves(many.size(), few.size());
    // Late in a game, this count alone blames the best move as often as the mistake.
    (!worse.is_late() && matters(better, worse) && many.size() >= few.size() + gap)
        .then(|| because(point, (many, 1), (few, 1)))
}

pub fn moves_lost(better: &Play, worse: &Play) -> Option<Explanation> {
    let (many, few) = (choices(better, 2), choices(worse, 2));
    let point = Point::LosesMoves(worse.reply()?, few.size(), many.size());
    let is_known = better.plies() >= 2;
    let is_short = many.size() >= few.size() + 2 && few.size() <= PLENTY;
    let lasts = choices(better, 4).size() > choices(worse, 4).size();
    (is_known && matters(better, worse) && is_short && lasts)
        .then(|| because(point, (few, 2), (many, 2)))
}

/// The frontier discs of the side that has just moved, after `plies` moves.
fn frontier(play: &Play, plies: usize) -> Squares {
    let position = play.after(plies);
    position.pieces(position.turn().other()) & around(position.empties())
}

pub fn wall(better: &Play, worse: &Play) -> Option<Explanation> {
    let (few, many) = (frontier(better, 1), frontier(worse, 1));
    let point = Point::BuildsWall(many.size(), few.size());
    (matters(better, worse) && many.size() >= few.size() + 2)
        .then(|| because(point, (many, 1), (few, 1)))
}

pub fn wall_spared(better: &Play, worse: &Play) -> Option<Explanation> {
    let (many, few) = (frontier(better, 2), frontier(worse, 2));
    let point = Point::SparesWall(worse.reply()?, few.size(), many.size());
    let is_known = better.plies() >= 2;
    (is_known && matters(better, worse) && many.size() >= few.size() + 3 && !few.is_empty())
        .then(|| because(point, (few, 2), (many, 2)))
}

pub fn waiting_move(better: &Play, worse: &Play) -> Option<Explanation> {
    let opponent = worse.opponent();
    let opened = |play: &Play| play.after(1).mobility(opponent) & !play.start().mobility(opponent);
    let new = opened(worse) & choices(worse, 1);
    let is_used = new.into_iter().any(|square| worse.is_bare() || worse.reply() == Some(square));
    let is_squeeze = opened(better).is_empty() && choices(better, 1).size() <= 3;
    let is_borne_out = matters(better, worse) && better.outdoes(worse) && !worse.is_late();
    (is_borne_out && is_squeeze && is_used)
        .then(|| because(Point::MissesTempo(better.square), (new, 1), (only(better.square), 1)))
}

pub fn key_square(better: &Play, worse: &Play) -> Option<Explanation> {
    let square = better.square;
    let is_taken = worse.reply() == Some(square);
    (matters(better, worse)
        && better.outdoes(worse)
        && is_taken
        && choices(worse, 1).contains(square))
    .then(|| because(Point::LosesTempo(square), (only(square), 2), (only(square), 1)))
}
