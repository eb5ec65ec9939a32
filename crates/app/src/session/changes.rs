//! Deleting from the library and restoring to it, one change after another.

use super::report::SessionNews;
use super::storage::Storage;
use crossflip_library::{ApplyChange, Change, ChangeOutcome, GameId};
use std::collections::VecDeque;

#[derive(Default)]
pub struct LibraryChanges {
    waiting: VecDeque<ApplyChange>,
    /// Games that the person has deleted, for which the bin had no room.
    refused_by_bin: Option<Vec<GameId>>,
}

impl LibraryChanges {
    pub fn ask(&mut self, change: Change, storage: &mut Storage) {
        if !self.waiting.iter().any(|asked| asked.change == change) {
            storage.retry_refused();
            storage.send_notes();
            self.waiting.push_back(ApplyChange { change, now: storage.now().utc });
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The games that could not be moved to the bin just now, because the database is full.
    pub fn take_refused_by_bin(&mut self) -> Option<Vec<GameId>> {
        self.refused_by_bin.take()
    }

    pub(super) fn request(&self) -> Option<ApplyChange> {
        self.waiting.front().cloned()
    }

    /// Returns the games that are no longer in My games.
    pub(super) fn on_outcome(
        &mut self,
        outcome: Option<ChangeOutcome>,
        storage: &mut Storage,
    ) -> Vec<GameId> {
        match self.waiting.pop_front().zip(outcome) {
            Some((ApplyChange { change, now }, ChangeOutcome::Committed(ids))) => {
                let has_destroyed = matches!(change, Change::EmptyBin | Change::Destroy(_));
                let has_removed = has_destroyed || matches!(change, Change::Bin(_));
                if has_destroyed {
                    storage.discard_copies_of(&ids);
                }
                storage.retry_refused();
                storage.report(SessionNews::Changed(change, ids.clone(), now));
                if has_removed {
                    return ids;
                }
            }
            Some((_, ChangeOutcome::NoRoomInBin(ids))) => self.refused_by_bin = Some(ids),
            Some((asked, ChangeOutcome::Duplicate)) => {
                storage.report(SessionNews::Duplicate(asked.change))
            }
            Some((_, ChangeOutcome::Missing)) => storage.report(SessionNews::CollectionMissing),
            None => storage.report(SessionNews::ChangeFailed),
        }
        Vec::new()
    }
}
