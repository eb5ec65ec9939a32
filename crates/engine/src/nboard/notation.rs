//! How the protocol spells moves, scores and games.

use crate::score::DISC;
use crossflip_core::{Game, Move, NotationError, Othello, Position, Side};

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

/// The position at the end of a game in GGF. A forced pass may be left out.
pub(super) fn read_game(ggf: &str) -> Result<Othello, String> {
    let mut position = None;
    for (before, value) in ggf.split(']').filter_map(|property| property.split_once('[')) {
        let key = before.rsplit(|letter: char| !letter.is_ascii_uppercase()).next();
        match (key, position) {
            (Some("BO"), _) => position = Some(read_board(value)?),
            (Some(colour @ ("B" | "W")), Some(now)) => {
                let side = if colour == "B" { Side::First } else { Side::Second };
                let now = if now.turn() == side { Ok(now) } else { now.play(Move::Pass) };
                let now = now.map_err(|_| format!("{colour}[{value}] is played out of turn"))?;
                position = Some(play(now, value)?);
            }
            (Some("B" | "W"), None) => return Err("a move comes before the board, BO[...]".into()),
            _ => {}
        }
    }
    position.ok_or_else(|| "the game has no board, BO[...]".into())
}

fn read_board(value: &str) -> Result<Othello, &'static str> {
    let cells = value.trim().strip_prefix('8').map(|cells| cells.replace('*', "X"));
    let position = cells.and_then(|cells| cells.parse::<Position>().ok()?.othello());
    position.ok_or("BO[...] must hold 8, then 64 cells of *, O or -, then * or O for the mover")
}

/// The position after the move spelt `text`, and after a forced pass before it.
pub(super) fn play(position: Othello, text: &str) -> Result<Othello, String> {
    let mv = read_move(text).map_err(|error| error.to_string())?;
    let passed = position.play(Move::Pass).ok().filter(|_| mv != Move::Pass);
    passed.unwrap_or(position).play(mv).map_err(|error| error.to_string())
}

// Integer formatting keeps the code for printing floats out of the wasm.

pub(super) fn write_score(score: i32) -> String {
    let sign = if score < 0 { "-" } else { "" };
    format!("{sign}{}.{:02}", score.abs() / DISC, score.abs() % DISC)
}

pub(super) fn write_seconds(millis: f64) -> String {
    let millis = millis as u64;
    format!("{}.{:03}", millis / 1000, millis % 1000)
}
