//! What the library knows about itself: which database it is, and which merges were cut short.

use super::cached_database::CachedDatabase;
use super::database::Database;
use crate::stored::keys;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// The value of [`keys::CREATED`].
    pub created: Option<String>,
    pub unfinished_merges: Vec<MergeProgress>,
    /// Whether it holds anything that a person has played, learned or imported.
    pub has_progress: bool,
}

/// How many of a backup's entries are committed. It is stored until all of them are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MergeProgress {
    pub backup: u64,
    pub done: usize,
    pub total: usize,
}

pub async fn created(database: &impl Database) -> Option<Option<String>> {
    database.get(&[keys::CREATED.to_owned()]).await?.pop()
}

pub async fn read(cache: &CachedDatabase, database: &impl Database) -> Option<Status> {
    let mut status = Status { created: created(database).await?, ..Status::default() };
    let mut add =
        |_: &str, value: &str| status.unfinished_merges.extend(MergeProgress::from_stored(value));
    cache.for_each_entry(database, keys::MERGE, &mut add).await?;
    for family in keys::PROGRESS {
        if cache.first_key(database, family, family).await?.is_some() {
            status.has_progress = true;
            break;
        }
    }
    Some(status)
}
