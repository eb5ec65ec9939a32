//! The phrases that differ from game to game.

use super::Words;
use crossflip_core::GameKind;

/// One game's choice among the phrases.
pub struct GamePhrases {
    pub name: &'static str,
    /// One sentence on what sets it apart from its variants.
    pub about: &'static str,
    /// How it is won, if that is easy to forget.
    pub reminder: Option<&'static str>,
    pub sides: [&'static str; 2],
    /// How Hard plays.
    pub about_hard: &'static str,
    pub about_max: &'static str,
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
        let (text, base) = (self.text, || self.for_game(self.game.rules().base).game_phrases());
        match self.game {
            GameKind::Othello => GamePhrases {
                name: text.othello,
                about: text.about_othello,
                reminder: None,
                about_max: text.about_max,
                sides: [text.black, text.white],
                about_hard: text.about_hard,
                best_against_hard: None,
                places: None,
                puzzle_grades: [text.easy_endings, text.medium_endings, text.hard_endings],
                about_leaves: text.leaves_othello,
                about_weights: text.weights_othello,
            },
            GameKind::Othello6 => GamePhrases {
                name: text.othello6,
                about: text.about_othello6,
                about_max: text.about_perfect_max,
                ..base()
            },
            GameKind::Anti => GamePhrases {
                name: text.anti,
                about: text.about_anti,
                reminder: Some(text.fewest_discs_win),
                about_weights: text.weights_anti,
                ..base()
            },
            GameKind::TicTacToe => GamePhrases {
                name: text.tictactoe,
                about: text.about_tictactoe,
                reminder: None,
                about_max: text.about_max,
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
