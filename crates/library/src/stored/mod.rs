//! The stored form of everything, and the migration from earlier forms. docs/storage.md has the map.

mod backup;
mod entry;
mod envelope;
mod forms;
mod hash;
pub mod keys;
mod kind;
pub mod studied;
mod v1;

pub use backup::{BackupWriter, Decode, is_backup, read_backup};
pub use entry::{Entry, IncomingEntry};
pub use envelope::{
    BATCH_BYTES, KeyValue, StoredForm, Unreadable, first_batch, from_stored, to_stored,
};
pub use forms::built_player::built_player_id;
pub use forms::collection::{StoredImport, StoredPart};
pub use forms::game::read_facts;
pub use forms::players::record_id;
pub use forms::table::{read_table, table_to_stored};
pub use hash::fingerprint;
pub use kind::EntryKind;
