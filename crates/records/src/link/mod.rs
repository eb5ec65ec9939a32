//! The games that links hold.

mod find;
pub mod foreign;

use crate::pasted::{self, WrittenMove};
use crate::record::Reading;
use crate::replay::Replay;
use crate::stated_game::StatedGame;
use crate::{Cause, board};
use crossflip_core::{GameKind, Position, TicTacToe};
pub use find::find;

/// The value of the part called `name`. The last one counts, as on the page.
fn part(query: &str, name: &str) -> Option<String> {
    let parts = form_urlencoded::parse(query.as_bytes());
    let found = parts.filter(|(other, value)| other == name && !value.is_empty()).last();
    found.map(|(_, value)| value.into_owned())
}

/// The game in what follows the `#` of a Crossflip link, unless it has neither start nor moves.
pub fn game(fragment: &str) -> Option<Reading> {
    let (board, moves) = (part(fragment, "start"), part(fragment, "moves"));
    if board.is_none() && moves.is_none() {
        return None;
    }
    let moves = moves.unwrap_or_default();
    Some(match start(part(fragment, "game"), board, &moves) {
        Ok(start) => {
            let mut replay = Replay::new(start);
            pasted::play_all(&pasted::written_in(start.kind(), &moves), &mut replay);
            replay.finish()
        }
        Err(cause) => Err(cause.into()),
    })
}

fn start(game: Option<String>, board: Option<String>, moves: &str) -> Result<Position, Cause> {
    let stated =
        game.map(|name| StatedGame::from_name(&name).ok_or(Cause::OtherGame)).transpose()?;
    let kind = match (stated, pasted::written(moves).first()) {
        (Some(stated), _) => stated.kind()?.unwrap_or(GameKind::Othello),
        (None, _) if pasted::lists_cells(moves) => GameKind::Cube,
        (None, Some(WrittenMove::Square(first))) if TicTacToe::CELLS.contains(*first) => {
            GameKind::TicTacToe
        }
        (None, _) => GameKind::Othello,
    };
    match board {
        Some(board) => stated.unwrap_or_default().apply(board::read(&board)?),
        None => Ok(kind.start()),
    }
}
