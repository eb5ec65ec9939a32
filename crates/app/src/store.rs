//! A copy of what is stored in the browser: versioned JSON entries under keys of their own.
//!
//! Whatever accumulates, such as results, has one entry each. Tabs then never rewrite each other's
//! entries, and merging a backup is a union.

use crate::event::Effect;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// Sets our keys apart: every page on `file://`, or on one host, may share the storage.
const PREFIX: &str = "crossflip.";

/// The version of the format that this release writes, and the newest that it reads.
pub const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Names a value by its content (FNV-1a of its JSON), the same in every release.
pub fn fingerprint(value: &impl Serialize) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    to_json(value).bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

pub fn seal(value: &impl Serialize) -> String {
    format!(r#"{{"version":{VERSION},"data":{}}}"#, to_json(value))
}

pub fn unseal<T: DeserializeOwned>(entry: &str) -> Result<T, Unreadable> {
    serde_json::from_str(contents(entry)?).map_err(|_| Unreadable::Damaged)
}

fn contents(entry: &str) -> Result<&str, Unreadable> {
    match serde_json::from_str(entry) {
        Ok(Envelope { version, .. }) if version > VERSION => Err(Unreadable::Newer),
        Ok(Envelope { data: Some(data), .. }) => Ok(data.get()),
        _ => Err(Unreadable::Damaged),
    }
}

#[derive(Default)]
pub struct Store {
    entries: BTreeMap<String, String>,
    writes: Vec<Effect>,
    deleted: Vec<(String, String)>,
    /// What was last written or read for each of the entries that are saved continually.
    pub slots: Vec<crate::saving::Slot>,
    /// Grows with every change.
    pub revision: u32,
    pub is_blocked: bool,
    pub is_known_full: bool,
}

impl Store {
    pub fn new(stored: Option<Vec<(String, String)>>) -> Self {
        let mut store = Self { is_blocked: stored.is_none(), ..Self::default() };
        for (key, value) in stored.into_iter().flatten() {
            store.mirror(&key, Some(value));
        }
        store
    }

    /// Takes note of what the browser holds under the full `key`.
    pub fn mirror(&mut self, key: &str, value: Option<String>) {
        let Some(key) = key.strip_prefix(PREFIX) else { return };
        self.revision += 1;
        match value {
            Some(value) => self.entries.insert(key.to_owned(), value),
            None => self.entries.remove(key),
        };
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries.get(key).map(String::as_str)
    }

    /// The entries whose keys begin with `family`, readable or not.
    pub fn entries<'a>(&'a self, family: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let entries = self.entries.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        entries.filter(move |(key, _)| key.starts_with(family))
    }

    /// The readable entries whose keys begin with `family`.
    pub fn all<'a, T: DeserializeOwned>(
        &'a self,
        family: &'a str,
    ) -> impl Iterator<Item = (&'a str, T)> {
        self.entries(family).filter_map(|(key, value)| Some((key, unseal(value).ok()?)))
    }

    pub fn set(&mut self, key: &str, value: Option<String>) {
        let key = format!("{PREFIX}{key}");
        self.mirror(&key, value.clone());
        if !self.is_blocked {
            self.writes.push(Effect::Store { key, value });
        }
    }

    /// Removes entries in a way that [`restore_deleted`](Self::restore_deleted) can take back.
    pub fn delete(&mut self, keys: Vec<String>) {
        self.deleted.clear();
        for key in keys {
            self.deleted.extend(self.get(&key).map(|value| (key.clone(), value.to_owned())));
            self.set(&key, None);
        }
    }

    pub fn restore_deleted(&mut self) {
        for (key, value) in std::mem::take(&mut self.deleted) {
            self.set(&key, Some(value));
        }
    }

    pub fn take_writes(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.writes)
    }
}
