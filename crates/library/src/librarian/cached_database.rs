//! The database, together with the writes that it could not commit and an index of the games.

use super::database::Database;
use crate::stored::{Entry, KeyValue, first_batch, keys, read_facts};
use crate::{Game, GameFacts, GameId};
use crossflip_core::GameKind;
use std::collections::BTreeMap;

/// Sorts after every key.
const LAST: &str = "\u{ffff}";

/// How many entries are read at a time.
const BATCH: u32 = 500;

pub type Values = BTreeMap<String, String>;
pub type Writes = Vec<(String, Option<String>)>;
pub type Index = BTreeMap<GameId, (GameKind, GameFacts)>;

#[derive(Clone, Copy, PartialEq)]
enum Commit {
    Wrote,
    OnlyDeleted,
}

#[derive(Default)]
pub struct CachedDatabase {
    /// Entries that the database refused. The page still has them in `localStorage`, and holding
    /// them here lets them be listed and opened.
    uncommitted: Values,
    /// Built when a list is first needed, with the revision that it was built from.
    index: Option<(Index, Option<u64>)>,
    /// The time of the latest request that writes. New revisions start from it, so that a revision
    /// that was deleted is never used again.
    pub now: u64,
}

pub fn game_keys(ids: &[GameId]) -> Vec<String> {
    ids.iter().map(|&id| keys::of(keys::GAME, id)).collect()
}

/// `None` if there is no revision, in which case nothing that was read earlier can be trusted.
fn revision_in(value: Option<String>) -> Option<u64> {
    value?.parse().ok()
}

fn update_index(index: &mut Index, key: &str, value: Option<&str>) {
    let id = key.strip_prefix(keys::GAME).and_then(|id| GameId::from_str_radix(id, 16).ok());
    match (id, value.and_then(read_facts)) {
        (Some(id), Some(facts)) => _ = index.insert(id, facts),
        (Some(id), None) => _ = index.remove(&id),
        (None, _) => {}
    }
}

impl CachedDatabase {
    pub async fn get(&self, database: &impl Database, keys: &[String]) -> Option<Values> {
        Some(self.with_uncommitted(keys, database.get(keys).await?))
    }

    pub fn uncommitted(&self, key: &str) -> Option<&String> {
        self.uncommitted.get(key)
    }

    pub fn drop_uncommitted(&mut self) {
        self.uncommitted.clear();
        self.index = None;
    }

    pub async fn keys(&self, database: &impl Database, family: &str) -> Option<Vec<String>> {
        let mut keys = Vec::new();
        self.for_each_entry(database, family, &mut |key, _| keys.push(key.to_owned())).await?;
        Some(keys)
    }

    /// The readable entries of some families.
    pub async fn entries(&self, database: &impl Database, families: &[&str]) -> Option<Vec<Entry>> {
        let mut entries = Vec::new();
        for family in families {
            let mut gather = |key: &str, value: &str| entries.extend(Entry::read(key, value));
            self.for_each_entry(database, family, &mut gather).await?;
        }
        Some(entries)
    }

    /// The first committed key of a family that comes after `after`.
    pub async fn first_key(
        &self,
        database: &impl Database,
        family: &str,
        after: &str,
    ) -> Option<Option<String>> {
        Some(database.scan(after, &format!("{family}{LAST}"), 1).await?.pop().map(|(key, _)| key))
    }

    /// Calls `visit` with each entry of a family.
    pub async fn for_each_entry(
        &self,
        database: &impl Database,
        family: &str,
        visit: &mut dyn FnMut(&str, &str),
    ) -> Option<()> {
        let (mut after, before) = (family.to_owned(), format!("{family}{LAST}"));
        loop {
            let batch = database.scan(&after, &before, BATCH).await?;
            let Some((last, _)) = batch.last() else { break };
            after.clone_from(last);
            let current = batch.iter().filter(|(key, _)| self.uncommitted(key).is_none());
            current.for_each(|(key, value)| visit(key, value));
        }
        let uncommitted = self.uncommitted.iter().filter(|(key, _)| key.starts_with(family));
        uncommitted.for_each(|(key, value)| visit(key, value));
        Some(())
    }

    /// The next committed entries that belong in a backup.
    pub async fn backup_batch_after(
        &self,
        database: &impl Database,
        after: &str,
    ) -> Option<Vec<KeyValue>> {
        let is_local = |key: &str| key.starts_with(keys::REVISION) || key.starts_with(keys::MERGE);
        let entries = database.scan(after, LAST, BATCH).await?.into_iter();
        Some(first_batch(entries.filter(|(key, _)| !is_local(key))))
    }

