//! The way to the library. An entry is first written to `localStorage`, which takes effect at once,
//! and is removed from there only when the library has committed it. Closing the tab at any moment
//! therefore loses nothing: the next tab finds the entry and sends it again.
//!
//! What earlier releases stored there takes the same way, which is all that migrating it needs.

use super::local::LocalStorage;
use crossflip_library::{
    Deletions, DropUncommitted, Entry, GameId, KeyValue, StoreEntries, StoreReport, Timestamp,
    keys, studied,
};
use std::collections::BTreeSet;

/// How many entries go in one transaction.
const BATCH: usize = 200;

pub struct Outbox {
    /// Is part of this tab's keys, so that no tab overwrites another's.
    tab: u32,
    waiting: BTreeSet<String>,
    /// The notes that are still being typed.
    held: BTreeSet<String>,
    /// Entries of tabs that are open, which remove them themselves.
    foreign: BTreeSet<String>,
    /// These are tried again once the library has committed something else.
    refused: BTreeSet<String>,
    /// Whether another tab has removed one of those, which the librarian still lists.
    is_librarian_outdated: bool,
    sending: Option<Sending>,
}

enum Sending {
    /// Has the librarian drop the entries that it could not commit.
    Drop,
    Entries(StoreEntries),
}

impl Sending {
    fn entries(entries: Vec<KeyValue>, now: Timestamp) -> Self {
        Self::Entries(StoreEntries { entries, deletions: Deletions::Honoured, now })
    }
}

fn merge_into(store: &mut LocalStorage, key: &str, mut entry: Entry) {
    if let Some(earlier) = store.get(key).and_then(|value| Entry::read(key, value)) {
        entry.merge(&earlier, Deletions::Honoured);
    }
    store.set(key, entry.to_stored());
}

impl Outbox {
    pub fn new(tab: u32, store: &LocalStorage, now: Timestamp) -> Self {
        let left = store.entries().map(|(key, _)| key).filter(|key| keys::is_outgoing(key));
        Self {
            tab,
            held: BTreeSet::new(),
            waiting: left.map(str::to_owned).collect(),
            foreign: BTreeSet::new(),
            refused: BTreeSet::new(),
            is_librarian_outdated: false,
            // Storing nothing shows at the start whether anything can be stored.
            sending: Some(Sending::entries(Vec::new(), now)),
        }
    }

    pub fn post(&mut self, store: &mut LocalStorage, entry: Entry) {
        let key = self.key_for(&entry, store);
        merge_into(store, &key, entry);
        self.waiting.insert(key);
    }

    /// Writes a copy of a game that has little but one note, and does not send it yet. It has a key
    /// of its own, so that it is never merged here with the whole game.
    pub fn hold_note(&mut self, store: &mut LocalStorage, note: Entry) {
        let key = format!("{}{:08x}note.{}", keys::PENDING, self.tab, note.key());
        merge_into(store, &key, note);
        self.held.insert(key);
    }

    pub fn release_notes(&mut self) {
        self.waiting.append(&mut self.held);
    }

    /// While the library refuses entries, each visit would otherwise add a copy of the same game.
    fn key_for(&self, entry: &Entry, store: &LocalStorage) -> String {
        let name = entry.key();
        let is_left_copy = |key: &&String| {
            key.starts_with(keys::PENDING)
                && keys::bare(key) == name
                && !self.foreign.contains(*key)
                && store.get(key).and_then(|value| Entry::read(key, value)).is_some()
        };
        let own = || format!("{}{:08x}.{name}", keys::PENDING, self.tab);
        self.refused.iter().find(is_left_copy).cloned().unwrap_or_else(own)
    }

    /// Removes the waiting copies of destroyed games, which would bring them back: those that
    /// closed tabs have left, those that the library had no room for, and notes that are held.
    pub fn discard(&self, store: &mut LocalStorage, destroyed: &[GameId]) {
        if let Some(rest) = store.get(keys::STUDIED).and_then(|it| studied::without(it, destroyed))
        {
            store.set(keys::STUDIED, rest);
        }
        for key in self.foreign.union(&self.refused).chain(&self.held) {
            let id = store.get(key).and_then(|value| match Entry::read(key, value)? {
                Entry::Game(game) => Some(game.id()),
                Entry::Review(id, _) => Some(id),
                _ => None,
            });
            if id.is_some_and(|id| destroyed.contains(&id)) && !self.waiting.contains(key) {
                store.remove(key);
            }
        }
    }

    /// Sends again what the library has refused, since it may have room by now.
    pub fn retry(&mut self) {
        self.waiting.append(&mut self.refused);
    }

    /// Another tab has written an entry, or removed it.
    pub fn on_storage_event(&mut self, key: &str, is_present: bool) {
        if !is_present {
            self.foreign.remove(key);
            self.is_librarian_outdated |= self.refused.remove(key);
            return;
        }
        // That tab may close before it has sent it.
        self.waiting.insert(key.to_owned());
        if key.starts_with(keys::PENDING) {
            self.foreign.insert(key.to_owned());
        }
    }

    /// Whether the library has answered for every entry.
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.sending.is_none()
    }

    /// Whether what an earlier release stored may still be filling `localStorage`.
    pub fn is_migrating(&self) -> bool {
        self.waiting.iter().any(|key| !key.starts_with(keys::PENDING))
    }

    /// Chooses the next request, unless one is under way.
    pub fn send_next(&mut self, store: &LocalStorage, now: Timestamp) {
        if self.sending.is_none() && std::mem::take(&mut self.is_librarian_outdated) {
            self.sending = Some(Sending::Drop);
            self.retry();
        }
        if self.sending.is_none() {
            let keys = std::iter::from_fn(|| self.waiting.pop_first());
            let entries =
                keys.filter_map(|key| store.get(&key).map(|value| (key, value.to_owned())));
            let entries: Vec<_> = entries.take(BATCH).collect();
            self.sending = (!entries.is_empty()).then(|| Sending::entries(entries, now));
        }
    }

    pub fn drop_request(&self) -> Option<DropUncommitted> {
        matches!(self.sending, Some(Sending::Drop)).then_some(DropUncommitted)
    }

    pub fn store_request(&self) -> Option<StoreEntries> {
        if let Some(Sending::Entries(request)) = &self.sending {
            Some(request.clone())
        } else {
            None
        }
    }

    /// Ends the request: `stored` is `None` unless it was committed.
    pub fn settle(&mut self, store: &mut LocalStorage, stored: Option<&StoreReport>) {
        let Some(Sending::Entries(StoreEntries { entries, .. })) = self.sending.take() else {
            return;
        };
        let Some(stored) = stored else {
            self.refused.extend(entries.into_iter().map(|(key, _)| key));
            return;
        };
        let mut has_made_room = false;
        for (key, sent) in entries {
            let must_stay = self.foreign.contains(&key) || stored.unreadable.contains(&key);
            if !must_stay && store.get(&key) == Some(&sent) {
                store.remove(&key);
                has_made_room |= !key.starts_with(keys::PENDING);
            }
        }
        if has_made_room {
            store.write_again();
        }
        self.retry();
    }
}
