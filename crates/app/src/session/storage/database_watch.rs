//! Whether the database is still there, and whether a merge was left unfinished in it.

use super::local::LocalStorage;
use crossflip_library::{MergeProgress, ReadStatus, Status, from_stored, keys, to_stored};

#[derive(Default)]
pub struct DatabaseWatch {
    is_current: bool,
    has_answered: bool,
    /// Tells the database that this tab knows from a later one.
    created: Option<String>,
    was_deleted: bool,
    /// One that was unfinished when this tab opened, and still is.
    unfinished_merge: Option<MergeProgress>,
}

impl DatabaseWatch {
    pub(super) fn load(local: &LocalStorage) -> Self {
        let created = local.get(keys::KNOWN_DATABASE).and_then(|value| from_stored(value).ok());
        Self { created, ..Self::default() }
    }

    /// Looks whether the database is still there. A browser does not tell a page that it is gone.
    pub fn check(&mut self) {
        self.is_current = false;
    }

    pub fn request(&self) -> Option<ReadStatus> {
        (!self.is_current).then_some(ReadStatus)
    }

    /// Whether the library has answered at all. The tables' games are fetched before that.
    pub fn has_answered(&self) -> bool {
        self.has_answered
    }

    /// Whether it has been deleted since this tab opened.
    pub fn was_deleted(&self) -> bool {
        self.was_deleted
    }

    pub fn unfinished_merge(&self) -> Option<MergeProgress> {
        self.unfinished_merge
    }

    pub fn forget_unfinished_merge(&mut self) {
        self.unfinished_merge = None;
    }

    pub(super) fn on_status(&mut self, status: Option<&Status>) {
        self.is_current = true;
        let Some(status) = status else { return };
        let is_first = !std::mem::replace(&mut self.has_answered, true);
        // A merge that shows up later is running in another tab, or has reported its own failure.
        let known = self.unfinished_merge.map(|merge| merge.backup);
        let mut merges = status.unfinished_merges.iter().copied();
        self.unfinished_merge = merges.find(|it| is_first || Some(it.backup) == known);
    }

    pub(super) fn remember(&self, local: &mut LocalStorage) {
        if let Some(created) = &self.created {
            local.set(keys::KNOWN_DATABASE, to_stored(created));
        }
    }

    /// Returns whether the database that has answered is another than the known one.
    pub(super) fn note(&mut self, created: Option<String>, local: &mut LocalStorage) -> bool {
        let known = std::mem::replace(&mut self.created, created);
        let is_deleted = known.is_some() && known != self.created;
        if is_deleted {
            local.remove(keys::KNOWN_DATABASE);
            self.was_deleted = true;
        }
        is_deleted
    }
}
