//! Writing a game as its moves alone, wherever that is enough to read it back.

use crate::replay::shows_small_board;
use crossflip_core::{GameKind, History, Squares};

/// The moves, after the starting position if they do not show which game they belong to and where
/// it began.
pub fn to_transcript(line: &History) -> String {
    let (start, played) = (line.start(), line.moves().iter().filter_map(|mv| mv.square()));
    let played = Squares::from_iter(played);
    let shows_game = match start.kind() {
        GameKind::Othello | GameKind::TicTacToe => !played.is_empty(),
        GameKind::Othello6 => shows_small_board(played),
        GameKind::Anti => false,
        // A lone `1a1` is read as a numbered move.
        GameKind::Cube => played.size() > 1,
    };
    if shows_game && start == start.kind().start() {
        line.transcript()
    } else {
        format!("{start} {}", line.transcript()).trim_end().to_owned()
    }
}
