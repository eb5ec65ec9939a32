//! What the suites share.
#![allow(dead_code, reason = "each suite uses a part")]

use crossflip_core::{GameKind, History, Position};
use crossflip_engine::Level;
use crossflip_library::{Game, GameId, Seat, Timestamp};

pub const NOW: Timestamp = Timestamp::new(1_000, 60);

/// The shortest game of Othello. Black wins 13–0.
pub const WIPE_OUT: &str = "f5d6c5f6e7f4g5e6e3";

pub fn line_from(start: Position, squares: &str) -> History {
    let mut line = History::new(start);
    for square in squares.as_bytes().chunks(2) {
        line.place(str::from_utf8(square).unwrap().parse().unwrap()).unwrap();
    }
    line
}

pub fn othello(squares: &str) -> History {
    line_from(GameKind::Othello.start(), squares)
}

/// A game that a person has begun as Black against Easy, and that is in My games.
pub fn played(id: GameId, squares: &str) -> Game {
    let mut game = Game::seated(id, othello(""), [Seat::Human, Seat::of(Level::Easy)], false);
    game.mark_edited(NOW);
    game.make_main(&othello(squares), NOW.utc);
    game.finish(&othello(squares), NOW.utc);
    game
}
