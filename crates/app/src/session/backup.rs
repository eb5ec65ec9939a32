//! Saving and merging a backup, a few entries at a time, so that the page stays live.

use crate::services::{
    BackupBatch, BackupSummary, Job, Read, Reading, Reply, Store, Upload, Wanted,
};
use crossflip_library::{
    Answer, BackupWriter, EntryKind, KeyValue, MergeProgress, Request, Settings, Timestamp, keys,
};
use itertools::Itertools;

pub enum Progress {
    Going,
    Done,
    Failed,
}

pub struct Saving {
    pub writer: BackupWriter,
    last_key: String,
}

impl Saving {
    /// Begins with `localStorage`, which also holds whatever the library could not commit.
    pub fn new(store: &Store) -> Self {
        let mut writer = BackupWriter::default();
        store.entries().for_each(|(key, value)| writer.add(&(key.clone(), value.clone())));
        Self { writer, last_key: String::new() }
    }

    pub fn job(&self) -> Job {
        Job::Library(Request::Export { after: self.last_key.clone() })
    }

    pub fn receive(&mut self, reply: Reply) -> Progress {
        let Reply::Library(Answer::Exported(mut entries, _)) = reply else {
            return Progress::Failed;
        };
        entries.iter().for_each(|entry| self.writer.add(entry));
        let Some((last_key, _)) = entries.pop() else { return Progress::Done };
        self.last_key = last_key;
        Progress::Going
    }
}

pub struct Merging {
    upload: Upload,
    id: u64,
    pub total: usize,
    /// How many entries are committed, and how many of them brought something new.
    pub done: usize,
    pub news: usize,
    /// The settings and tables, which are taken once all else is committed.
    pub slots: Vec<KeyValue>,
    /// The keys of the entries that the library could not read.
    skipped: Vec<String>,
    storing: Option<(Request, usize)>,
}

impl Merging {
    pub fn new(upload: Upload, BackupSummary { id, total, slots }: BackupSummary) -> Self {
        Self { upload, id, total, done: 0, news: 0, slots, skipped: Vec::new(), storing: None }
    }

    /// How many entries of each kind could not be read.
    pub fn skipped(&self) -> Vec<(EntryKind, usize)> {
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
            .sorted_unstable()
            .collect_vec();
        kinds.chunk_by(PartialEq::eq).map(|same| (same[0], same.len())).collect()
    }

    pub fn job(&self) -> Job {
        match &self.storing {
            Some((request, _)) => Job::Library(request.clone()),
            None => {
                Job::Read(Read { upload: self.upload.clone(), wanted: Wanted::Entries(self.done) })
            }
        }
    }

    pub fn receive(&mut self, reply: Reply, now: Timestamp) -> Progress {
        match (reply, self.storing.take()) {
            (Reply::Read(Reading::Entries(batch)), _)
                if batch.entries.is_empty() && self.total > 0 =>
            {
                Progress::Failed
            }
            (Reply::Read(Reading::Entries(BackupBatch { mut entries, imports })), _) => {
                let count = entries.len();
                let progress =
                    MergeProgress { backup: self.id, done: self.done + count, total: self.total };
                entries.extend(imports);
                self.storing = Some((Request::Merge { entries, progress, now }, count));
                Progress::Going
            }
            (Reply::Library(Answer::Stored(stored)), Some((_, count))) => {
                self.done += count;
                self.news += stored.news;
                self.skipped.extend(stored.skipped);
                if self.done < self.total { Progress::Going } else { Progress::Done }
            }
            _ => Progress::Failed,
        }
    }
}
