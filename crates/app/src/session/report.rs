//! What the session has to tell a person.

use crossflip_library::{Change, EntryKind, GameId, Unreadable};

#[derive(Clone, Debug, PartialEq)]
pub enum SessionNews {
    Unreadable(Unreadable),
    StorageBlocked,
    StorageFull,
    /// The browser has refused a change to the list of profiles.
    ProfileNotSaved,
    /// Games could not be committed. It is said once, since every later move fails in the same way.
    LibraryUnavailable,
    /// Both of those: no new move outlasts the tab.
    NothingSaved,
    /// The database has been deleted since this tab opened.
    LibraryDeleted,
    /// A change is committed: to these games, at this time.
    Changed(Change, Vec<GameId>, u64),
    ChangeFailed,
    /// A change was not made, because its game or its name is there already.
    Duplicate(Change),
    CollectionMissing,
    /// A backup is committed, and brought this many new things.
    Merged(usize),
    /// The same, but so many entries of each kind could not be read.
    MergedInPart(usize, Vec<(EntryKind, usize)>),
    MergeFailed,
    /// A file is in a collection. Of its games, `added` were new there.
    Imported {
        added: usize,
        total: usize,
    },
    ImportFailed,
    /// A single game that was pasted, typed or opened from a file is in My games.
    GameImported,
    AllReviewed,
    ReviewsFailed,
    BackupSaved,
    /// A backup is saved, but the library could not be read to its end.
    BackupPartial,
    /// A backup is saved, but without what was in the database that was deleted.
    BackupAfterDeletion,
}
