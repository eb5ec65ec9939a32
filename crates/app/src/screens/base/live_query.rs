//! Keeping a worker's answer up to date.

use crate::services::{Job, Work};

/// One question at a time, asked again whenever it or the library has changed.
#[derive(Default)]
pub struct LiveQuery {
    /// The latest question, and the library's revision when it was asked.
    asked: Option<(Job, u32)>,
    is_waiting: bool,
}

impl LiveQuery {
    pub fn follow(&mut self, wanted: Job, revision: u32) {
        let wanted = Some((wanted, revision));
        if !self.is_waiting && self.asked != wanted {
            (self.asked, self.is_waiting) = (wanted, true);
        }
    }

    pub fn work(&self, work: &mut Work) {
        work.jobs(self.asked.iter().filter(|_| self.is_waiting).map(|(job, _)| job.clone()));
    }

    pub fn note_answer(&mut self) {
        self.is_waiting = false;
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }
}
