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
    /// These speak of discs as good to have, unless the fewest win.
    pub verdict_with_loss: &'static str,
    pub total_loss: &'static str,
    pub hint_flips_fewest: &'static str,
    pub won_big: &'static str,
}

/// The phrases that say how many marks make a row.
pub struct RowPhrases {
    pub misses_win: &'static str,
    pub you_miss_win: &'static str,
    pub makes_row: &'static str,
    pub blocks: &'static str,
    pub hint_threat: &'static str,
    pub look_for_win: &'static str,
    pub lost_missing_win: &'static str,
    pub lost_missing_block: &'static str,
    pub flaw_two_winners: &'static str,
}

impl Words {
    /// The game's name, unless it is plain Othello or tic-tac-toe.
    pub fn variant_name(self) -> Option<&'static str> {
        self.game.is_variant().then(|| self.game_name())
    }

    pub fn row_phrases(self) -> RowPhrases {
        let text = self.text;
        match self.game.size() {
            ..=3 => RowPhrases {
                misses_win: text.misses_win,
                you_miss_win: text.you_miss_win,
                makes_row: text.makes_row,
                blocks: text.blocks,
                hint_threat: text.hint_threat,
                look_for_win: text.look_for_win,
                lost_missing_win: text.lost_missing_win,
                lost_missing_block: text.lost_missing_block,
                flaw_two_winners: text.flaw_two_winners,
            },
            _ => RowPhrases {
                misses_win: text.misses_win_cube,
                you_miss_win: text.you_miss_win_cube,
                makes_row: text.makes_row_cube,
                blocks: text.blocks_cube,
                hint_threat: text.hint_threat_cube,
                look_for_win: text.look_for_win_cube,
                lost_missing_win: text.lost_missing_win_cube,
                lost_missing_block: text.lost_missing_block_cube,
                flaw_two_winners: text.flaw_two_winners_cube,
            },
        }
    }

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
                verdict_with_loss: text.verdict_with_loss,
                total_loss: text.total_loss,
                hint_flips_fewest: text.hint_flips_fewest,
                won_big: text.won_big,
            },
            GameKind::Othello6 => GamePhrases {
                name: text.othello6,
                about: text.about_othello6,
                about_hard: text.about_hard_variant,
                about_max: text.about_perfect_max,
                ..base()
            },
            GameKind::Anti => GamePhrases {
                name: text.anti,
                about: text.about_anti,
                about_hard: text.about_hard_variant,
                reminder: Some(text.fewest_discs_win),
                about_weights: text.weights_anti,
                verdict_with_loss: text.verdict_with_loss_anti,
                total_loss: text.total_loss_anti,
                hint_flips_fewest: text.hint_flips_fewest_anti,
                won_big: text.won_big_anti,
                ..base()
            },
            GameKind::Cube => GamePhrases {
                name: text.cube,
                about: text.about_cube,
                reminder: Some(text.four_in_a_row),
                about_hard: text.about_hard_cube,
                best_against_hard: None,
                places: None,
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
                verdict_with_loss: text.verdict_with_loss,
                total_loss: text.total_loss,
                hint_flips_fewest: text.hint_flips_fewest,
                won_big: text.won_big,
            },
        }
    }
}
