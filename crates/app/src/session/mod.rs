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
mod profiles;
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
pub use profiles::{ProfileWriter, Profiles};
pub use report::SessionNews;
pub use storage::Storage;
pub use tables::Tables;
pub use transfers::Transfers;

use crate::host::{Effect, Launch};
use built_players::BuiltPlayers;
use crossflip_library::{Entry, KeyValue, ProfileId, Settings, Timestamp, keys};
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
    pub profiles: Profiles,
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
    pub fn start(launch: Launch, now: Timestamp) -> Self {
        Self::open(LocalStorage::new(launch.stored), launch.profile, launch.seed, now)
    }

    /// The settings that [`start`](Self::start) will find.
    pub fn first_settings(launch: &Launch) -> Settings {
        let local = LocalStorage::new(launch.stored.clone());
        let profile = Profiles::load(&local, launch.profile).current_id();
        SavedSettings::load(&local.seen_from(profile)).0.current
    }

    fn open(local: LocalStorage, profile: Option<ProfileId>, seed: u64, now: Timestamp) -> Self {
        let profiles = Profiles::load(&local, profile);
        let local = local.seen_from(profiles.current_id());
        let (mut rng, mut games) = (Rng::with_seed(seed), LoadedGames::default());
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
            profiles,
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

    /// Whether a switch of profile would now cut nothing short.
    pub fn can_switch_profile(&self) -> bool {
        let is_transferring = self.transfers.is_importing() || self.transfers.is_saving_backup();
        !is_transferring && !self.changes.is_busy() && !self.storage.needs_library()
    }

    /// Ends this session as closing the tab would, and starts one for `profile` in its place.
    /// Returns what the old one had left to do.
    pub fn switch_profile(&mut self, profile: ProfileId) -> Vec<Effect> {
        if self.profiles.current().is_some() {
            review_all::share_with_other_tabs(false, &mut self.storage);
            self.flush();
            self.storage.local.write(keys::LAST_PROFILE.to_owned(), Some(profile.to_stored()));
        }
        let (effects, now) = (self.storage.take_effects(), self.storage.now());
        let local = std::mem::take(&mut self.storage.local);
        *self = Self::open(local, Some(profile), self.rng.u64(..), now.with_steady(self.steady_ms));
        effects
    }

    pub fn profile_writer(&mut self) -> ProfileWriter<'_> {
        let Self { profiles, storage, settings, .. } = self;
        ProfileWriter { profiles, storage, settings: &settings.current }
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
        let owner = self.profiles.shown().map(|profile| profile.name);
        self.transfers.save_backup(&self.storage.local, owner);
    }

    /// The browser had no room for an entry of `localStorage`, and still holds `kept` under its key.
    pub fn on_storage_full(&mut self, key: &str, kept: Option<String>) {
        if !key.starts_with(keys::PROFILES) {
            return self.storage.on_full();
        }
        // The games of a profile that only this tab knows would be out of reach after a reload.
        self.on_storage_event(key, kept);
        if key != keys::LAST_PROFILE {
            self.storage.report(SessionNews::ProfileNotSaved);
        }
    }

    /// Another tab has written or removed an entry of `localStorage`.
    pub fn on_storage_event(&mut self, key: &str, value: Option<String>) {
        let own_key = self.storage.on_storage_event(key, value.clone());
        if key.starts_with(keys::PROFILES) {
            self.profiles.reload(&self.storage.local);
        }
        let Some(key) = own_key else { return };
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
