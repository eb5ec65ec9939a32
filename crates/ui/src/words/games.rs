//! The phrases that differ from game to game.

use super::Words;
use crossflip_core::GameKind;

/// One game's choice among the phrases.
pub struct GamePhrases {
    pub name: &'static str,
    pub sides: [&'static str; 2],
    /// How Hard plays.
    pub about_hard: &'static str,
    /// What to expect against Hard, if it cannot be beaten.
    pub best_against_hard: Option<&'static str>,
    /// Where each cell is, row by row, on a board that has no coordinates in Play.
    pub places: Option<[&'static str; 9]>,
    /// The names of the puzzle grades, easiest first.
    pub puzzle_grades: [&'static str; 3],
    /// What the values at the leaves of the lab's tree mean.
    pub about_leaves: &'static str,
    /// What a built player's weights mean.
    pub about_weights: &'static str,
}

impl Words {
    pub fn game_phrases(self) -> GamePhrases {
        let text = self.text;
        match self.game {
            GameKind::Othello => GamePhrases {
                name: text.othello,
                sides: [text.black, text.white],
                about_hard: text.about_hard,
                best_against_hard: None,
                places: None,
                puzzle_grades: [text.easy_endings, text.medium_endings, text.hard_endings],
                about_leaves: text.leaves_othello,
                about_weights: text.weights_othello,
            },
            GameKind::TicTacToe => GamePhrases {
                name: text.tictactoe,
                sides: ["X", "O"],
                about_hard: text.about_perfect,
                best_against_hard: Some(text.draw_is_best),
                places: Some([
                    text.top_left,
                    text.top_middle,
                    text.top_right,
                    text.middle_left,
                    text.in_centre,
                    text.middle_right,
                    text.bottom_left,
                    text.bottom_middle,
                    text.bottom_right,
                ]),
                puzzle_grades: [text.easy, text.medium, text.hard],
                about_leaves: text.leaves_tictactoe,
                about_weights: text.weights_tictactoe,
            },
        }
    }
}
