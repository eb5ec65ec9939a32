//! Saving a backup, merging one, and importing a file as a collection. Each goes a batch at a time,
//! so that the page stays live, and goes on when its screen is left.

mod backup_export;
mod backup_merge;
mod collection_import;

use super::storage::LocalStorage;
use backup_export::BackupExport;
use backup_merge::BackupMerge;
use collection_import::CollectionImport;
use crossflip_engine::PlayerName;
use crossflip_workers::{BackupSummary, Upload};

#[derive(Clone, Copy, PartialEq)]
pub enum TransferProgress {
    Going,
    Done,
    Failed,
}

#[derive(Default)]
pub struct Transfers {
    pub(super) export: Option<BackupExport>,
    pub(super) merge: Option<BackupMerge>,
    pub(super) import: Option<CollectionImport>,
}

impl Transfers {
    pub(super) fn save_backup(&mut self, local: &LocalStorage, owner: Option<PlayerName>) {
        self.export.get_or_insert_with(|| BackupExport::new(local, owner));
    }

    pub fn is_saving_backup(&self) -> bool {
        self.export.is_some()
    }

    pub fn merge_backup(&mut self, upload: Upload, backup: BackupSummary) {
        self.merge = Some(BackupMerge::new(upload, backup));
    }

    /// How many entries of a backup are merged, of how many.
    pub fn merge_progress(&self) -> Option<(usize, usize)> {
        self.merge.as_ref().map(|merge| (merge.done, merge.total))
    }

    /// Adds the `total` games of a file to a collection, which is begun if there is none by that name.
    pub fn import_collection(&mut self, upload: Upload, name: String, total: usize) {
        if !self.is_importing() {
            self.import = Some(CollectionImport::new(upload, name, total));
        }
    }

    /// The collection that is being filled, and how many games are in, of how many.
    pub fn collection_import(&self) -> Option<(&str, usize, usize)> {
        self.import.as_ref().map(|import| (&*import.name, import.done, import.total))
    }

    /// Whether the reader's file is on its way to the library, so that no other can be opened.
    pub fn is_importing(&self) -> bool {
        self.merge.is_some() || self.import.is_some()
    }
}
