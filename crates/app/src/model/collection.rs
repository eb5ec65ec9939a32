//! Collections as the library keeps them: by name, and in parts.

use super::hash::fingerprint;
use crossflip_explorer::Collection;
use crossflip_records::Record;
use serde::{Deserialize, Serialize};

/// Some games of a collection. A game's moves decide its part, so a part alone can tell which games
/// are new to it, and two copies of one merge like any other entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    pub number: u8,
    pub games: Collection,
}

impl Part {
    /// How many a collection can have. Stored keys depend on it.
    pub const COUNT: usize = 64;

    /// The number of the part that a game belongs in.
    pub fn of(record: &Record) -> usize {
        // The hash's low bits depend on the low bits of each letter alone.
        (fingerprint(&record.history.transcript()) >> 32) as usize % Self::COUNT
    }
}

/// The same for all ways to type a collection's name.
pub fn collection_id(name: &str) -> u64 {
    fingerprint(&name.trim().to_lowercase())
}
