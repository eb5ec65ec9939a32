//! Keys and values as they are stored, backups, and migrations. docs/storage.md describes the
//! format.

mod backup;
mod entry;
mod entry_kind;
mod envelope;
mod forms;
mod hash;
pub mod keys;
pub mod studied;
mod v1;

pub use backup::{BackupWriter, Decode, backup_owner, is_backup, read_backup};
pub use entry::{Entry, IncomingEntry};
pub use entry_kind::EntryKind;
pub use envelope::{
    BATCH_BYTES, KeyValue, StoredForm, Unreadable, first_batch, from_stored, to_stored,
};
pub use forms::built_player::built_player_id;
pub use forms::collection::{StoredImport, StoredPart};
pub use forms::game::read_facts;
pub use forms::players::record_id;
pub use forms::table::{read_table, table_to_stored};
pub use hash::fingerprint;
