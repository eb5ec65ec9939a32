//! Merging a backup: the reader hands over a batch, and the library stores it.

use super::TransferProgress;
use crate::session::report::SessionNews;
use crossflip_core::Ordered;
use crossflip_library::{
    EntryKind, KeyValue, MergeEntries, MergeProgress, Settings, StoreReport, Timestamp, keys,
};
use crossflip_workers::{BackupBatch, BackupSummary, ReadBackupBatch, Upload};
use itertools::Itertools;

pub struct BackupMerge {
    upload: Upload,
    id: u64,
    pub total: usize,
    /// How many entries are committed, and how many of them brought something new.
    pub done: usize,
    news: usize,
    /// The settings and tables, which are taken once all else is committed.
    slots: Vec<KeyValue>,
    /// The keys of the entries that the library could not read.
    skipped: Vec<String>,
    storing: Option<(MergeEntries, usize)>,
}

impl BackupMerge {
    pub fn new(upload: Upload, BackupSummary { id, total, slots, .. }: BackupSummary) -> Self {
        Self { upload, id, total, done: 0, news: 0, slots, skipped: Vec::new(), storing: None }
    }

    /// How many entries of each kind could not be read.
    fn skipped(&self) -> Vec<(EntryKind, usize)> {
        // The library does not read the settings, so they are checked here.
        let is_settings = |key: &&String| keys::is_settings(key);
        let settings = self.slots.iter().filter(|(_, value)| Settings::from_stored(value).is_err());
        let settings = settings.map(|(key, _)| key).filter(is_settings);
        // A damaged table or settings entry stays in storage, beside the one that replaced it.
        let is_replaced = |key: &str| self.slots.iter().any(|slot| slot.0 == format!("{key}+"));
        let keys = self.skipped.iter().filter(|key| !is_settings(key)).chain(settings);
        let kinds = keys
            .filter(|key| !is_replaced(key))
            .map(|key| EntryKind::of(key))
            .ordered()
            .collect_vec();
        kinds.chunk_by(PartialEq::eq).map(|same| (same[0], same.len())).collect()
    }

    pub fn read_job(&self) -> Option<ReadBackupBatch> {
        self.storing
            .is_none()
            .then(|| ReadBackupBatch { upload: self.upload.clone(), from: self.done })
    }

    pub fn request(&self) -> Option<MergeEntries> {
        self.storing.as_ref().map(|(request, _)| request.clone())
    }

    pub fn on_read(&mut self, batch: Option<BackupBatch>, now: Timestamp) -> TransferProgress {
        let batch = batch.filter(|batch| !batch.entries.is_empty() || self.total == 0);
        let Some(BackupBatch { mut entries, imports }) = batch else {
            return TransferProgress::Failed;
        };
        let count = entries.len();
        let progress =
            MergeProgress { backup: self.id, done: self.done + count, total: self.total };
        entries.extend(imports);
        self.storing = Some((MergeEntries { entries, progress, now }, count));
        TransferProgress::Going
    }

    pub fn on_stored(&mut self, report: Option<StoreReport>) -> TransferProgress {
        let Some((report, (_, count))) = report.zip(self.storing.take()) else {
            return TransferProgress::Failed;
        };
        self.done += count;
        self.news += report.changed;
        self.skipped.extend(report.skipped);
        if self.done < self.total { TransferProgress::Going } else { TransferProgress::Done }
    }

    /// Offers the backup's settings and tables to `adopt`, which says whether one was new.
    pub fn finish(self, mut adopt: impl FnMut(&KeyValue) -> bool) -> SessionNews {
        // Keys are in order, and those of the latest version come last.
        let news = self.news + self.slots.iter().rev().filter(|slot| adopt(slot)).count();
        match self.skipped() {
            skipped if skipped.is_empty() => SessionNews::Merged(news),
            skipped => SessionNews::MergedInPart(news, skipped),
        }
    }
}
