//! Why a move is bad: a fact that holds in its line and not in the best one.

use crate::{Score, Variation};
use crossflip_core::{Game, Move, Othello, Position, Side, Square, Squares, TicTacToe, bitboard};
use serde::{Deserialize, Serialize};

/// Having this many moves or fewer is cramped, if the opponent has [`MOBILITY_GAP`] more.
const FEW_MOVES: u8 = 4;
const MOBILITY_GAP: u8 = 4;

/// How many more moves the best line must keep for mobility to be the difference.
const MOBILITY_SAVED: u8 = 2;

/// A fact about a bad move. "The mover" played it, and "a line" is its
/// [`shown`](Variation::shown) part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// With perfect play the best move wins and this one loses. Never from estimates.
    WinToLoss,
    /// With perfect play the best move wins and this one draws.
    WinToDraw,
    /// With perfect play the best move draws and this one loses.
    DrawToLoss,
    /// The opponent takes this corner in the played line, not always at once, and never gets the
    /// chance in the best line. Counting both sides' corners, the played line is the worse one.
    GivesCorner(Square),
    /// The mover takes this corner in the best line, not always at once, and gets no further chance
    /// in the played line. Counting both sides' corners, the played line is the worse one.
    MissesCorner(Square),
    /// The move leaves the mover with few moves against many. The best line leaves at least two
    /// more, and is not cramped in this way.
    FewMoves {
        /// The mover's legal moves after the reply in the played line: 4 at most, and 0 for a pass.
        own: u8,
        /// The legal moves from which the opponent chose that reply: at least 4 more than `own`.
        theirs: u8,
    },
    /// Tic-tac-toe: this cell would have won at once, and the played move does not win at all.
    MissesWin(Square),
    /// Tic-tac-toe: the opponent now wins at once on this cell, where the best move blocks.
    MissesBlock(Square),
    /// Tic-tac-toe: in the played line the opponent plays this cell, threatens two lines at once,
    /// and wins. The best line does not lose.
    AllowsFork(Square),
}

/// The most telling reason why `played` is worse than `best`.
pub(crate) fn explain(position: &Position, best: &Variation, played: &Variation) -> Option<Reason> {
    let change = result_change(best.score, played.score);
    match position {
        Position::Othello(game) => change
            .or_else(|| corner(game, best.shown(), played.shown()))
            .or_else(|| few_moves(game, best.shown(), played.shown())),
        Position::TicTacToe(game) => tactic(game, best, played).or(change),
    }
}

/// How the result got worse, if both scores are proved.
pub(crate) fn result_change(best: Score, played: Score) -> Option<Reason> {
    match [best, played].map(|score| score.is_exact().then(|| score.hundredths().signum())) {
        [Some(1), Some(-1)] => Some(Reason::WinToLoss),
        [Some(1), Some(0)] => Some(Reason::WinToDraw),
        [Some(0), Some(-1)] => Some(Reason::DrawToLoss),
        _ => None,
    }
}

/// The position after each move of `line`.
fn along<G: Game>(start: &G, line: &[Move]) -> impl Iterator<Item = G> {
    line.iter().scan(*start, |position, &mv| {
        *position = position.play_unchecked(mv);
        Some(*position)
    })
}

fn corner(start: &Othello, best: &[Move], played: &[Move]) -> Option<Reason> {
    let (mover, open) = (start.turn(), Squares(bitboard::CORNERS) & start.empties());
    let end = |line: &[Move]| along(start, line).last().unwrap_or(*start);
    let taken = |line: &[Move], side| end(line).pieces(side) & open;
    let lead = |line| taken(line, mover).size() as i8 - taken(line, mover.other()).size() as i8;
    if lead(played) >= lead(best) {
        return None;
    }
    let only_in = |line: &[Move], other: &[Move], side: Side| {
        // Where the other line breaks off early, it proves nothing about later moves.
        let known = if end(other).outcome().is_some() { line.len() } else { other.len() };
        // A corner that is there for the taking, even after the line's last move, is not denied.
        let turns = along(start, other).filter(|position| position.turn() == side);
        let chances = turns.fold(taken(other, side), |all, turn| all | turn.legal_squares());
        let own_moves = line.iter().take(known).skip(usize::from(side != mover)).step_by(2);
        own_moves.filter_map(|mv| mv.square()).find(|&square| (open & !chances).contains(square))
    };
    let given = only_in(played, best, mover.other()).map(Reason::GivesCorner);
    given.or_else(|| only_in(best, played, mover).map(Reason::MissesCorner))
}

fn few_moves(start: &Othello, best: &[Move], played: &[Move]) -> Option<Reason> {
    let choices = |line| {
        let mut counts = along(start, line).map(|position| position.legal_squares().size());
        Some((counts.next()?, counts.next()?))
    };
    let is_cramped = |(theirs, own)| own <= FEW_MOVES && theirs >= own + MOBILITY_GAP;
    let ((theirs, own), kept) = (choices(played)?, choices(best)?);
    let differs = is_cramped((theirs, own)) && !is_cramped(kept) && kept.1 >= own + MOBILITY_SAVED;
    differs.then_some(Reason::FewMoves { own, theirs })
}

pub(crate) fn tactic(start: &TicTacToe, best: &Variation, played: &Variation) -> Option<Reason> {
    match (best.score, played.score) {
        (Score::Win(1), _) => best.moves.first()?.square().map(Reason::MissesWin),
        (_, Score::Loss(2)) => played.moves.get(1)?.square().map(Reason::MissesBlock),
        (_, Score::Loss(_)) => {
            let line = played.shown();
            let mut replies = line.iter().zip(along(start, line)).skip(1).step_by(2);
            let (fork, _) = replies.find(|(_, at)| at.threats(start.turn().other()).size() >= 2)?;
            fork.square().map(Reason::AllowsFork)
        }
        _ => None,
    }
}
