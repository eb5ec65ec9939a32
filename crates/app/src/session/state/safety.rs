//! The session's watch over the storage itself: whether it will last, whether the database is
//! still there, and whether a merge was left unfinished.

use super::Session;
use crate::host::Effect;
use crate::services::{Job, Reply, Store};
use crate::session::persistence::has_advised;
use crate::session::report::Report;
use crossflip_core::Side;
use crossflip_library::{
    Answer, Change, Entry, MergeProgress, Request, from_stored, keys, to_stored,
};

/// A game with this many moves is worth asking the browser to keep.
const MOVES_WORTH_KEEPING: usize = 10;

#[derive(Default)]
pub struct LibraryStatus {
    is_current: bool,
    /// Whether the library has answered at all. The tables' games are fetched before that.
    pub is_loaded: bool,
    /// Tells the database that this tab knows from a later one.
    created: Option<String>,
    pub was_deleted: bool,
    /// One that was unfinished when this tab opened, and still is.
    unfinished_merge: Option<MergeProgress>,
}

impl LibraryStatus {
    pub fn load(store: &Store) -> Self {
        let created = store.get(keys::KNOWN_DATABASE).and_then(|value| from_stored(value).ok());
        Self { created, ..Self::default() }
    }

    pub fn job(&self) -> Option<Job> {
        (!self.is_current).then_some(Job::Library(Request::Status))
    }
}

/// Firefox asks the person, so the question waits until there is more to lose than a few moves.
pub fn is_worth_keeping(entry: &Entry) -> bool {
    let Entry::Game(game) = entry else { return true };
    game.is_by_link() || game.main().moves().len() >= MOVES_WORTH_KEEPING
}

impl Session {
    /// Looks whether the database is still there. A browser does not tell a page that it is gone.
    pub fn check_library(&mut self) {
        self.status.is_current = false;
    }

    pub fn unfinished_merge(&self) -> Option<MergeProgress> {
        self.status.unfinished_merge.filter(|_| self.merging.is_none())
    }

    pub fn forget_unfinished_merges(&mut self) {
        self.status.unfinished_merge = None;
        self.change_library(Change::ForgetUnfinishedMerges);
    }

    pub fn on_persistence(&mut self, is_granted: bool) {
        self.persistence.answer(is_granted, &mut self.store);
    }

    /// Whether the browser may delete the storage of its own accord.
    pub fn is_storage_at_risk(&self) -> bool {
        self.persistence.is_refused(&self.store)
    }

    /// Whether there is progress at that risk, and the person has not been told in any tab.
    pub fn is_storage_advice_due(&self) -> bool {
        self.persistence.is_advice_due(&self.store)
    }

    pub fn note_storage_advice(&mut self) {
        self.persistence.note_advice(&mut self.store);
    }

    pub(super) fn ask_to_persist(&mut self) {
        if self.persistence.ask() {
            self.outputs.push(Effect::PersistStorage);
        }
    }

    pub(super) fn on_status(&mut self, reply: Reply) {
        self.status.is_current = true;
        let Reply::Library(Answer::Status(status)) = reply else { return };
        let is_first = !std::mem::replace(&mut self.status.is_loaded, true);
        // A merge that shows up later is running in another tab, or has reported its own failure.
        let known = self.status.unfinished_merge.map(|merge| merge.backup);
        self.status.unfinished_merge =
            status.unfinished_merges.into_iter().find(|it| is_first || Some(it.backup) == known);
        if is_first && status.has_progress && !has_advised(&self.store) {
            self.ask_to_persist();
        }
        self.note_database(status.created);
        if status.has_progress {
            self.remember_database();
        }
    }

    /// For when the database holds something that a person would miss.
    pub(super) fn remember_database(&mut self) {
        if let Some(created) = &self.status.created {
            self.store.set(keys::KNOWN_DATABASE, to_stored(created));
        }
    }

    /// Takes note of which database has answered. Returns whether the known one has been deleted.
    pub(super) fn note_database(&mut self, created: Option<String>) -> bool {
        let known = std::mem::replace(&mut self.status.created, created);
        let is_deleted = known.is_some() && known != self.status.created;
        if is_deleted {
            self.store.remove(keys::KNOWN_DATABASE);
            self.status.was_deleted = true;
            self.reports.push(Report::LibraryDeleted);
            self.save_all_in_memory();
            self.outdate_all_tabs();
        }
        is_deleted
    }

    /// What this tab holds is all that is left of a deleted database.
    fn save_all_in_memory(&mut self) {
        self.games.save_all();
        let lines = Side::BOTH.into_iter().flat_map(|side| self.makings.repertoire.lines(side));
        self.progress.extend(lines.map(|(_, line)| Entry::Prepared(line.clone())));
        self.progress.extend(self.makings.built.iter().copied().map(Entry::Built));
    }
}
