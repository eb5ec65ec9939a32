//! The stored form of a [`MergeProgress`].

use crate::MergeProgress;
use crate::stored::{StoredForm, Unreadable, from_stored, to_stored};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct StoredMergeProgress {
    backup: u64,
    done: usize,
    total: usize,
}

impl StoredForm for StoredMergeProgress {}

impl MergeProgress {
    pub(crate) fn to_stored(self) -> String {
        let Self { backup, done, total } = self;
        to_stored(&StoredMergeProgress { backup, done, total })
    }

    pub(crate) fn from_stored(value: &str) -> Result<Self, Unreadable> {
        let StoredMergeProgress { backup, done, total } = from_stored(value)?;
        Ok(Self { backup, done, total })
    }
}
