//! How games, sides, positions and moves are written. A cell of the cube is stored under the name
//! of the 8x8 square with its index, so that every game's moves have one form.

use crossflip_core::{GameKind, History, Move, Position, Side};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt::Display;
use std::str::FromStr;

const PASS: &str = "--";

stored_enum!(StoredGameKind for GameKind { Othello = "othello", TicTacToe = "tictactoe", Othello6 = "othello6", Anti = "anti", Cube = "cube" });
stored_enum!(StoredSide for Side { First = "first", Second = "second" });

/// A position or an opponent, stored as the same text that links and the command use.
#[derive(Clone, Copy, PartialEq)]
pub struct AsText<T>(pub T);

impl<T: Display> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for AsText<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(D::Error::custom)
    }
}

/// A line with its own start position.
#[derive(Serialize, Deserialize)]
pub struct StoredLine {
    start: AsText<Position>,
    /// Separated by spaces: `f5 d6 pass`.
    moves: String,
}

impl From<&History> for StoredLine {
    fn from(line: &History) -> Self {
        let moves = Vec::from_iter(line.moves().iter().map(Move::to_string));
        Self { start: AsText(line.start()), moves: moves.join(" ") }
    }
}

impl StoredLine {
    /// `None` if a move is not legal.
    pub fn restore(&self) -> Option<History> {
        let mut line = History::new(self.start.0);
        for mv in self.moves.split_whitespace() {
            line.play(mv.parse().ok()?).ok()?;
        }
        Some(line)
    }
}

/// The short form of moves whose start is known: `f5d6`, with `--` for a pass.
pub fn write_moves(moves: &[Move]) -> String {
    let mut text = String::with_capacity(2 * moves.len());
    for mv in moves {
        match mv.square() {
            Some(square) => {
                text.extend([b'a' + square.column(), b'1' + square.row()].map(char::from))
            }
            None => text.push_str(PASS),
        }
    }
    text
}

/// The inverse of [`write_moves`], if the moves are legal from `start`.
pub fn read_moves(start: Position, moves: &str) -> Option<History> {
    let mut line = History::new(start);
    for pair in moves.as_bytes().chunks(2) {
        let name = std::str::from_utf8(pair).ok()?;
        line.play(if name == PASS { Move::Pass } else { name.parse().ok()? }).ok()?;
    }
    Some(line)
}
