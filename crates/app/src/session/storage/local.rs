//! A copy of our part of `localStorage`.

use crate::host::Effect;
use crossflip_library::Unreadable;
use std::collections::{BTreeMap, BTreeSet};

/// Sets our keys apart: every page on `file://`, or on one host, may share the storage.
const PREFIX: &str = "crossflip.";

/// A single value, and the key that it is saved under.
pub struct Slot<T> {
    pub key: String,
    pub value: Option<T>,
    /// Why there is no value, if something is stored.
    pub trouble: Option<Unreadable>,
}

#[derive(Default)]
pub struct LocalStorage {
    entries: BTreeMap<String, String>,
    /// The keys whose values are this tab's.
    written: BTreeSet<String>,
    writes: Vec<Effect>,
    is_blocked: bool,
}

impl LocalStorage {
    pub fn new(stored: Option<Vec<(String, String)>>) -> Self {
        let mut store = Self { is_blocked: stored.is_none(), ..Self::default() };
        for (key, value) in stored.into_iter().flatten() {
            store.mirror(&key, Some(value));
        }
        store
    }

    pub fn is_blocked(&self) -> bool {
        self.is_blocked
    }

    /// Takes note of what the browser holds under the full `key`. Returns our name for it.
    pub fn mirror<'a>(&mut self, key: &'a str, value: Option<String>) -> Option<&'a str> {
        let key = key.strip_prefix(PREFIX)?;
        self.written.remove(key);
        match value {
            Some(value) => self.entries.insert(key.to_owned(), value),
            None => self.entries.remove(key),
        };
        Some(key)
    }

    /// What the browser holds otherwise than this copy, by full key.
    pub fn differences(&self, stored: Vec<(String, String)>) -> Vec<(String, Option<String>)> {
        let known = self.entries.keys().map(|key| format!("{PREFIX}{key}"));
        let gone = known.filter(|key| !stored.iter().any(|(other, _)| other == key));
        let mut differences = Vec::from_iter(gone.map(|key| (key, None)));
        let is_news = |(key, value): &(String, String)| {
            key.strip_prefix(PREFIX).and_then(|key| self.get(key)) != Some(value)
        };
        differences
            .extend(stored.into_iter().filter(is_news).map(|(key, value)| (key, Some(value))));
        differences
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries.get(key).map(String::as_str)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, &String)> {
        self.entries.iter()
    }

    /// An unreadable entry is left as it is: a `+` is added to the key until one is readable or free.
    pub fn slot<T>(&self, key: &str, read: impl Fn(&str) -> Result<T, Unreadable>) -> Slot<T> {
        let mut slot = Slot { key: key.to_owned(), value: None, trouble: None };
        while let Some(stored) = self.get(&slot.key) {
            match read(stored) {
                Ok(value) => return Slot { value: Some(value), trouble: None, ..slot },
                Err(trouble) => slot.trouble = Some(trouble),
            }
            slot.key.push('+');
        }
        slot
    }

    pub fn set(&mut self, key: &str, value: String) {
        if self.get(key) != Some(&value) {
            self.write(key, Some(value));
            self.written.insert(key.to_owned());
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.write(key, None);
    }

    /// Writes this tab's values again, as the browser may have had no room for them before.
    pub fn write_again(&mut self) {
        for key in self.written.clone() {
            if let Some(value) = self.entries.remove(&key) {
                self.set(&key, value);
            }
        }
    }

    pub fn take_writes(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.writes)
    }

    fn write(&mut self, key: &str, value: Option<String>) {
        let key = format!("{PREFIX}{key}");
        self.mirror(&key, value.clone());
        if !self.is_blocked {
            self.writes.push(Effect::Store { key, value });
        }
    }
}
