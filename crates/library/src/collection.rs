//! The pieces in which a collection of games is stored and imported.

use crate::stored::fingerprint;
use crossflip_explorer::Collection;
use crossflip_records::Record;
use serde::{Deserialize, Serialize};

/// The most characters in the name of a collection.
pub const LONGEST_COLLECTION_NAME: usize = 60;

/// One of the parts that a collection is stored in. A game's moves decide its part, so duplicates
/// are always in the same part, and each part can be merged without reading the others.
#[derive(Clone, Debug, PartialEq)]
pub struct CollectionPart {
    /// The name of the collection.
    pub name: String,
    pub number: u8,
    pub games: Collection,
}

impl CollectionPart {
    /// The number of parts. Stored keys depend on it.
    pub const COUNT: usize = 64;

    /// The number of the part that a game belongs in.
    pub fn of(record: &Record) -> usize {
        // The hash's low bits depend on the low bits of each letter alone.
        (fingerprint(&record.history.transcript()) >> 32) as usize % Self::COUNT
    }
}

/// How much of one file has reached a collection. It is written with each batch of parts. A
/// finished one is kept, so that merging an older backup cannot make the import unfinished again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportProgress {
    pub collection: u64,
    /// A hash of the file's games.
    pub file: u64,
    /// One bit for each part that has been stored.
    pub(crate) parts: u64,
}

const _: () = assert!(CollectionPart::COUNT == u64::BITS as usize);

impl ImportProgress {
    /// The file of an import that was migrated from `v2.unfinished.ID`, which did not identify it.
    pub const UNKNOWN_FILE: u64 = 0;

    pub fn begun(collection: u64, file: u64) -> Self {
        Self { collection, file, parts: 0 }
    }

    pub fn finished(collection: u64, file: u64) -> Self {
        Self { collection, file, parts: u64::MAX }
    }

    pub fn is_finished(&self) -> bool {
        self.parts == u64::MAX
    }

    pub fn set_stored(&mut self, part: usize, is_stored: bool) {
        self.parts = self.parts & !(1 << part) | u64::from(is_stored) << part;
    }

    pub fn merge(&mut self, other: &Self) {
        self.parts |= other.parts;
    }
}

/// The same for all ways to type a collection's name.
pub fn collection_id(name: &str) -> u64 {
    fingerprint(&name.trim().to_lowercase())
}
