//! Saving: `localStorage`, the way from there to the library, and whether either can be trusted.

mod database_watch;
mod local;
mod outbox;
mod persistence;

pub use local::LocalStorage;

use super::report::SessionNews;
use crate::host::Effect;
use crossflip_library::{
    Entry, GameId, Status, StoreReport, Timestamp, from_stored, keys, to_stored,
};
use database_watch::DatabaseWatch;
use outbox::Outbox;
use persistence::{Persistence, is_worth_keeping};

pub struct Storage {
    now: Timestamp,
    /// This tab's name among the writers of entries and notes.
    tab: u32,
    pub(super) local: LocalStorage,
    outbox: Outbox,
    database: DatabaseWatch,
    persistence: Persistence,
    /// What this event has to save, besides the open games.
    unsaved: Vec<Entry>,
    revision: u32,
    reports: Vec<SessionNews>,
    /// The lasting failures that have been reported.
    failures: Vec<SessionNews>,
    effects: Vec<Effect>,
}

impl Storage {
    pub(super) fn new(local: LocalStorage, tab: u32, now: Timestamp) -> Self {
        Self {
            outbox: Outbox::new(tab, &local, now),
            database: DatabaseWatch::load(&local),
            now,
            tab,
            local,
            persistence: Persistence::default(),
            unsaved: Vec::new(),
            revision: 0,
            reports: Vec::new(),
            failures: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// The time of the event that is being handled.
    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// Saves it when the event ends.
    pub fn save(&mut self, entry: Entry) {
        self.unsaved.push(entry);
    }

    /// Grows whenever the library may have changed.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn is_first_visit(&self) -> bool {
        let is_inherited = |key| key == keys::SETTINGS && self.local.is_added_profile();
        self.local.entries().all(|(key, _)| is_inherited(key)) && !self.local.is_blocked()
    }

    /// True once, where nothing is stored yet and something can be.
    pub fn take_first_visit(&mut self) -> bool {
        let is_first = self.is_first_visit();
        if is_first {
            self.local.set(keys::WELCOMED, to_stored(&true));
        }
        is_first
    }

    /// How many games have been added since a backup was last saved.
    pub fn games_without_backup(&self) -> usize {
        self.local.get(keys::UNSAVED_GAMES).and_then(|count| from_stored(count).ok()).unwrap_or(0)
    }

    /// Whether the browser may delete the storage of its own accord.
    pub fn is_at_risk(&self) -> bool {
        self.persistence.is_refused(&self.local)
    }

    /// Whether there is progress at that risk, and the person has not been told in any tab.
    pub fn is_advice_due(&self) -> bool {
        self.persistence.is_advice_due(&self.local)
    }

    pub fn note_advice(&mut self) {
        self.persistence.note_advice(&mut self.local);
    }

    pub fn on_persistence(&mut self, is_granted: bool) {
        self.persistence.answer(is_granted, &mut self.local);
    }

    pub fn on_full(&mut self) {
        if !self.outbox.is_migrating() {
            self.report_once(SessionNews::StorageFull);
        }
    }

    pub fn database(&self) -> &DatabaseWatch {
        &self.database
    }

    pub fn database_mut(&mut self) -> &mut DatabaseWatch {
        &mut self.database
    }

    pub fn take_reports(&mut self) -> Vec<SessionNews> {
        std::mem::take(&mut self.reports)
    }
}

/// For the other parts of the session.
impl Storage {
    pub(super) fn set_time(&mut self, now: Timestamp) {
        self.now = now;
    }

    pub(super) fn tab(&self) -> u32 {
        self.tab
    }

    pub(super) fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    pub(super) fn report(&mut self, report: SessionNews) {
        self.reports.push(report);
    }

    pub(super) fn ask_to_persist(&mut self) {
        self.effects.extend(self.persistence.ask().then_some(Effect::PersistStorage));
    }

