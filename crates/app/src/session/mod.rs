//! What outlasts a screen: the open games, the tables, the settings, and the tasks that save them.
//!
//! Each part has one job. [`Session`] only connects them to each other and to the library.

mod built_players;
mod changes;
mod game_editor;
mod jobs;
mod loading;
mod open_games;
mod playing;
mod preferences;
mod repertoire;
mod report;
pub mod review_all;
mod storage;
mod tables;
mod transfers;

pub use changes::LibraryChanges;
pub use game_editor::GameEditor;
pub use jobs::SessionWork;
pub use playing::{OpponentChange, Playing};
pub use preferences::stored_settings;
pub use report::Report;
pub use storage::Storage;
pub use tables::Tables;
pub use transfers::Transfers;

use built_players::BuiltPlayers;
use crossflip_library::{Entry, KeyValue, Timestamp, keys};
use fastrand::Rng;
use open_games::OpenGames;
use preferences::Preferences;
use repertoire::SavedRepertoire;
use review_all::ReviewAll;
use storage::LocalStorage;

pub struct Session {
    pub steady_ms: u64,
    pub rng: Rng,
    pub storage: Storage,
    pub preferences: Preferences,
    pub games: OpenGames,
    pub tables: Tables,
    pub repertoire: SavedRepertoire,
    pub built_players: BuiltPlayers,
    pub changes: LibraryChanges,
    pub transfers: Transfers,
    review_all: ReviewAll,
}

impl Session {
    pub fn start(stored: Option<Vec<KeyValue>>, seed: u64, now: Timestamp) -> Self {
        let (mut rng, local, mut games) =
            (Rng::with_seed(seed), LocalStorage::new(stored), OpenGames::default());
        let (now, steady_ms) = now.split();
        let (preferences, settings_trouble) = Preferences::load(&local);
        let (tables, table_trouble) = Tables::load(&local, &mut games, &mut rng, now);
        let trouble = table_trouble.or(settings_trouble).map(Report::Unreadable);
        let report = trouble.or(local.is_blocked().then_some(Report::StorageBlocked));
        let mut storage = Storage::new(local, rng.u32(..), now);
        report.into_iter().for_each(|report| storage.report(report));
        Self {
            steady_ms,
            rng,
            storage,
            preferences,
            games,
            tables,
            repertoire: SavedRepertoire::default(),
            built_players: BuiltPlayers::default(),
            changes: LibraryChanges::default(),
            transfers: Transfers::default(),
            review_all: ReviewAll::default(),
        }
    }

    pub fn set_time(&mut self, now: Timestamp) {
        let (now, steady_ms) = now.split();
        self.storage.set_time(now);
        self.steady_ms = steady_ms;
    }

    pub fn playing(&mut self) -> Playing<'_> {
        Playing {
            now: self.storage.now(),
            tables: &mut self.tables,
            games: &mut self.games,
            preferences: &mut self.preferences,
            storage: &mut self.storage,
            rng: &mut self.rng,
        }
    }

    pub fn game_editor(&mut self) -> GameEditor<'_> {
        GameEditor { games: &mut self.games, tables: &mut self.tables, storage: &mut self.storage }
    }

    pub fn save_backup(&mut self) {
        // A backup is never without settings, and so never empty.
        self.preferences.save(&mut self.storage.local);
        self.transfers.save_backup(&self.storage.local);
    }

    /// Another tab has written or removed an entry of `localStorage`.
    pub fn on_storage_event(&mut self, key: &str, value: Option<String>) {
        let Some(key) = self.storage.on_storage_event(key, value.clone()) else { return };
        if key == keys::CHANGED {
            self.outdate();
        } else if key == keys::REVIEWING {
            self.review_all = ReviewAll::default();
        }
        let Some(value) = value else { return };
        self.preferences.on_storage_event(key, &value);
        // What version 1 wrote has no date here, so it comes by way of the library.
        match key.starts_with(keys::PENDING).then(|| Entry::read(key, &value)).flatten() {
            Some(Entry::Game(game)) => self.game_editor().merge_saved(&game),
            Some(Entry::Review(id, review)) => self.games.merge_review(id, review),
            Some(Entry::RepertoireLine(line)) => self.repertoire.merge(line),
            Some(Entry::BuiltPlayer(player)) => self.built_players.merge(player),
            None if keys::is_outgoing(key) => self.games.outdate(),
            Some(_) | None => {}
        }
    }

    /// Catches up with all that other tabs have done while this one heard nothing.
    pub fn on_storage_snapshot(&mut self, stored: Vec<KeyValue>) {
        for (key, value) in self.storage.local.differences(stored) {
            self.on_storage_event(&key, value);
        }
        self.outdate();
    }

    /// Has all that this tab holds of the library read again.
    fn outdate(&mut self) {
        self.storage.outdate();
        self.repertoire.loading.outdate();
        self.built_players.loading.outdate();
        self.games.outdate();
    }

    fn outdate_all_tabs(&mut self) {
        self.outdate();
        self.storage.tell_other_tabs(self.rng.u32(..));
    }
}
