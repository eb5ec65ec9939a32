//! Anti-Othello, where corners and stable discs are a burden, and a side that runs out of other
//! moves has to take them.

use super::play::{Play, only};
use super::{Explanation, Marked, Point, Proof};
use crate::SHOWN_PLIES;
use crossflip_core::{Side, Square, Squares};

/// With fewer empty squares, every corner is about to go to somebody.
const LEAST_EMPTIES: u8 = 8;

/// This many more stable discs are plain to see.
const STABLE_RUN: i32 = 3;

/// A side with no more moves than this is short of them.
const FEW: u8 = 5;

fn corners_taken(play: &Play, side: Side) -> impl Iterator<Item = (Square, usize)> {
    play.moves_of(side).filter(|&(square, _)| play.corners().contains(square))
}

/// Whether the worse line leaves its mover with a greater share of the corners and stable discs.
fn is_more_burdened(better: &Play, worse: &Play) -> bool {
    let lead = |play: &Play| {
        let count = |side| corners_taken(play, side).count() as i32;
        count(play.mover) - count(play.opponent())
    };
    worse.empties() >= LEAST_EMPTIES
        && lead(worse) > lead(better)
        && worse.stable_lead(SHOWN_PLIES) > better.stable_lead(SHOWN_PLIES)
}

pub fn corner_taken(better: &Play, worse: &Play) -> Option<Explanation> {
    let proof = Marked::Corner.at(only(worse.square), 1);
    (worse.is_on_corner() && !better.is_on_corner())
        .then(|| Point::TakesOwnCorner(worse.square).shown_by(proof, Proof::NONE))
}

pub fn corner_forced(better: &Play, worse: &Play) -> Option<Explanation> {
    let mut corners = corners_taken(worse, worse.mover);
    let (corner, plies) =
        corners.find(|&(it, plies)| plies > 1 && better.takes(better.mover, it).is_none())?;
    is_more_burdened(better, worse).then(|| {
        Point::EndsInCorner(corner).shown_by(Marked::Corner.at(only(corner), plies), Proof::NONE)
    })
}

pub fn corner_spared(better: &Play, worse: &Play) -> Option<Explanation> {
    let mut corners = corners_taken(better, better.opponent());
    let (corner, plies) = corners.find(|&(it, _)| worse.takes(worse.opponent(), it).is_none())?;
    let [lost, won] = [1, plies].map(|plies| Marked::Corner.at(only(corner), plies));
    is_more_burdened(better, worse).then(|| Point::SparesCorner(corner).shown_by(lost, won))
}

pub fn discs_kept(better: &Play, worse: &Play) -> Option<Explanation> {
    let anyway = better.secured(better.mover, SHOWN_PLIES);
    let kept = |plies| worse.secured(worse.mover, plies) & !anyway;
    let plies = (1..=worse.plies()).find(|&plies| i32::from(kept(plies).size()) >= STABLE_RUN)?;
    let lasts = worse.stable_lead(SHOWN_PLIES) - better.stable_lead(SHOWN_PLIES) >= STABLE_RUN;
    let proof = Marked::Stable.at(kept(plies), plies);
    lasts.then(|| Point::KeepsDiscs(proof.squares.size()).shown_by(proof, Proof::NONE))
}

/// The moves of `side` that are not on a corner, after `plies` moves.
fn choices(play: &Play, side: Side, plies: usize) -> Squares {
    play.after(plies).mobility(side) & !play.corners()
}

pub fn choice_narrowed(better: &Play, worse: &Play) -> Option<Explanation> {
    let own = |play: &Play, plies| choices(play, play.mover, plies);
    let (reply, few, many) = (worse.reply()?, own(worse, 2), own(better, 2));
    let is_short = (1..=FEW).contains(&few.size()) && many.size() >= few.size() + 2;
    let lasts = own(better, 4).size() > own(worse, 4).size();
    let [lost, won] = [few, many].map(|moves| Marked::Choices.at(moves, 2));
    (worse.empties() >= LEAST_EMPTIES && better.reply().is_some() && is_short && lasts)
        .then(|| Point::NarrowsChoice(reply, few.size()).shown_by(lost, won))
}

/// The mover's lead in moves that are not on a corner, summed over the line.
pub fn lead_in_choices(play: &Play) -> i32 {
    let count = |plies, side| i32::from(choices(play, side, plies).size());
    (1..=SHOWN_PLIES).map(|plies| count(plies, play.mover) - count(plies, play.opponent())).sum()
}

pub fn choice_given(better: &Play, worse: &Play) -> Option<Explanation> {
    let [many, few] = [worse, better].map(|play| choices(play, play.opponent(), 1));
    let lasts = lead_in_choices(better) > lead_in_choices(worse);
    let [lost, won] = [many, few].map(|moves| Marked::Choices.at(moves, 1));
    (worse.empties() >= LEAST_EMPTIES && !few.is_empty() && many.size() >= few.size() + 2 && lasts)
        .then(|| Point::GivesChoice(many.size()).shown_by(lost, won))
}
