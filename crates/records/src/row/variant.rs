//! The fields of a row that say which game it holds.

use super::Row;
use crate::stated_game::StatedGame;
use crate::text;

/// In bytes.
const LONGEST_NAME: usize = 60;

impl Row {
    pub fn stated_game(&self) -> StatedGame {
        let size = self.get("size boardsize").and_then(|size| size.parse().ok());
        let size = size.filter(|size| matches!(size, 4 | 6 | 10 | 12));
        let names = self.0.iter().filter_map(|(key, value)| game_in(key, value));
        names.fold(StatedGame::othello(size, false), StatedGame::and)
    }

    /// The fields that name a game. A bare `size` is left out: above many games, it may count them.
    pub fn game_fields(&self) -> Vec<(String, String)> {
        self.0.iter().filter(|(key, value)| game_in(key, value).is_some()).cloned().collect()
    }
}

fn game_in(key: &str, value: &str) -> Option<StatedGame> {
    // `Othello 6` may be the sixth game.
    let is_numbered = || value.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with([' ', '#']);
    match key {
        _ if value.len() > LONGEST_NAME => None,
        // A line of play may be called a variant too.
        "variant" | "rules" | "ruleset" if !text::names_squares(value, 1) => {
            Some(StatedGame::from_variant(value))
        }
        "game" if is_numbered() => None,
        "game" | "gametype" | "type" | "mode" | "size" | "boardsize" => {
            StatedGame::from_name(value)
        }
        _ => None,
    }
}
