//! The parts of the session that a screen may reach, each by a method of its own.

use super::Context;
use crate::session::{
    GameWriter, LibraryChanges, ProfileWriter, Profiles, Storage, TableController, Tables,
    Transfers,
};
use crossflip_coach::{GameReview, LineId, Repertoire};
use crossflip_core::{GameKind, History, Side};
use crossflip_engine::MinimaxConfig;
use crossflip_library::{
    Change, Game, GameId, GameSource, OwnGamesScope, Profile, Settings, Table, Timestamp,
};

impl Context {
    pub fn now(&self) -> Timestamp {
        self.session.storage.now()
    }

    /// For durations: unlike the time of day, it is never set.
    pub fn steady_ms(&self) -> u64 {
        self.session.steady_ms
    }

    pub fn random(&mut self) -> u64 {
        self.session.rng.u64(..)
    }

    /// Who is playing. `None` for someone who has this browser to themselves.
    pub fn profile(&self) -> Option<&Profile> {
        self.session.profiles.shown()
    }

    pub fn profiles(&self) -> &Profiles {
        &self.session.profiles
    }

    pub fn profiles_mut(&mut self) -> ProfileWriter<'_> {
        self.session.profile_writer()
    }

    /// Whether a switch of profile would now cut nothing short.
    pub fn can_switch_profile(&self) -> bool {
        self.session.can_switch_profile()
    }

    pub fn settings(&self) -> &Settings {
        &self.session.settings.current
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.session.change_settings(change);
    }

    /// The person's own games in `source`, going by the names in the settings.
    pub fn own_games(&self, source: GameSource) -> OwnGamesScope {
        OwnGamesScope { source, names: self.settings().own_names.clone() }
    }

    /// The table that Play shows.
    pub fn table(&self) -> &Table {
        self.tables().shown(self.settings().game)
    }

    pub fn tables(&self) -> &Tables {
        &self.session.tables
    }

    /// Changes the game on the table.
    pub fn playing(&mut self) -> TableController<'_> {
        self.session.playing()
    }

    /// A game that is open in this tab.
    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.session.games.get(id)
    }

    /// An open game's review, once the library has been asked for it.
    pub fn review(&self, id: GameId) -> Option<&GameReview> {
        self.session.games.review(id)
    }

    /// Opens and changes games away from the table.
    pub fn games(&mut self) -> GameWriter<'_> {
        self.session.game_writer()
    }

    pub fn storage(&self) -> &Storage {
        &self.session.storage
    }

    pub fn storage_mut(&mut self) -> &mut Storage {
        &mut self.session.storage
    }

    /// Deletions from the library, and taking them back.
    pub fn changes(&self) -> &LibraryChanges {
        &self.session.changes
    }

    pub fn changes_mut(&mut self) -> &mut LibraryChanges {
        &mut self.session.changes
    }

    /// Asks the library for a change. A notice will say how it went.
    pub fn change_library(&mut self, change: Change) {
        self.session.changes.ask(change, &mut self.session.storage);
    }

    /// Backups and imports.
    pub fn transfers(&self) -> &Transfers {
        &self.session.transfers
    }

    pub fn transfers_mut(&mut self) -> &mut Transfers {
        &mut self.session.transfers
    }

    /// `None` until the library has answered.
    pub fn repertoire(&self) -> Option<&Repertoire> {
        self.session.repertoire.get()
    }

    /// Puts a line into the repertoire, or takes it out.
    pub fn mark_line(&mut self, side: Side, line: &History, is_present: bool) {
        self.session.repertoire.mark(side, line, is_present, &mut self.session.storage);
    }

    pub fn note_training(&mut self, id: LineId, solved: bool) {
        self.session.repertoire.note_training(id, solved, &mut self.session.storage);
    }

    /// The players that are saved for `game`, by name.
    pub fn built_players(&self, game: GameKind) -> Vec<MinimaxConfig> {
        self.session.built_players.of(game)
    }

    /// Saves a player in place of any other of its name, or deletes it. Returns that other.
    pub fn save_built_player(
        &mut self,
        game: GameKind,
        config: MinimaxConfig,
        is_deleted: bool,
    ) -> Option<MinimaxConfig> {
        self.session.built_players.save(game, config, is_deleted, &mut self.session.storage)
    }
}
