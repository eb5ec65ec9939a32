//! Who runs out of safe moves first. A count is a reason only where a side is short of them.

use super::play::{Play, only, safe_moves};
use super::{Explanation, Marked, Point, Proof};
use crossflip_core::{Game, Othello, Square};

/// With fewer empty squares, a game turns on counting, not on having moves.
pub const LEAST_EMPTIES: u8 = 10;

/// A side with no more safe moves than this is short of them.
const FEW: u8 = 3;

/// A move that flips no more frontier discs than this is one that a player would want to have.
pub const MODEST_FLIPS: u8 = 2;

/// Whether having moves still matters, and the better line does keep more of them.
fn matters(better: &Play, worse: &Play) -> bool {
    worse.empties() >= LEAST_EMPTIES && better.is_freer_than(worse)
}

pub fn squeeze_missed(better: &Play, worse: &Play) -> Option<Explanation> {
    let (few, many) = (better.choices(1), worse.choices(1));
    let is_let_off = few.size() <= FEW && many.size() >= few.size() + few.size().clamp(1, 2);
    let [lost, won] = [many, few].map(|moves| Marked::OpponentsMoves.at(moves, 1));
    // Late in a game, this count alone blames the best move as often as the mistake.
    (!worse.is_late() && matters(better, worse) && is_let_off)
        .then(|| Point::GivesMoves(many.size()).shown_by(lost, won))
}

pub fn moves_opened(better: &Play, worse: &Play) -> Option<Explanation> {
    let opened = worse.new_choices() & !better.after(1).mobility(better.opponent());
    let opens_more = worse.new_choices().size() >= better.new_choices().size() + 2
        && worse.choices(1).size() >= better.choices(1).size() + 2;
    let proof = Marked::NewMoves.at(opened, 1);
    (!worse.is_late() && matters(better, worse) && opens_more && opened.size() >= 2)
        .then(|| Point::OpensMoves(opened.size()).shown_by(proof, Proof::NONE))
}

/// New moves tell more if the opponent goes on to play one of them.
pub fn opened_move_used(better: &Play, worse: &Play) -> Option<Explanation> {
    let is_used = |square| worse.is_bare() || worse.takes(worse.opponent(), square).is_some();
    moves_opened(better, worse).filter(|found| found.worse.squares.into_iter().any(is_used))
}

/// The mover's safe moves after `plies` moves of each line, if the worse one leaves at most `most`,
/// and clearly fewer than the better one.
fn shortage(better: &Play, worse: &Play, plies: usize, most: u8) -> Option<[Proof; 2]> {
    let (many, few) = (better.choices(plies), worse.choices(plies));
    let is_known = plies <= better.plies().min(worse.plies());
    // With a corner to take, nobody would believe that they are short of moves.
    let has_corner = !(worse.after(plies).legal_squares() & worse.corners()).is_empty();
    (is_known && !has_corner && few.size() <= most && many.size() >= few.size() + 2)
        .then(|| [few, many].map(|moves| Marked::OwnMoves.at(moves, plies)))
}

pub fn moves_lost(better: &Play, worse: &Play) -> Option<Explanation> {
    let [few, many] = shortage(better, worse, 2, FEW)?;
    let point = Point::LosesMoves(worse.reply()?, few.squares.size());
    let lasts = better.choices(4).size() > worse.choices(4).size();
    (matters(better, worse) && lasts).then(|| point.shown_by(few, many))
}

pub fn runs_out(better: &Play, worse: &Play) -> Option<Explanation> {
    let [few, many] = [4, 6].into_iter().find_map(|plies| shortage(better, worse, plies, 1))?;
    (!worse.is_late() && matters(better, worse)).then(|| Point::RunsOutOfMoves.shown_by(few, many))
}

/// The mover's first move beside an empty corner for want of a safe one, and after how many moves,
/// unless the opponent has run out of safe moves before.
fn first_to_run_out(play: &Play) -> Option<(Square, usize)> {
    let is_out = |at: &Othello| safe_moves(at, at.turn()).is_empty();
    let before = (1..play.plies()).find(|&plies| is_out(play.after(plies)))?;
    play.moves_of(play.mover).find(|&(_, plies)| plies == before + 1)
}

pub fn runs_out_first(better: &Play, worse: &Play) -> Option<Explanation> {
    let (square, plies) = first_to_run_out(worse)?;
    let lost = Marked::KeySquare.at(only(square), plies);
    (!worse.is_late() && first_to_run_out(better).is_none())
        .then(|| Point::RunsOutFirst.shown_by(lost, Proof::NONE))
}

/// The better move prepares the mover's next one.
pub fn access_missed(better: &Play, worse: &Play) -> Option<Explanation> {
    let (square, _) = better.moves_of(better.mover).find(|&(_, plies)| plies == 3)?;
    let is_prepared = safe_moves(better.after(1), better.mover).contains(square);
    let is_closed = (0..=2).all(|plies| !worse.after(plies).mobility(worse.mover).contains(square))
        && worse.takes(worse.mover, square).is_none();
    let [lost, won] = [1, 3].map(|plies| Marked::KeySquare.at(only(square), plies));
    (worse.empties() >= LEAST_EMPTIES && is_prepared && is_closed)
        .then(|| Point::MissesAccess(square).shown_by(lost, won))
}

pub fn access_lost(better: &Play, worse: &Play) -> Option<Explanation> {
    let (square, later) = (better.square, worse.after(2));
    let is_good =
        better.choices(0).contains(square) && better.flipped_outside(1).size() <= MODEST_FLIPS;
    let is_lost = worse.reply().is_some()
        && (later.empties() & !later.legal_squares()).contains(square)
        && worse.takes(worse.mover, square).is_none();
    (worse.empties() >= LEAST_EMPTIES && is_good && is_lost).then(|| {
        Point::LosesAccess(square).shown_by(Marked::KeySquare.at(only(square), 2), Proof::NONE)
    })
}

pub fn pass_missed(better: &Play, worse: &Play) -> Option<Explanation> {
    let opponent = better.opponent();
    let plies = better.pass_of(opponent).filter(|&plies| plies < better.plies())?;
    let (extra_move, _) = better.moves_of(better.mover).find(|&(_, at)| at == plies + 1)?;
    let won = Marked::KeySquare.at(only(extra_move), plies + 1);
    worse.pass_of(opponent).is_none().then(|| Point::MissesPass.shown_by(Proof::NONE, won))
}

pub fn pass_forced(better: &Play, worse: &Play) -> Option<Explanation> {
    let plies = worse.pass_of(worse.mover)? + 1;
    let (extra_move, _) = worse.moves_of(worse.opponent()).find(|&(_, at)| at == plies)?;
    let lost = Marked::KeySquare.at(only(extra_move), plies);
    better.pass_of(better.mover).is_none().then(|| Point::HasToPass.shown_by(lost, Proof::NONE))
}
