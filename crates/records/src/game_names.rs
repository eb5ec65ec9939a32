//! What each format calls each game.

use crossflip_core::GameKind;

pub struct GameNames {
    /// GGF's `GM`. Its `TY` tells Othello's variants apart.
    pub ggf: &'static str,
    /// SGF's `GM`. Its `SZ` and `RU` tell Othello's variants apart.
    pub sgf: &'static str,
    /// PGN's `Variant`. A game without that tag is Othello.
    pub pgn_variant: Option<&'static str>,
}

pub const fn game_names(game: GameKind) -> GameNames {
    match game {
        GameKind::Othello => GameNames { ggf: "Othello", sgf: "2", pgn_variant: None },
        GameKind::Othello6 => GameNames { ggf: "Othello", sgf: "2", pgn_variant: Some("othello6") },
        GameKind::Anti => GameNames { ggf: "Othello", sgf: "2", pgn_variant: Some("anti") },
        GameKind::Cube => GameNames { ggf: "Cube", sgf: "Cube", pgn_variant: Some("cube") },
        GameKind::TicTacToe => {
            GameNames { ggf: "TicTacToe", sgf: "TicTacToe", pgn_variant: Some("tictactoe") }
        }
    }
}
