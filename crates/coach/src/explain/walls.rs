//! Frontier discs: walls, and the quiet moves that build none.

use super::mobility::{LEAST_EMPTIES, MODEST_FLIPS};
use super::play::{Play, around, frontier, only, risky};
use super::{Explanation, Marked, Point, Proof};
use crossflip_core::{Game, Side};

/// With this many more frontier discs, a wall is plain to see.
const BIG_WALL: u8 = 3;

/// Whether walls still matter, and the better line does stay further inside. Late in a game, that
/// must also show in safe moves.
fn matters(better: &Play, worse: &Play) -> bool {
    worse.empties() >= LEAST_EMPTIES
        && better.is_quieter_than(worse)
        && (!worse.is_late() || better.is_freer_than(worse))
}

fn wall_of(play: &Play, side: Side, plies: usize) -> Proof {
    Marked::Wall.at(frontier(play.after(plies), side), plies)
}

pub fn big_wall(better: &Play, worse: &Play) -> Option<Explanation> {
    wall(better, worse).filter(|it| it.worse.squares.size() >= it.better.squares.size() + BIG_WALL)
}

pub fn wall(better: &Play, worse: &Play) -> Option<Explanation> {
    let [few, many] = [better, worse].map(|play| play.flipped_outside(1));
    let [short, long] = [better, worse].map(|play| frontier(play.after(1), play.mover).size());
    let is_clear = many.size() >= (2 * few.size()).clamp(2, few.size() + BIG_WALL);
    let [lost, won] = [many, few].map(|discs| Marked::FlippedOutside.at(discs, 1));
    (matters(better, worse) && is_clear && long >= short + 2)
        .then(|| Point::BuildsWall(many.size()).shown_by(lost, won))
}

pub fn quiet_move_missed(better: &Play, worse: &Play) -> Option<Explanation> {
    let is_quiet =
        better.flipped_outside(1).is_empty() && !risky(better.start()).contains(better.square);
    let lost = Marked::FlippedOutside.at(worse.flipped_outside(1), 1);
    let won = Marked::FlippedInside.at(better.flipped(1), 1);
    (matters(better, worse) && is_quiet && !lost.squares.is_empty())
        .then(|| Point::MissesQuietMove.shown_by(lost, won))
}

pub fn quiet_reply(better: &Play, worse: &Play) -> Option<Explanation> {
    let square = worse.reply().filter(|&reply| worse.choices(1).contains(reply))?;
    let otherwise = better.after(1);
    let is_there_anyway = otherwise.legal_squares().contains(square)
        && (otherwise.flips(square) & around(otherwise.empties() & !only(square))).is_empty();
    let lost = Marked::FlippedInside.at(worse.flipped(2), 2);
    let won = Marked::FlippedOutside.at(better.flipped_outside(2), 2);
    let is_quiet = worse.flipped_outside(2).is_empty();
    (matters(better, worse) && is_quiet && !is_there_anyway && !won.squares.is_empty())
        .then(|| Point::AllowsQuietMove(square).shown_by(lost, won))
}

pub fn left_outside(better: &Play, worse: &Play) -> Option<Explanation> {
    let point =
        Point::LeftOutside(worse.reply().filter(|_| !worse.is_late() && matters(better, worse))?);
    (2..=5.min(worse.plies())).find_map(|plies| {
        let [won, lost] = [better, worse].map(|play| wall_of(play, play.mover, plies));
        let (short, long) = (won.squares.size(), lost.squares.size());
        let theirs = frontier(worse.after(plies), worse.opponent()).size();
        (long >= short + 2 && 2 * long >= 3 * short && long > theirs)
            .then(|| point.shown_by(lost, won))
    })
}

pub fn wall_spared(better: &Play, worse: &Play) -> Option<Explanation> {
    let square = worse.reply()?;
    let [long, short] = [better, worse].map(|play| wall_of(play, play.opponent(), 2));
    let [many, few] = [better, worse].map(|play| play.flipped_outside(2).size());
    let is_easy = few <= MODEST_FLIPS && few < many && !worse.is_late();
    (matters(better, worse) && is_easy && long.squares.size() >= short.squares.size() + 2)
        .then(|| Point::SparesWall(square).shown_by(Marked::Reply.at(only(square), 2), long))
}
