//! A backup that the reader has opened, and hands to the library in batches.

use crossflip_engine::PlayerName;
use crossflip_library::{
    Entry, ImportProgress, KeyValue, backup_owner, fingerprint, first_batch, keys,
};
use serde::{Deserialize, Serialize};

/// How many entries are handed over at a time.
const BATCH: usize = 200;

/// What the page needs in order to merge a backup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BackupSummary {
    /// A hash of its entries.
    pub id: u64,
    pub total: usize,
    /// The name of the profile that it was saved from.
    pub owner: Option<PlayerName>,
    /// Its settings and tables, which are not for the library.
    pub slots: Vec<KeyValue>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BackupBatch {
    pub entries: Vec<KeyValue>,
    /// To be stored with them, so that a collection whose merge stops halfway says so.
    pub imports: Vec<KeyValue>,
}

pub struct BackupFile {
    entries: Vec<KeyValue>,
}

impl BackupFile {
    pub fn new(entries: Vec<KeyValue>) -> Self {
        // What these keys mean depends on the games and collections, so those go first.
        let (retired, mut entries): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|(key, _)| keys::is_retired(key));
        entries.extend(retired);
        Self { entries }
    }

    pub fn summary(&self) -> BackupSummary {
        let is_slot = |(key, _): &&KeyValue| keys::is_settings(key) || keys::is_table(key);
        BackupSummary {
            id: self.entries.iter().fold(0, |id, entry| fingerprint(&(id, entry))),
            total: self.entries.len(),
            owner: backup_owner(&self.entries),
            slots: self.entries.iter().filter(is_slot).cloned().collect(),
        }
    }

    pub fn batch(&self, from: usize) -> BackupBatch {
        let entries = first_batch(self.entries.iter().skip(from).take(BATCH).cloned());
        let mut collections = Vec::from_iter(parts_in(&entries).map(|(id, ..)| id));
        collections.dedup();
        let as_pair = |id| {
            let entry = Entry::Import(self.import(id, &entries));
            (entry.key(), entry.to_stored())
        };
        BackupBatch { imports: collections.into_iter().map(as_pair).collect(), entries }
    }

    /// Covers the collection's parts that are in `batch`, and those that the backup has none of.
    fn import(&self, collection: u64, batch: &[KeyValue]) -> ImportProgress {
        let of_collection = |entries| parts_in(entries).filter(move |(id, ..)| *id == collection);
        // A later backup carries this import as finished, and must get another hash for its own.
        let family = keys::imports(collection);
        let earlier = self.entries.iter().filter(|(key, _)| key.starts_with(&family));
        let earlier = Vec::from_iter(earlier.map(|(key, _)| key));
        let sizes = Vec::from_iter(of_collection(&self.entries).map(|(.., value)| value.len()));
        let file = fingerprint(&(earlier, sizes));
        let mut import = ImportProgress::finished(collection, file);
        of_collection(&self.entries).for_each(|(_, number, _)| import.set_stored(number, false));
        of_collection(batch).for_each(|(_, number, _)| import.set_stored(number, true));
        import
    }
}

/// The collection's id, the number and the value of each part.
fn parts_in(entries: &[KeyValue]) -> impl Iterator<Item = (u64, usize, &String)> {
    entries.iter().filter_map(|(key, value)| {
        keys::read_part(key).map(|(collection, number)| (collection, number, value))
    })
}
