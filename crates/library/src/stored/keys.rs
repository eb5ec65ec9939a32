//! The names under which things are stored.

use crate::CollectionPart;
use crate::stored::fingerprint;
use crossflip_core::GameKind;

/// Begins the name of every database and the full key of every entry in `localStorage`. It sets
/// them apart, since all pages on `file://`, or on one host, may share the storage.
pub const ROOT: &str = "crossflip";

// These full keys belong to no profile. Every other key in `localStorage` follows the
// `key_prefix` of one.
/// Followed by the id of a profile.
pub const PROFILES: &str = "crossflip-profiles.";
/// The id of the profile that was chosen last.
pub const LAST_PROFILE: &str = "crossflip-profiles.last";
/// In `sessionStorage`: the id of the profile that this tab uses.
pub const TAB_PROFILE: &str = "crossflip-profiles.tab";

/// Only in a backup: the name of the profile that it was saved from.
pub const OWNER: &str = "v2.owner";

// The prefixes of the database's keys. Keys with one prefix are a family. Version 1 had most of
// these in `localStorage`.
pub const GAME: &str = "game.";
pub const REVIEW: &str = "review.";
pub const RESULT: &str = "result.";
pub const PUZZLE: &str = "puzzle.";
pub const LESSON: &str = "lesson.";
pub const DAILY: &str = "daily.";
pub const LINE: &str = "line.";
pub const PLAYER: &str = "player.";
pub const COLLECTION: &str = "collection.";
/// Sorts before [`COLLECTION`], so a backup that is saved during an import never claims more
/// parts than it has.
pub const IMPORT: &str = "collection-import.";
pub const MERGE: &str = "merge.";
pub const UNREADABLE: &str = "unreadable.";

/// The families whose loss a person would notice.
pub const PROGRESS: [&str; 8] = [GAME, RESULT, PUZZLE, LESSON, DAILY, LINE, PLAYER, COLLECTION];

// Single values in the database. A backup leaves out every key that begins with `revision`.
/// Changes with every write of a game, so that a tab notices when its index is out of date.
pub const REVISION: &str = "revision";
/// The same for the collections.
pub const COLLECTIONS_REVISION: &str = "revision.collections";
/// Written once, so that a tab notices when the database is no longer the same one.
pub const CREATED: &str = "revision.created";

/// Marks an entry in `localStorage` that the database has yet to commit: `pending.TAB.KEY`.
pub const PENDING: &str = "pending.";

// Single values in `localStorage`. A tab of version 1 may still be open and writing its own.
pub const SETTINGS: &str = "v2.settings";
pub const OLD_SETTINGS: &str = "settings";
pub const UNSAVED_GAMES: &str = "v2.unsaved";
/// Written once the first lesson has been offered.
pub const WELCOMED: &str = "v2.welcomed";
/// Tells other tabs that the database was changed without a `pending.` entry, as by a deletion.
pub const CHANGED: &str = "v2.changed";
/// Written once the person has been told that the browser may delete the storage.
pub const ADVISED: &str = "v2.advised";
/// A copy of [`CREATED`], so that a later visit also notices when the database is gone.
pub const KNOWN_DATABASE: &str = "v2.database";
/// Holds the [`ReviewAllLease`](crate::ReviewAllLease) while *Review all* is under way.
pub const REVIEWING: &str = "v2.reviewing";
const TABLE: &str = "v2.table.";
const OLD_TABLE: &str = "table.";

// Earlier releases wrote these to `localStorage`. They are moved to the library.
pub const STUDIED: &str = "v2.studied";
/// Followed by the id of a collection whose import did not finish.
pub const UNFINISHED: &str = "v2.unfinished.";

/// The key of the entry with this id in a family.
pub fn of(family: &str, id: u64) -> String {
    format!("{family}{id:016x}")
}

/// One part of the collection with this id.
pub fn part(collection: u64, number: usize) -> String {
    format!("{}.{number:02}", of(COLLECTION, collection))
}

/// The inverse of [`part`].
pub fn read_part(key: &str) -> Option<(u64, usize)> {
    let (collection, number) = key.strip_prefix(COLLECTION)?.split_once('.')?;
    let number = number.parse().ok().filter(|&number| number < CollectionPart::COUNT)?;
    Some((u64::from_str_radix(collection, 16).ok()?, number))
}

/// The family of all imports into the collection with this id.
pub fn imports(collection: u64) -> String {
    format!("{}.", of(IMPORT, collection))
}

fn game_name(game: GameKind) -> &'static str {
    match game {
        GameKind::Othello => "othello",
        GameKind::TicTacToe => "tictactoe",
        GameKind::Othello6 => "othello6",
        GameKind::Anti => "anti",
        GameKind::Cube => "cube",
    }
}

pub fn table(game: GameKind) -> String {
    format!("{TABLE}{}", game_name(game))
}

pub fn old_table(game: GameKind) -> String {
    format!("{OLD_TABLE}{}", game_name(game))
}

pub fn is_table(key: &str) -> bool {
    key.starts_with(TABLE) || key.starts_with(OLD_TABLE)
}

/// A `+` is added to the key for as long as the value under it is unreadable.
pub fn is_settings(key: &str) -> bool {
    [SETTINGS, OLD_SETTINGS].contains(&key.trim_end_matches('+'))
}

/// Whether it is a key of version 2 that this release migrates and no longer writes.
pub fn is_retired(key: &str) -> bool {
    key == STUDIED || key.starts_with(UNFINISHED)
}

/// Whether an entry of `localStorage` is only about this browser, and is no part of the progress.
pub fn is_housekeeping(key: &str) -> bool {
    [UNSAVED_GAMES, CHANGED, WELCOMED, ADVISED, KNOWN_DATABASE, REVIEWING, OWNER].contains(&key)
}

/// Whether an entry of `localStorage` is to be moved to the library.
pub fn is_outgoing(key: &str) -> bool {
    is_retired(key)
        || [PENDING, GAME, RESULT, PUZZLE, OLD_TABLE].iter().any(|family| key.starts_with(family))
}

/// The key under which an unreadable value is kept, so that it does not replace a readable one.
pub fn aside(key: &str, value: &str) -> String {
    format!("{}.{}", of(UNREADABLE, fingerprint(&value)), bare(key))
}

/// The key without the prefix that marks it as pending or unreadable.
pub fn bare(key: &str) -> &str {
    let marked = key.strip_prefix(PENDING).or(key.strip_prefix(UNREADABLE));
    marked.and_then(|rest| rest.split_once('.')).map_or(key, |(_, key)| key)
}
