//! What decides the last part of a game: regions, the long diagonals, and discs that are safe.

use super::play::{Play, X_SQUARES, around, empty_corners, only};
use super::{Explanation, Marked, Point, Proof};
use crate::SHOWN_PLIES;
use crossflip_core::{Game, Othello, Side, Square, Squares};

const LONG_DIAGONALS: [Squares; 2] =
    [Squares(0x8040_2010_0804_0201), Squares(0x0102_0408_1020_4080)];

/// With more empty squares, regions have yet to form.
const MOST_EMPTIES: u8 = 20;

/// A diagonal counts if it is held up to here in a line.
const HELD_PLIES: usize = 4;

/// This many stable discs are half an edge, and plain to see.
const STABLE_RUN: i32 = 4;

/// This many discs are most of an edge.
const STABLE_SWING: u8 = 6;

/// The empty squares that hang together with `square`.
pub fn region(empties: Squares, square: Square) -> Squares {
    let grow = |region: Squares, _| region | around(region) & empties;
    (0..empties.size()).fold(only(square), grow)
}

/// After how many moves `side` has had the last move in `region`, if it does.
fn finish(play: &Play, side: Side, region: Squares) -> Option<usize> {
    let mut moves = play.moves_of(side);
    let is_full = |plies| (region & play.after(plies).empties()).is_empty();
    moves.find(|&(square, plies)| region.contains(square) && is_full(plies)).map(|(_, plies)| plies)
}

/// `region`, once `side` has had the last move there. With no line to go by, it is taken on trust.
fn finished(play: &Play, side: Side, region: Squares) -> Option<Proof> {
    let plies = if play.is_bare() { 1 } else { finish(play, side, region)? };
    Some(Marked::Gap.at(region, plies))
}

pub fn parity(better: &Play, worse: &Play) -> Option<Explanation> {
    let [odd, even] = [better, worse].map(|play| region(play.start().empties(), play.square));
    let lost = finished(worse, worse.opponent(), even)?;
    let won = finished(better, better.mover, odd).unwrap_or(Marked::Gap.at(odd, 1));
    (worse.empties() <= MOST_EMPTIES
        && odd.size() % 2 == 1
        && even.size() % 2 == 0
        && better.is_safer_than(worse))
    .then(|| Point::EvenRegion(even.size()).shown_by(lost, won))
}

pub fn last_move(better: &Play, worse: &Play) -> Option<Explanation> {
    [worse, better].map(|play| region(play.start().empties(), play.square)).into_iter().find_map(
        |region| {
            let won = Marked::Gap.at(region, finish(better, better.mover, region)?);
            let lost = Marked::Gap.at(region, finish(worse, worse.opponent(), region)?);
            (better.is_safer_than(worse) && region.size() >= 2)
                .then(|| Point::LosesLastMove.shown_by(lost, won))
        },
    )
}

/// An odd region that the opponent cannot enter keeps a move in hand for the end.
pub fn own_region(better: &Play, worse: &Play) -> Option<Explanation> {
    let gap = region(worse.start().empties(), worse.square);
    let is_own = |plies| (gap & better.after(plies).mobility(better.opponent())).is_empty();
    // Only the line can show that the region does keep.
    let keeps = better.plies() > 3 && !gap.contains(better.square) && (0..=3).all(is_own);
    let [lost, won] = [0, 1].map(|plies| Marked::Gap.at(gap, plies));
    (worse.empties() <= MOST_EMPTIES && gap.size() % 2 == 1 && keeps && !worse.is_on_corner())
        .then(|| Point::SpendsOwnRegion.shown_by(lost, won))
}

/// If move number `plies` goes to `square` in a region of two, and only its side can then play the
/// other square: the region, once that side has done so.
fn swindle(play: &Play, square: Square, plies: usize) -> Option<Proof> {
    let (before, after) = (play.after(plies - 1), play.after(plies));
    let (side, pair) = (before.turn(), region(before.empties(), square));
    let reserved = pair & after.mobility(side) & !after.mobility(side.other());
    finished(play, side, pair).filter(|_| pair.size() == 2 && !reserved.is_empty())
}

pub fn swindle_missed(better: &Play, worse: &Play) -> Option<Explanation> {
    let won = swindle(better, better.square, 1)?;
    let gets_both = { won.squares }.all(|square| worse.takes(worse.mover, square).is_some());
    let lost = Marked::Gap.at(won.squares, 1);
    (!gets_both && better.is_safer_than(worse))
        .then(|| Point::MissesSwindle(better.square).shown_by(lost, won))
}

pub fn swindle_allowed(better: &Play, worse: &Play) -> Option<Explanation> {
    let square = worse.reply()?;
    let lost = swindle(worse, square, 2)?;
    let gets_one = { lost.squares }.any(|square| better.takes(better.mover, square).is_some());
    (gets_one && better.is_safer_than(worse))
        .then(|| Point::AllowsSwindle(square).shown_by(lost, Proof::NONE))
}

