//! Single safe moves: who gets one, and who is left without.

use super::mobility::{LEAST_EMPTIES, MODEST_FLIPS};
use super::play::{Play, only, safe_moves};
use super::{Explanation, Marked, Point, Proof};
use crossflip_core::Game;

pub fn waiting_move(better: &Play, worse: &Play) -> Option<Explanation> {
    let (opponent, new) = (worse.opponent(), worse.new_choices());
    let opened = safe_moves(better.after(1), opponent) & !better.start().mobility(opponent);
    let is_used = new.into_iter().any(|square| worse.is_bare() || worse.reply() == Some(square));
    let won = Marked::KeySquare.at(only(better.square), 1);
    (!worse.is_late() && opened.is_empty() && is_used)
        .then(|| Point::MissesTempo(better.square).shown_by(Marked::NewMoves.at(new, 1), won))
}

pub fn key_square(better: &Play, worse: &Play) -> Option<Explanation> {
    let square = worse.reply().filter(|&reply| reply == better.square)?;
    let [lost, won] = [2, 1].map(|plies| Marked::KeySquare.at(only(square), plies));
    (worse.empties() >= LEAST_EMPTIES && !better.is_on_corner())
        .then(|| Point::LosesTempo(square).shown_by(lost, won))
}

/// The reply is a good move that the opponent does not have after the better move.
pub fn reply_allowed(better: &Play, worse: &Play) -> Option<Explanation> {
    let denied = better.after(1).empties() & !better.after(1).legal_squares();
    let square = worse.reply().filter(|&reply| (worse.choices(1) & denied).contains(reply))?;
    let point = match worse.new_choices().contains(square) {
        true => Point::OpensReply(square),
        false => Point::LeavesReply(square),
    };
    (!worse.is_late() && worse.flipped_outside(2).size() <= MODEST_FLIPS)
        .then(|| point.shown_by(Marked::Reply.at(only(square), 2), Proof::NONE))
}

/// A move that only the mover has can wait, and one that both sides have cannot.
pub fn spare_move(better: &Play, worse: &Play) -> Option<Explanation> {
    let (spare, urgent) = (worse.square, better.square);
    let theirs = |play: &Play, plies| play.after(plies).mobility(play.opponent());
    let can_wait = worse.choices(0).contains(spare)
        && !(theirs(better, 0) | theirs(better, 1)).contains(spare)
        && better.reply().is_some()
        && better.choices(2).contains(spare);
    let is_shared = (theirs(worse, 0) & theirs(worse, 1)).contains(urgent);
    let is_borne_out = worse.takes(worse.opponent(), urgent).is_some()
        || better.takes(better.mover, spare).is_some();
    let proof = Marked::KeySquare.at(only(urgent), 1);
    (worse.empties() >= LEAST_EMPTIES && can_wait && is_shared && is_borne_out)
        .then(|| Point::SpendsSpareMove(urgent).shown_by(proof, proof))
}
