//! Saving and merging a backup, a few entries at a time, so that the page stays live.

use crate::library::{Answer, Request};
use crate::model::{Clock, Deletions};
use crate::saved::{BackupWriter, Pair};
use crate::services::{Job, Read, Reading, Reply, Store, Upload, Wanted};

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
        let Reply::Library(Answer::Exported(mut entries)) = reply else { return Progress::Failed };
        entries.iter().for_each(|entry| self.writer.add(entry));
        let Some((last_key, _)) = entries.pop() else { return Progress::Done };
        self.last_key = last_key;
        Progress::Going
    }
}

pub struct Merging {
    upload: Upload,
    pub total: usize,
    /// How many entries are committed, and how many of them brought something new.
    pub done: usize,
    pub news: usize,
    /// The settings and tables, which are taken once all else is committed.
    pub slots: Vec<Pair>,
    storing: Option<(Request, usize)>,
}

impl Merging {
    pub fn new(upload: Upload, total: usize, slots: Vec<Pair>) -> Self {
        Self { upload, total, done: 0, news: 0, slots, storing: None }
    }

    pub fn job(&self) -> Job {
        match &self.storing {
            Some((request, _)) => Job::Library(request.clone()),
            None => {
                Job::Read(Read { upload: self.upload.clone(), wanted: Wanted::Entries(self.done) })
            }
        }
    }

    pub fn receive(&mut self, reply: Reply, now: Clock) -> Progress {
        match (reply, self.storing.take()) {
            (Reply::Read(Reading::Entries(entries)), _) if entries.is_empty() && self.total > 0 => {
                Progress::Failed
            }
            (Reply::Read(Reading::Entries(entries)), _) => {
                let (count, deletions) = (entries.len(), Deletions::Undone);
                self.storing = Some((Request::Store { entries, deletions, now }, count));
                Progress::Going
            }
            (Reply::Library(Answer::Stored(stored)), Some((_, count))) => {
                self.done += count;
                self.news += stored.news;
                if self.done < self.total { Progress::Going } else { Progress::Done }
            }
            _ => Progress::Failed,
        }
    }
}
