//! The stored form of a [`BuiltPlayer`].

use super::notation::{AsText, StoredGameKind};
use crate::BuiltPlayer;
use crate::stored::{StoredForm, fingerprint};
use crossflip_core::GameKind;
use crossflip_engine::MinimaxConfig;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct StoredBuiltPlayer {
    game: StoredGameKind,
    player: AsText<MinimaxConfig>,
    is_deleted: bool,
    at: u64,
}

impl StoredForm for StoredBuiltPlayer {}

impl From<BuiltPlayer> for StoredBuiltPlayer {
    fn from(BuiltPlayer { game, config, is_deleted, changed_at }: BuiltPlayer) -> Self {
        Self { game: game.into(), player: AsText(config), is_deleted, at: changed_at }
    }
}

impl StoredBuiltPlayer {
    /// `None` if it searches deeper than its game allows.
    pub fn restore(self) -> Option<BuiltPlayer> {
        let Self { game, player: AsText(config), is_deleted, at } = self;
        let player = BuiltPlayer { game: game.into(), config, is_deleted, changed_at: at };
        config.plays(player.game).then_some(player)
    }
}

/// The id of the player with this name, whatever its case and the spaces around it.
pub fn built_player_id(game: GameKind, name: &str) -> u64 {
    let game = match game {
        GameKind::Othello => 0,
        GameKind::TicTacToe => 1,
        GameKind::Othello6 => 2,
        GameKind::Anti => 3,
        GameKind::Cube => 4,
    };
    fingerprint(&format!("{game} {}", name.trim().to_lowercase()))
}
