//! Every stored value is JSON inside `{"version":2,"data":…}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The version of the format that this release writes, and the newest that it reads.
pub const VERSION: u32 = 2;

/// A key and its stored value.
pub type KeyValue = (String, String);

/// Entries pass through the page's thread in batches that end once they have this many bytes.
pub const BATCH_BYTES: usize = 1 << 20;

/// As many of the first `entries` as fit in one batch.
pub fn first_batch(entries: impl Iterator<Item = KeyValue>) -> Vec<KeyValue> {
    let mut bytes = 0;
    let has_room = |(_, value): &KeyValue| {
        let had_room = bytes < BATCH_BYTES;
        bytes += value.len();
        had_room
    };
    entries.take_while(has_room).collect()
}

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

/// Why a stored value cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// A type that may be written to storage: a plain value, or one of this crate's stored types. Working
/// types do not implement it, so none can be stored by mistake.
pub trait StoredForm {}

impl StoredForm for bool {}
impl StoredForm for u32 {}
impl StoredForm for usize {}
impl StoredForm for String {}

/// The value as JSON, in its envelope.
pub fn to_stored(value: &(impl StoredForm + Serialize)) -> String {
    format!(r#"{{"version":{VERSION},"data":{}}}"#, to_json(value))
}

/// The inverse of [`to_stored`], for a type whose form is the same in every version.
pub fn from_stored<T: StoredForm + DeserializeOwned>(value: &str) -> Result<T, Unreadable> {
    parse(open(value)?.1)
}

/// The version, and the JSON inside.
pub fn open(value: &str) -> Result<(u32, &str), Unreadable> {
    match serde_json::from_str(value) {
        Ok(Envelope { version, .. }) if version > VERSION => Err(Unreadable::Newer),
        Ok(Envelope { version, data: Some(data) }) => Ok((version, data.get())),
        _ => Err(Unreadable::Damaged),
    }
}

pub fn parse<T: StoredForm + DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    serde_json::from_str(json).map_err(|_| Unreadable::Damaged)
}
