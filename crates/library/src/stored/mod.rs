//! The stored form of everything, and the migration from earlier forms. docs/storage.md has the map.

mod backup;
mod entry;
mod envelope;
mod game;
mod hash;
pub mod keys;
mod kind;
mod packed;
mod review;
mod review_all_lease;
mod settings;
pub mod studied;
mod table;
mod v1;

pub use backup::{BackupWriter, Decode, is_backup, read_backup};
pub use entry::{Entry, IncomingEntry, read_facts};
pub use envelope::{
    BATCH_BYTES, KeyValue, Unreadable, first_batch, from_stored, to_json, to_stored,
};
pub use hash::fingerprint;
pub use kind::EntryKind;

pub use table::{read_table, table_to_stored};