    /// Those of the games that can be read, in the same order.
    pub async fn games(&self, database: &impl Database, ids: &[GameId]) -> Option<Vec<Game>> {
        let keys = game_keys(ids);
        let values = self.get(database, &keys).await?;
        let read = |key: &String| Entry::read(key, values.get(key)?)?.into_game();
        Some(keys.iter().filter_map(read).collect())
    }

    pub async fn revision(&self, database: &impl Database, key: &str) -> Option<Option<u64>> {
        Some(revision_in(database.get(&[key.to_owned()]).await?.pop()?))
    }

    pub async fn delete(&mut self, database: &impl Database, keys: &[String]) -> Option<()> {
        let mut remove = |_| keys.iter().map(|key| (key.clone(), None)).collect();
        self.update(database, &[], &mut remove).await
    }

    /// Reads the values under `keys`, and commits the writes that `change` returns for them.
    ///
    /// A full database refuses any transaction that writes. So if `change` only deletes, the
    /// revisions are deleted with it, and written again afterwards if there is room.
    pub async fn update(
        &mut self,
        database: &impl Database,
        keys: &[String],
        change: &mut dyn FnMut(Values) -> Writes,
    ) -> Option<()> {
        if self.commit(database, keys, change).await? == Commit::OnlyDeleted {
            self.commit(database, &[], &mut |_| Writes::new()).await;
        }
        Some(())
    }

    async fn commit(
        &mut self,
        database: &impl Database,
        keys: &[String],
        change: &mut dyn FnMut(Values) -> Writes,
    ) -> Option<Commit> {
        let (mut writes, mut commit, mut before, mut after) =
            (Writes::new(), Commit::Wrote, None, None);
        let asked = [keys, &[keys::COLLECTIONS_REVISION.into(), keys::REVISION.into()]].concat();
        let now = self.now;
        let transaction = |mut values: Vec<Option<String>>| {
            before = revision_in(values.pop().flatten());
            let of_collections = revision_in(values.pop().flatten());
            let stored = keys.iter().cloned().zip(values);
            writes = change(stored.filter_map(|(key, value)| Some((key, value?))).collect());
            if !writes.is_empty() && writes.iter().all(|(_, value)| value.is_none()) {
                commit = Commit::OnlyDeleted;
            }
            let next = |revision: Option<u64>, families: &[&str]| {
                let is_outdated =
                    writes.iter().any(|(key, _)| families.iter().any(|it| key.starts_with(it)));
                let fresh = || revision.map_or(now, |it| now.max(it.saturating_add(1)));
                revision.filter(|_| !is_outdated).or((commit == Commit::Wrote).then(fresh))
            };
            after = next(before, &[keys::GAME]);
            let revisions = [
                (keys::REVISION, after),
                (
                    keys::COLLECTIONS_REVISION,
                    next(of_collections, &[keys::COLLECTION, keys::IMPORT]),
                ),
            ];
            let revisions = revisions
                .into_iter()
                .filter(|(_, revision)| commit == Commit::Wrote || revision.is_none())
                .map(|(key, revision)| (key.to_owned(), revision.map(|it| it.to_string())));
            writes.iter().cloned().chain(revisions).collect()
        };
        database.update(&asked, transaction).await?;
        self.index.take_if(|(_, indexed)| before.is_none() || *indexed != before);
        if let Some((_, indexed)) = &mut self.index {
            *indexed = after;
        }
        for (key, value) in writes {
            self.uncommitted.remove(&key);
            self.reindex(&key, value.as_deref());
        }
        Some(commit)
    }

    /// Serves `writes` from memory for as long as this librarian lives, because they could not be
    /// committed.
    pub fn hold_uncommitted(&mut self, writes: Writes) {
        for (key, value) in writes {
            self.reindex(&key, value.as_deref());
            self.uncommitted.extend(value.map(|value| (key, value)));
        }
    }

    pub async fn index(&mut self, database: &impl Database) -> Option<&Index> {
        let revision = self.revision(database, keys::REVISION).await?;
        if revision.is_none() || self.index.as_ref().is_none_or(|(_, indexed)| *indexed != revision)
        {
            let mut index = Index::new();
            self.for_each_entry(database, keys::GAME, &mut |key, value| {
                update_index(&mut index, key, Some(value))
            })
            .await?;
            self.index = Some((index, revision));
        }
        self.index.as_ref().map(|(index, _)| index)
    }

    fn reindex(&mut self, key: &str, value: Option<&str>) {
        if let Some((index, _)) = &mut self.index {
            update_index(index, key, value);
        }
    }

    fn with_uncommitted(&self, keys: &[String], stored: Vec<Option<String>>) -> Values {
        let latest = |(key, stored): (&String, _)| {
            Some((key.clone(), self.uncommitted.get(key).cloned().or(stored)?))
        };
        keys.iter().zip(stored).filter_map(latest).collect()
    }
}
