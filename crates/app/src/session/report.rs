//! What the session has to tell a person.

use crate::library::Change;
use crate::model::GameId;
use crate::saved::Unreadable;

#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Unreadable(Unreadable),
    StorageBlocked,
    StorageFull,
    /// Games could not be committed. It is said once, since every later move fails in the same way.
    LibraryUnavailable,
    /// Both of those: no new move outlasts the tab.
    NothingSaved,
    /// A change is committed: to these games, at this time.
    Changed(Change, Vec<GameId>, u64),
    /// Something that the person asked for could not be done.
    Failed,
    /// A backup is committed, and brought this many new things.
    Merged(usize),
    MergeFailed,
    /// A file is in a collection. Of its games, `added` were new there.
    Kept {
        added: usize,
        total: usize,
    },
    KeepFailed,
    AllReviewed,
    ReviewsFailed,
    BackupSaved,
    /// A backup is saved, but the library could not be read to its end.
    BackupPartial,
}