    pub(super) fn output(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Whether a new game would outlast the tab.
    pub(super) fn can_save(&self) -> bool {
        !self.local.is_blocked() && !self.are_both_stores_failing()
    }

    /// Whether an entry that has not reached the library yet may be in no store at all.
    pub(super) fn needs_library(&self) -> bool {
        self.failures.contains(&SessionNews::StorageFull) && !self.outbox.is_idle()
    }

    /// Writes `games` and all else that is unsaved to `localStorage`, and sends them on to the library.
    pub(super) fn flush(&mut self, games: Vec<Entry>) {
        for entry in games.into_iter().chain(std::mem::take(&mut self.unsaved)) {
            if is_worth_keeping(&entry) {
                self.ask_to_persist();
            }
            self.outbox.post(&mut self.local, entry);
        }
        self.outbox.send_next(&self.local, self.now);
    }

    /// Writes notes to `localStorage`. They wait there for [`send_notes`](Self::send_notes), unless
    /// it cannot be trusted to hold them.
    pub(super) fn save_notes(&mut self, notes: Vec<Entry>) {
        notes.into_iter().for_each(|note| self.outbox.hold_note(&mut self.local, note));
        if self.local.is_blocked() || self.failures.contains(&SessionNews::StorageFull) {
            self.send_notes();
        }
    }

    pub(super) fn send_notes(&mut self) {
        self.outbox.release_notes();
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = self.local.take_writes();
        effects.append(&mut self.effects);
        effects
    }

    /// Sends again what the library has refused, since it may have room by now.
    pub(super) fn retry_refused(&mut self) {
        self.outbox.retry();
    }

    pub(super) fn discard_copies_of(&mut self, destroyed: &[GameId]) {
        self.outbox.discard(&mut self.local, destroyed);
    }

    pub(super) fn outdate(&mut self) {
        self.revision += 1;
        self.database.check();
    }

    /// Tells them that the library has changed. They only hear of a value that differs from the last.
    pub(super) fn tell_other_tabs(&mut self, random: u32) {
        self.local.set(keys::CHANGED, to_stored(&random));
    }

    /// Takes note of what another tab has written under the full `key`. Returns our name for that.
    pub(super) fn on_storage_event<'a>(
        &mut self,
        key: &'a str,
        value: Option<String>,
    ) -> Option<&'a str> {
        let is_present = value.is_some();
        let key = self.local.mirror(key, value)?;
        if keys::is_outgoing(key) {
            self.outbox.on_storage_event(key, is_present);
            self.revision += 1;
        }
        Some(key)
    }

    pub(super) fn on_dropped(&mut self) {
        self.outbox.settle(&mut self.local, None);
    }

    pub(super) fn on_stored(&mut self, report: Option<&StoreReport>) {
        self.revision += 1;
        self.outbox.settle(&mut self.local, report);
        match report {
            None if !self.local.is_blocked() => self.report_once(SessionNews::LibraryUnavailable),
            Some(report) if report.new_games > 0 => {
                let count = self.games_without_backup() + report.new_games;
                self.local.set(keys::UNSAVED_GAMES, to_stored(&count));
                if count > 1 {
                    self.ask_to_persist();
                }
            }
            _ => {}
        }
    }

    pub(super) fn on_status(&mut self, status: Option<&Status>) {
        let has_progress = status.is_some_and(|status| status.has_progress);
        if has_progress && !self.database.has_answered() && !persistence::has_advised(&self.local) {
            self.ask_to_persist();
        }
        self.database.on_status(status);
    }

    /// For when the database holds something that a person would miss.
    pub(super) fn remember_database(&mut self) {
        self.database.remember(&mut self.local);
    }

    /// Takes note of which database has answered. Returns whether the known one has been deleted.
    pub(super) fn note_database(&mut self, created: Option<String>) -> bool {
        let is_deleted = self.database.note(created, &mut self.local);
        if is_deleted {
            self.report(SessionNews::LibraryDeleted);
        }
        is_deleted
    }

    fn are_both_stores_failing(&self) -> bool {
        self.failures.len() == 2
    }

    fn report_once(&mut self, failure: SessionNews) {
        if !self.failures.contains(&failure) {
            self.failures.push(failure.clone());
            // Each failure's message says that the other store still has the games.
            let are_both = self.are_both_stores_failing();
            self.report(if are_both { SessionNews::NothingSaved } else { failure });
        }
    }
}
