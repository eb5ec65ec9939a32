//! What outlasts a screen: the open games, the tables, the settings, and the tasks that save them.
//!
//! Each part has one job. [`Session`] only connects them to each other and to the library.

mod built_players;
mod changes;
mod game_writer;
mod jobs;
mod loaded_games;
mod loading;
mod playing;
mod repertoire;
mod report;
pub mod review_all;
mod settings;
mod storage;
mod tables;
mod transfers;

pub use changes::LibraryChanges;
pub use game_writer::GameWriter;
pub use jobs::SessionWork;
pub use playing::{OpponentChange, TableController};
pub use report::SessionNews;
pub use settings::stored_settings;
pub use storage::Storage;
pub use tables::Tables;
pub use transfers::Transfers;

use built_players::BuiltPlayers;
use crossflip_library::{Entry, KeyValue, Settings, Timestamp, keys};
use fastrand::Rng;
use loaded_games::LoadedGames;
use repertoire::SavedRepertoire;
use review_all::ReviewAll;
use settings::SavedSettings;
use storage::LocalStorage;

pub struct Session {
    pub steady_ms: u64,
    pub rng: Rng,
    pub storage: Storage,
    pub settings: SavedSettings,
    pub games: LoadedGames,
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
            (Rng::with_seed(seed), LocalStorage::new(stored), LoadedGames::default());
        let (now, steady_ms) = now.split();
        let (settings, settings_trouble) = SavedSettings::load(&local);
        let (tables, table_trouble) = Tables::load(&local, &mut games, &mut rng, now);
        let trouble = table_trouble.or(settings_trouble).map(SessionNews::Unreadable);
        let report = trouble.or(local.is_blocked().then_some(SessionNews::StorageBlocked));
        let mut storage = Storage::new(local, rng.u32(..), now);
        report.into_iter().for_each(|report| storage.report(report));
        Self {
            steady_ms,
            rng,
            storage,
            settings,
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

    pub fn playing(&mut self) -> TableController<'_> {
        TableController {
            now: self.storage.now(),
            tables: &mut self.tables,
            games: &mut self.games,
            settings: &mut self.settings,
            storage: &mut self.storage,
            rng: &mut self.rng,
        }
    }

    pub fn game_writer(&mut self) -> GameWriter<'_> {
        GameWriter { games: &mut self.games, tables: &mut self.tables, storage: &mut self.storage }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(&mut self.storage.local, change);
    }

    pub fn save_backup(&mut self) {
        // A backup is never without settings, and so never empty.
        self.settings.save(&mut self.storage.local);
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
        self.settings.on_storage_event(key, &value);
        // What version 1 wrote has no date here, so it comes by way of the library.
        match key.starts_with(keys::PENDING).then(|| Entry::read(key, &value)).flatten() {
            Some(Entry::Game(game)) => self.game_writer().merge_saved(&game),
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
