//! What decides the last part of a game: regions, the long diagonals, and discs that are safe.

use super::play::{Play, around, because, empty_corners, only};
use super::point::{Explanation, Point};
use crossflip_core::{Game, Othello, Side, Square, Squares};

const LONG_DIAGONALS: [Squares; 2] =
    [Squares(0x8040_2010_0804_0201), Squares(0x0102_0408_1020_4080)];

/// With more empty squares, regions have yet to form.
const MOST_EMPTIES: u8 = 20;

/// The empty squares that hang together with `square`.
fn region(position: &Othello, square: Square) -> Squares {
    let grow = |region: Squares, _| region | around(region) & position.empties();
    (0..position.empties().size()).fold(only(square), grow)
}

/// After how many moves `side` has had the last move in `region`, if it does.
fn finish(play: &Play, side: Side, region: Squares) -> Option<usize> {
    let mut moves = play.moves_of(side);
    let is_full = |plies| (region & play.after(plies).empties()).is_empty();
    moves.find(|&(square, plies)| region.contains(square) && is_full(plies)).map(|(_, plies)| plies)
}

pub fn parity(better: &Play, worse: &Play) -> Option<Explanation> {
    let [odd, even] = [better, worse].map(|play| region(play.start(), play.square));
    let is_late = worse.start().empties().size() <= MOST_EMPTIES;
    let is_borne_out = worse.is_bare() || finish(worse, worse.opponent(), even).is_some();
    let point = Point::EvenRegion(even.size(), odd.size());
    (is_late
        && odd.size() % 2 == 1
        && even.size() % 2 == 0
        && is_borne_out
        && better.is_safer_than(worse))
    .then(|| because(point, (even, 0), (odd, 0)))
}

pub fn last_move(better: &Play, worse: &Play) -> Option<Explanation> {
    let start = worse.start();
    let near = start.empties() & (region(start, better.square) | region(start, worse.square));
    near.map(|square| region(start, square)).find_map(|region| {
        let (won, lost) =
            (finish(better, better.mover, region)?, finish(worse, worse.opponent(), region)?);
        (better.is_safer_than(worse) && region.size() >= 2)
            .then(|| because(Point::LosesLastMove, (region, lost), (region, won)))
    })
}

/// The other square of the move's region of two, if now only the mover can play there.
fn reserved(play: &Play) -> Option<Square> {
    let pair = region(play.start(), play.square);
    let own = play.after(1).mobility(play.mover) & !play.after(1).mobility(play.opponent());
    let square = (pair & own).next().filter(|_| pair.size() == 2)?;
    (play.is_bare() || play.takes(play.mover, square).is_some()).then_some(square)
}

pub fn swindle(better: &Play, worse: &Play) -> Option<Explanation> {
    let square = reserved(better)?;
    let pair = only(square) | only(better.square);
    let gets_both = pair.clone().all(|square| worse.takes(worse.mover, square).is_some());
    (!gets_both && better.is_safer_than(worse) && better.outdoes(worse))
        .then(|| because(Point::MissesSwindle(square), (pair, 0), (only(square), 1)))
}

/// The discs of a long diagonal if all are the mover's, and so bar the way to an empty corner that
/// one of them touches.
fn held(position: &Othello, mover: Side, diagonal: Squares) -> Option<Squares> {
    let discs = diagonal & !position.empties();
    let guarded = around(discs) & diagonal & empty_corners(position);
    (discs == discs & position.pieces(mover) && !guarded.is_empty()).then_some(discs)
}

pub fn diagonal(better: &Play, worse: &Play) -> Option<Explanation> {
    let mover = better.mover;
    LONG_DIAGONALS.into_iter().find_map(|diagonal| {
        let discs = held(better.after(1), mover, diagonal)?;
        let is_shared = |at: &Othello| !(at.pieces(mover.other()) & diagonal).is_empty();
        let is_new = is_shared(better.start()) && is_shared(worse.after(1));
        let lasts = (2..=4).all(|plies| held(better.after(plies), mover, diagonal).is_some());
        (is_new && lasts && better.outdoes(worse))
            .then(|| because(Point::MissesDiagonal, (discs, 0), (discs, 1)))
    })
}

pub fn stable_discs(better: &Play, worse: &Play) -> Option<Explanation> {
    stable_after(2.min(worse.plies()), 3, better, worse)
}

pub fn stable_discs_later(better: &Play, worse: &Play) -> Option<Explanation> {
    let is_open = (7..=MOST_EMPTIES).contains(&worse.start().empties().size());
    stable_after(worse.plies(), 4, better, worse).filter(|_| is_open)
}

/// Holds if the mover's lead in stable discs after `plies` moves differs by `least` or more.
fn stable_after(plies: usize, least: i8, better: &Play, worse: &Play) -> Option<Explanation> {
    let [won, forgone] = [better, worse].map(|play| play.secured(play.mover, plies));
    let [spared, lost] = [better, worse].map(|play| play.secured(play.opponent(), plies));
    let more = |one: Squares, other: Squares| one.size() as i8 - other.size() as i8;
    let (gain, saving) = (more(won, forgone), more(lost, spared));
    // A learner who has taken a corner would not believe that it costs stable discs.
    let is_borne_out =
        better.is_safer_than(worse) && better.outdoes(worse) && !worse.is_on_corner();
    (gain + saving >= least && is_borne_out).then(|| match gain >= saving {
        true => because(Point::MissesStable, (won & !forgone, 0), (won, plies)),
        false => because(Point::GivesStable, (lost, plies), (spared, plies)),
    })
}
