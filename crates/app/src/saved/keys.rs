//! The names under which things are stored.

use crate::model::{fingerprint, game_name};
use crossflip_core::GameKind;

// The families of the library. Version 1 had most of them in `localStorage`.
pub const GAME: &str = "game.";
pub const REVIEW: &str = "review.";
pub const RESULT: &str = "result.";
pub const PUZZLE: &str = "puzzle.";
pub const LESSON: &str = "lesson.";
pub const LINE: &str = "line.";
pub const PLAYER: &str = "player.";
pub const COLLECTION: &str = "collection.";
pub const UNREADABLE: &str = "unreadable.";

/// An entry on its way to the library: this, the tab's name and a dot come before its key.
pub const PENDING: &str = "pending.";

// Single values in `localStorage`. A tab of version 1 may still be open and writing its own.
pub const SETTINGS: &str = "v2.settings";
pub const OLD_SETTINGS: &str = "settings";
pub const STUDIED: &str = "v2.studied";
pub const UNSAVED_GAMES: &str = "v2.unsaved";
/// Written once the first lesson has been offered.
pub const WELCOMED: &str = "v2.welcomed";
/// Written after the library has been changed by another way than `pending.`, for other tabs to hear.
pub const CHANGED: &str = "v2.changed";
/// With a collection's id, it stands from when a file begins to be added until all of it is.
pub const UNFINISHED: &str = "v2.unfinished.";
/// Stands for as long as all games of a source are being reviewed.
pub const REVIEWING: &str = "v2.reviewing";
const TABLE: &str = "v2.table.";
const OLD_TABLE: &str = "table.";

pub fn of(family: &str, id: u64) -> String {
    format!("{family}{id:016x}")
}

/// One part of the collection with this id.
pub fn part(collection: u64, number: usize) -> String {
    format!("{}.{number:02}", of(COLLECTION, collection))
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

pub fn is_settings(key: &str) -> bool {
    [SETTINGS, OLD_SETTINGS].contains(&key.trim_end_matches('+'))
}

/// Whether an entry of `localStorage` is to be moved to the library.
pub fn is_outgoing(key: &str) -> bool {
    [PENDING, GAME, RESULT, PUZZLE, OLD_TABLE].iter().any(|family| key.starts_with(family))
}

/// Where an entry is kept that cannot be read, without displacing one that can.
pub fn aside(key: &str, value: &str) -> String {
    format!("{}.{}", of(UNREADABLE, fingerprint(&value)), bare(key))
}

/// The key without what marks it as pending or as set aside.
pub fn bare(key: &str) -> &str {
    let marked = key.strip_prefix(PENDING).or(key.strip_prefix(UNREADABLE));
    marked.and_then(|rest| rest.split_once('.')).map_or(key, |(_, key)| key)
}
