//! How the protocol spells moves, scores and games.

use crate::score::DISC;
use crossflip_core::{GameKind, History, Move, NotationError, Othello, Position};
use crossflip_records::{Cause, ReadOptions, read};

/// `F5`, or `PA` for a pass.
pub fn write_move(mv: Move) -> String {
    mv.square().map_or("PA".into(), |square| square.to_string().to_ascii_uppercase())
}

/// Reads a move in either case, without the score and time that may follow it.
pub fn read_move(text: &str) -> Result<Move, NotationError> {
    let name = text.trim().split(['/', ' ']).next().unwrap_or_default();
    if name.eq_ignore_ascii_case("pa") { Ok(Move::Pass) } else { name.parse() }
}

/// A game that starts and ends at `position`, for `set game`.
pub fn write_game(position: &Othello) -> String {
    format!("(;GM[Othello]TY[8]BO[8 {}];)", Position::from(*position)).replace('X', "*")
}

/// The one game of Othello in `ggf`.
pub(super) fn read_game(ggf: &str) -> Result<History, String> {
    let options = ReadOptions { is_utf8: true, ..ReadOptions::default() };
    let mut games = read(&[ggf.as_bytes()], options).map_err(|cause| cause.to_string())?;
    if games.len() > 1 {
        return Err(format!("this is {} games, not one", games.len()));
    }
    let history = games.remove(0).map_err(|refusal| refusal.cause.to_string())?.record.history;
    match history.start().kind() {
        GameKind::Othello => Ok(history),
        GameKind::Othello6 | GameKind::Anti => {
            Err("the engine protocol is for standard Othello".to_owned())
        }
        GameKind::TicTacToe | GameKind::Cube => Err(Cause::OtherGame.to_string()),
    }
}

pub(super) fn write_score(score: i32) -> String {
    format!("{:.2}", f64::from(score) / f64::from(DISC))
}

pub(super) fn write_seconds(millis: f64) -> String {
    format!("{:.3}", millis / 1000.0)
}
