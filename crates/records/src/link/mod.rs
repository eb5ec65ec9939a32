//! The games that links hold.

mod find;
pub mod foreign;

use crate::pasted::{self, WrittenMove};
use crate::record::Reading;
use crate::replay::Replay;
use crate::{Cause, board, text};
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
    let moves = pasted::written(&moves.unwrap_or_default());
    Some(match start(part(fragment, "game"), board, &moves) {
        Ok(start) => {
            let mut replay = Replay::new(start);
            pasted::play_all(&moves, &mut replay);
            replay.finish()
        }
        Err(cause) => Err(cause.into()),
    })
}

fn start(
    game: Option<String>,
    board: Option<String>,
    moves: &[WrittenMove],
) -> Result<Position, Cause> {
    let kind = match game.as_deref().map(text::squeeze).as_deref() {
        Some("reversi") => GameKind::Othello,
        Some(name) => GameKind::named(name).ok_or(Cause::OtherGame)?,
        None => match moves.first() {
            Some(WrittenMove::Square(first)) if TicTacToe::CELLS.contains(*first) => {
                GameKind::TicTacToe
            }
            _ => GameKind::Othello,
        },
    };
    match board {
        Some(board) => board::read(&board),
        None => Ok(kind.start()),
    }
}
