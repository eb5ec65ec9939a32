//! The games that links hold.

mod find;

use crate::pasted::{self, Written};
use crate::record::Reading;
use crate::replay::Replay;
use crate::{Cause, board, text};
use crossflip_core::{GameKind, Position, TicTacToe};
pub use find::find;

/// In another site's link, fewer squares in a row may be part of an identifier.
const FEWEST_FOREIGN_MOVES: usize = 6;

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
    moves: &[Written],
) -> Result<Position, Cause> {
    let kind = match game.as_deref().map(text::squeeze).as_deref() {
        Some("othello" | "reversi") => GameKind::Othello,
        Some("tictactoe") => GameKind::TicTacToe,
        Some(_) => return Err(Cause::OtherGame),
        None => match moves.first() {
            Some(Written::Square(first)) if TicTacToe::CELLS.contains(*first) => {
                GameKind::TicTacToe
            }
            _ => GameKind::Othello,
        },
    };
    match board {
        Some(board) => board::find(&board).ok_or(Cause::BadBoard)?.position,
        None => Ok(kind.start()),
    }
}

/// The moves in another site's link.
pub fn foreign_moves(address: &str) -> Option<String> {
    let is_run = |part: &&str| {
        let mut squares = part.as_bytes().chunks(2).take(FEWEST_FOREIGN_MOVES);
        part.len() >= 2 * FEWEST_FOREIGN_MOVES && squares.all(|pair| text::square(pair).is_some())
    };
    let query = address.split_once('?').map_or("", |(_, query)| query);
    let mut pieces = address.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    part(query, "moves").or_else(|| pieces.find(is_run).map(str::to_owned))
}
