//! The players that a person has built in the lab. They are few, so a tab holds all of them.

use super::loading::LoadState;
use super::storage::Storage;
use crossflip_core::GameKind;
use crossflip_engine::MinimaxConfig;
use crossflip_library::{BuiltPlayer, Entry};

#[derive(Default)]
pub struct BuiltPlayers {
    /// Deleted ones too.
    players: Vec<BuiltPlayer>,
    pub(super) loading: LoadState,
}

impl BuiltPlayers {
    /// The players that are saved for `game`, by name.
    pub fn of(&self, game: GameKind) -> Vec<MinimaxConfig> {
        let saved = self.players.iter().filter(|it| it.game == game && !it.is_deleted);
        let mut configs = Vec::from_iter(saved.map(|player| player.config));
        configs.sort_by_cached_key(|config| config.name.to_lowercase());
        configs
    }

    /// Saves a player in place of any other of its name, or deletes it. Returns that other.
    pub fn save(
        &mut self,
        game: GameKind,
        config: MinimaxConfig,
        is_deleted: bool,
        storage: &mut Storage,
    ) -> Option<MinimaxConfig> {
        let player = BuiltPlayer::new(game, config, is_deleted, &self.players, storage.now().utc);
        let other = self.players.iter().find(|it| it.id() == player.id() && !it.is_deleted);
        let other = other.map(|player| player.config);
        self.merge(player);
        storage.save(Entry::BuiltPlayer(player));
        other
    }

    pub(super) fn save_all(&self, storage: &mut Storage) {
        self.players.iter().for_each(|&player| storage.save(Entry::BuiltPlayer(player)));
    }

    pub(super) fn merge(&mut self, player: BuiltPlayer) {
        match self.players.iter_mut().find(|known| known.id() == player.id()) {
            Some(known) => known.merge(&player),
            None => self.players.push(player),
        }
    }

    pub(super) fn on_loaded(&mut self, players: Option<Vec<BuiltPlayer>>) {
        self.loading.note_answer(players.is_none());
        players.into_iter().flatten().for_each(|player| self.merge(player));
    }
}
