//! Keeping a file's games as a collection, a few parts at a time, so that the page stays live.

use super::backup::Progress;
use crate::services::{ImportBatch, Job, Read, Reading, Reply, Upload, Wanted};
use crossflip_library::{Answer, CollectionPart, Deletions, Request, Timestamp};

pub struct CollectionImport {
    upload: Upload,
    pub name: String,
    pub total: usize,
    /// How many games are committed, and how many of them were new.
    pub done: usize,
    pub added: usize,
    /// Whether the collection had the whole first batch already, as after an import that stopped.
    pub is_repeated: bool,
    next_part: usize,
    /// With the number of its games.
    storing: Option<(Request, usize)>,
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

    pub fn job(&self) -> Job {
        match &self.storing {
            Some((request, _)) => Job::Library(request.clone()),
            None => {
                let wanted = Wanted::Parts { name: self.name.clone(), from: self.next_part };
                Job::Read(Read { upload: self.upload.clone(), wanted })
            }
        }
    }

    pub fn receive(&mut self, reply: Reply, now: Timestamp) -> Progress {
        match (reply, self.storing.take()) {
            (Reply::Read(Reading::ImportBatch(ImportBatch { entries, games, next })), _) => {
                let request = Request::Store { entries, deletions: Deletions::Undone, now };
                (self.storing, self.next_part) = (Some((request, games)), next);
                Progress::Going
            }
            (Reply::Library(Answer::Stored(stored)), Some((_, games))) => {
                self.is_repeated |= self.done == 0 && stored.collected == 0;
                self.done += games;
                self.added += stored.collected;
                if self.next_part < CollectionPart::COUNT {
                    Progress::Going
                } else {
                    Progress::Done
                }
            }
            _ => Progress::Failed,
        }
    }
}