/// The discs of a long diagonal if all are those of `side`, and so bar the way to an empty corner
/// that one of them touches.
fn held(position: &Othello, side: Side, diagonal: Squares) -> Option<Squares> {
    let discs = diagonal & !position.empties();
    let guarded = around(discs) & diagonal & empty_corners(position);
    (discs == discs & position.pieces(side) && !guarded.is_empty()).then_some(discs)
}

/// The diagonal that move number `plies` clears of the other side's discs for a while.
fn cleared(play: &Play, plies: usize, diagonal: Squares) -> Option<Proof> {
    let side = play.after(plies - 1).turn();
    let discs = held(play.after(plies), side, diagonal)?;
    let lasts = (plies..=HELD_PLIES).all(|later| held(play.after(later), side, diagonal).is_some());
    (lasts && !(play.flipped(plies) & diagonal).is_empty())
        .then(|| Marked::Diagonal.at(discs, plies))
}

pub fn diagonal_missed(better: &Play, worse: &Play) -> Option<Explanation> {
    LONG_DIAGONALS.into_iter().find_map(|diagonal| {
        let proof = cleared(better, 1, diagonal)?;
        let is_shared = !(worse.after(1).pieces(worse.opponent()) & diagonal).is_empty();
        is_shared.then(|| Point::MissesDiagonal.shown_by(proof, proof))
    })
}

pub fn diagonal_allowed(better: &Play, worse: &Play) -> Option<Explanation> {
    let square = worse.reply()?;
    let diagonal = LONG_DIAGONALS.into_iter().find(|&it| (it & X_SQUARES).contains(square))?;
    let proof = cleared(worse, 2, diagonal)?;
    let is_lost = |plies| held(better.after(plies), better.opponent(), diagonal).is_some();
    (!(1..=HELD_PLIES).any(is_lost))
        .then(|| Point::AllowsDiagonal(square).shown_by(proof, Proof::NONE))
}

/// Holds if the mover's lead in stable discs after the reply differs by three or more.
pub fn stable_discs(better: &Play, worse: &Play) -> Option<Explanation> {
    let plies = 2.min(worse.plies());
    let [won, forgone] = [better, worse].map(|play| play.secured(play.mover, plies));
    let [spared, lost] = [better, worse].map(|play| play.secured(play.opponent(), plies));
    let more = |one: Squares, other: Squares| one.size() as i8 - other.size() as i8;
    let (gain, saving) = (more(won, forgone), more(lost, spared));
    let stable = |discs, plies| Marked::Stable.at(discs, plies);
    // A learner who has taken a corner would not believe that it costs stable discs.
    let is_borne_out = better.is_safer_than(worse) && !worse.is_on_corner();
    let found = match gain >= saving {
        true => Point::MissesStable.shown_by(stable(won & !forgone, 0), stable(won, plies)),
        // The reply's discs would be stable because of its corner, which is then the point.
        false if worse.reply().is_some_and(|reply| worse.corners().contains(reply)) => {
            return None;
        }
        false => Point::GivesStable.shown_by(stable(lost, plies), stable(spared, plies)),
    };
    (gain + saving >= 3 && is_borne_out).then_some(found)
}

/// The opponent's next two moves make a run of stable discs, for which the mover gets nothing back.
pub fn stable_run(better: &Play, worse: &Play) -> Option<Explanation> {
    let plies = 4;
    let [spared, lost] = [better, worse].map(|play| play.secured(play.opponent(), plies));
    let lasts = |plies| better.stable_lead(plies) - worse.stable_lead(plies) >= STABLE_RUN;
    let is_run = i32::from(lost.size()) - i32::from(spared.size()) >= STABLE_RUN;
    let is_known = plies <= better.plies().min(worse.plies());
    let [lost, spared] = [lost, spared].map(|discs| Marked::Stable.at(discs, plies));
    (is_known && is_run && lasts(plies) && lasts(SHOWN_PLIES) && !worse.is_on_corner())
        .then(|| Point::GivesStable.shown_by(lost, spared))
}

/// The same discs end up stable for the opponent in one line, and for the mover in the other.
pub fn stable_swing(better: &Play, worse: &Play) -> Option<Explanation> {
    let discs =
        worse.secured(worse.opponent(), SHOWN_PLIES) & better.secured(better.mover, SHOWN_PLIES);
    let proof = |play: &Play, side| {
        let plies = (1..=play.plies()).find(|&at| discs & play.secured(side, at) == discs)?;
        Some(Marked::Stable.at(discs, plies))
    };
    let (lost, won) = (proof(worse, worse.opponent())?, proof(better, better.mover)?);
    (discs.size() >= STABLE_SWING && !worse.is_on_corner())
        .then(|| Point::LosesStable.shown_by(lost, won))
}
