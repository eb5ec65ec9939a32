//! What the tabs of one browser share: `localStorage`, the databases and the time.

use crossflip_library::{Database, ProfileId};
use std::cell::{Cell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::ops::Bound::Excluded;
use std::rc::Rc;

pub type Storage = BTreeMap<String, String>;

/// A write to `localStorage`, which the other tabs hear of.
#[derive(Clone)]
pub struct Change {
    pub tab: u64,
    pub key: String,
    pub value: Option<String>,
}

#[derive(Clone, Default)]
pub struct Profile {
    pub storage: RefCell<Storage>,
    pub changes: RefCell<Vec<Change>>,
    /// That of the first person's profile.
    pub database: RefCell<Storage>,
    pub other_databases: RefCell<BTreeMap<ProfileId, Storage>>,
    /// Neither `localStorage` nor the database exists.
    pub is_blocked: Cell<bool>,
    pub is_database_lost: Cell<bool>,
    pub is_storage_full: Cell<bool>,
    /// Only transactions that write nothing commit.
    pub is_database_full: Cell<bool>,
    /// How many more transactions commit, if not all.
    pub commits_left: Cell<Option<u32>>,
    pub ticks: Cell<u64>,
}

impl Profile {
    pub fn with(storage: Storage) -> Rc<Self> {
        Rc::new(Self { storage: storage.into(), ..Self::default() })
    }

    /// Milliseconds since 1970, later at each call.
    pub fn now(&self) -> u64 {
        1_800_000_000_000 + self.ticks.replace(self.ticks.get() + 1)
    }

    pub fn database_of(&self, owner: ProfileId) -> RefMut<'_, Storage> {
        match owner {
            ProfileId::FIRST => self.database.borrow_mut(),
            _ => {
                RefMut::map(self.other_databases.borrow_mut(), |all| all.entry(owner).or_default())
            }
        }
    }

    /// Returns whether there was room.
    pub fn write(&self, change: Change) -> bool {
        let mut storage = self.storage.borrow_mut();
        match &change.value {
            Some(_) if self.is_storage_full.get() => return false,
            Some(value) => storage.insert(change.key.clone(), value.clone()),
            None => storage.remove(&change.key),
        };
        self.changes.borrow_mut().push(change);
        true
    }
}

/// One person's database in a browser.
pub struct Connection<'a>(pub &'a Profile, pub ProfileId);

impl Database for Connection<'_> {
    async fn scan(&self, after: &str, before: &str, limit: u32) -> Option<Vec<(String, String)>> {
        let database = self.0.database_of(self.1);
        let entries = database.range::<str, _>((Excluded(after), Excluded(before)));
        Some(
            entries.take(limit as usize).map(|(key, value)| (key.clone(), value.clone())).collect(),
        )
    }

    async fn get(&self, keys: &[String]) -> Option<Vec<Option<String>>> {
        Some(keys.iter().map(|key| self.0.database_of(self.1).get(key).cloned()).collect())
    }

    async fn update(
        &self,
        keys: &[String],
        change: impl FnOnce(Vec<Option<String>>) -> Vec<(String, Option<String>)>,
    ) -> Option<()> {
        let entries = change(self.get(keys).await?);
        if self.0.is_database_full.get() && entries.iter().any(|(_, value)| value.is_some()) {
            return None;
        }
        if let Some(left) = self.0.commits_left.get() {
            self.0.commits_left.set(Some(left.checked_sub(1)?));
        }
        let mut database = self.0.database_of(self.1);
        for (key, value) in entries {
            match value {
                Some(value) => database.insert(key, value),
                None => database.remove(&key),
            };
        }
        Some(())
    }
}
