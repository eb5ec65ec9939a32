//! Importing a file's games as a collection: the reader hands over some parts, and the library
//! stores them.

use super::TransferProgress;
use crate::session::report::SessionNews;
use crate::session::storage::Storage;
use crossflip_library::{
    CollectionPart, Deletions, Entry, ImportProgress, StoreEntries, StoreReport, Timestamp,
    collection_id,
};
use crossflip_workers::{ImportBatch, ReadImportBatch, Upload};

pub struct CollectionImport {
    upload: Upload,
    pub name: String,
    pub total: usize,
    /// How many games are committed, and how many of them were new.
    pub done: usize,
    added: usize,
    /// Whether the collection had the whole first batch already, as after an import that stopped.
    is_repeated: bool,
    next_part: usize,
    /// With the number of its games.
    storing: Option<(StoreEntries, usize)>,
}

impl CollectionImport {
    pub fn new(upload: Upload, name: String, total: usize) -> Self {
        Self {
            upload,
            name,
            total,
            done: 0,
            added: 0,
            is_repeated: false,
            next_part: 0,
            storing: None,
        }
    }

    pub fn read_job(&self) -> Option<ReadImportBatch> {
        let job = || ReadImportBatch {
            upload: self.upload.clone(),
            name: self.name.clone(),
            from: self.next_part,
        };
        self.storing.is_none().then(job)
    }

    pub fn request(&self) -> Option<StoreEntries> {
        self.storing.as_ref().map(|(request, _)| request.clone())
    }

    pub fn on_read(&mut self, batch: Option<ImportBatch>, now: Timestamp) -> TransferProgress {
        let Some(ImportBatch { entries, games, next }) = batch else {
            return TransferProgress::Failed;
        };
        let request = StoreEntries { entries, deletions: Deletions::Undone, now };
        (self.storing, self.next_part) = (Some((request, games)), next);
        TransferProgress::Going
    }

    pub fn on_stored(&mut self, report: Option<StoreReport>) -> TransferProgress {
        let Some((report, (_, games))) = report.zip(self.storing.take()) else {
            return TransferProgress::Failed;
        };
        self.is_repeated |= self.done == 0 && report.collected == 0;
        self.done += games;
        self.added += report.collected;
        if self.next_part < CollectionPart::COUNT {
            TransferProgress::Going
        } else {
            TransferProgress::Done
        }
    }

    pub fn finish(self, storage: &mut Storage) -> SessionNews {
        if self.is_repeated {
            let id = collection_id(&self.name);
            storage.save(Entry::Import(ImportProgress::finished(id, ImportProgress::UNKNOWN_FILE)));
        }
        SessionNews::Imported { added: self.added, total: self.done }
    }
}
