//! A copy of our part of `localStorage`, seen from one profile.

use crate::host::Effect;
use crossflip_library::{ProfileId, ProfileList, Unreadable, keys};
use std::collections::{BTreeMap, BTreeSet};

/// A single value, and the key that it is saved under.
pub struct Slot<T> {
    pub key: String,
    pub value: Option<T>,
    /// Why there is no value, if something is stored.
    pub trouble: Option<Unreadable>,
}

/// It holds the entries of all profiles, so that a switch needs no reading, and keeps even what the
/// browser had no room for. A `key` is one of the present profile's, unless it is called full.
#[derive(Default)]
pub struct LocalStorage {
    /// By full key.
    entries: BTreeMap<String, String>,
    /// Makes a key of the profile's a full one.
    prefix: String,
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
        store.seen_from(ProfileId::FIRST)
    }

    pub fn seen_from(self, profile: ProfileId) -> Self {
        Self { prefix: profile.key_prefix(), written: BTreeSet::new(), ..self }
    }

    pub fn is_added_profile(&self) -> bool {
        self.prefix != ProfileId::FIRST.key_prefix()
    }

    pub fn is_blocked(&self) -> bool {
        self.is_blocked
    }

    /// Takes note of what the browser holds under `full_key`. Returns the key if it is this profile's.
    pub fn mirror<'a>(&mut self, full_key: &'a str, value: Option<String>) -> Option<&'a str> {
        match value.filter(|_| full_key.starts_with(keys::ROOT)) {
            Some(value) => self.entries.insert(full_key.to_owned(), value),
            None => self.entries.remove(full_key),
        };
        let key = full_key.strip_prefix(&self.prefix)?;
        self.written.remove(key);
        Some(key)
    }

    /// What the browser holds otherwise than this copy, by full key.
    pub fn differences(&self, stored: Vec<(String, String)>) -> Vec<(String, Option<String>)> {
        let gone = self.entries.keys().filter(|key| !stored.iter().any(|(other, _)| other == *key));
        let mut differences = Vec::from_iter(gone.map(|key| (key.clone(), None)));
        let is_news = |(key, value): &(String, String)| self.entries.get(key) != Some(value);
        differences
            .extend(stored.into_iter().filter(is_news).map(|(key, value)| (key, Some(value))));
        differences
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries.get(&self.full(key)).map(String::as_str)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        let entries = self.entries.iter();
        entries.filter_map(|(key, value)| Some((key.strip_prefix(&self.prefix)?, value.as_str())))
    }

    pub fn profiles(&self) -> ProfileList {
        ProfileList::read(self.entries.iter().map(|(key, value)| (key.as_str(), value.as_str())))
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
            self.write(self.full(key), Some(value));
            self.written.insert(key.to_owned());
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.write(self.full(key), None);
    }

    /// Removes every entry of a profile.
    pub fn erase(&mut self, profile: ProfileId) {
        let prefix = profile.key_prefix();
        let keys = self.entries.keys().filter(|key| key.starts_with(&prefix));
        Vec::from_iter(keys.cloned()).into_iter().for_each(|key| self.write(key, None));
    }

    /// Writes this tab's values again, as the browser may have had no room for them before.
    pub fn write_again(&mut self) {
        for key in self.written.clone() {
            if let Some(value) = self.entries.remove(&self.full(&key)) {
                self.set(&key, value);
            }
        }
    }

    pub fn take_writes(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.writes)
    }

    pub fn write(&mut self, full_key: String, value: Option<String>) {
        self.mirror(&full_key, value.clone());
        if !self.is_blocked {
            self.writes.push(Effect::Store { key: full_key, value });
        }
    }

    fn full(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }
}
