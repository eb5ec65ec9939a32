//! The database as the librarian sees it: with what could not be committed laid over it, and with an
//! index of the games.

use super::database::Database;
use crate::model::{Facts, Game, GameId};
use crate::saved::{Entry, Pair, first_batch, keys, read_facts};
use crossflip_core::GameKind;
use std::collections::BTreeMap;

/// Changes with every write of a game, so that a tab notices when another has outdated its index.
const REVISION: &str = "revision";

/// The same for the collections.
const COLLECTED: &str = "revision.collections";

/// Sorts after every key.
const LAST: &str = "\u{ffff}";

/// How many entries are read at a time.
const BATCH: u32 = 500;

pub type Values = BTreeMap<String, String>;
pub type Writes = Vec<(String, Option<String>)>;
pub type Index = BTreeMap<GameId, (GameKind, Facts)>;

#[derive(Default)]
pub struct Shelves {
    /// The page still has these in `localStorage`. Here they can at least be listed and opened.
    uncommitted: Values,
    /// Made when a list is first asked for, with the revision that it reflects.
    index: Option<(Index, u64)>,
}

pub fn game_keys(ids: &[GameId]) -> Vec<String> {
    ids.iter().map(|&id| keys::of(keys::GAME, id)).collect()
}

fn revision_in(value: Option<String>) -> u64 {
    value.and_then(|value| value.parse().ok()).unwrap_or(0)
}

fn enter(index: &mut Index, key: &str, value: Option<&str>) {
    let id = key.strip_prefix(keys::GAME).and_then(|id| GameId::from_str_radix(id, 16).ok());
    match (id, value.and_then(read_facts)) {
        (Some(id), Some(facts)) => _ = index.insert(id, facts),
        (Some(id), None) => _ = index.remove(&id),
        (None, _) => {}
    }
}

impl Shelves {
    pub async fn get(&self, database: &impl Database, keys: &[String]) -> Option<Values> {
        Some(self.lay_over(keys, database.get(keys).await?))
    }

    pub fn is_uncommitted(&self, key: &str) -> bool {
        self.uncommitted.contains_key(key)
    }

    /// Calls `visit` with each entry of a family.
    pub async fn each(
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
            let current = batch.iter().filter(|(key, _)| !self.is_uncommitted(key));
            current.for_each(|(key, value)| visit(key, value));
        }
        let uncommitted = self.uncommitted.iter().filter(|(key, _)| key.starts_with(family));
        uncommitted.for_each(|(key, value)| visit(key, value));
        Some(())
    }

    /// The next committed entries of any family.
    pub async fn following(&self, database: &impl Database, after: &str) -> Option<Vec<Pair>> {
        let entries = database.scan(after, LAST, BATCH).await?.into_iter();
        Some(first_batch(entries.filter(|(key, _)| !key.starts_with(REVISION))))
    }

    /// Those of the games that can be read, in the same order.
    pub async fn games(&self, database: &impl Database, ids: &[GameId]) -> Option<Vec<Game>> {
        let keys = game_keys(ids);
        let values = self.get(database, &keys).await?;
        let read = |key: &String| Entry::read(key, values.get(key)?)?.into_game();
        Some(keys.iter().filter_map(read).collect())
    }

    pub async fn revision_of_collections(&self, database: &impl Database) -> Option<u64> {
        Some(revision_in(database.get(&[COLLECTED.to_owned()]).await?.pop()?))
    }

    /// Commits what `change` makes of the values under `keys`.
    pub async fn update(
        &mut self,
        database: &impl Database,
        keys: &[String],
        change: &mut dyn FnMut(Values) -> Writes,
    ) -> Option<()> {
        let (mut writes, mut revision, mut next) = (Writes::new(), 0, 0);
        let asked = [keys, &[COLLECTED.to_owned(), REVISION.to_owned()]].concat();
        let transaction = |mut values: Vec<Option<String>>| {
            revision = revision_in(values.pop().flatten());
            let collected = revision_in(values.pop().flatten());
            let stored = keys.iter().cloned().zip(values);
            writes = change(stored.filter_map(|(key, value)| Some((key, value?))).collect());
            let changes = |family| writes.iter().any(|(key, _)| key.starts_with(family));
            next = revision + u64::from(changes(keys::GAME));
            let collected = changes(keys::COLLECTION).then_some((COLLECTED, collected + 1));
            let counts = collected.into_iter().chain([(REVISION, next)]);
            let counts = counts.map(|(key, count)| (key.to_owned(), Some(count.to_string())));
            writes.iter().cloned().chain(counts).collect()
        };
        database.update(&asked, transaction).await?;
        self.index.take_if(|(_, indexed)| *indexed != revision);
        if let Some((_, indexed)) = &mut self.index {
            *indexed = next;
        }
        for (key, value) in writes {
            self.uncommitted.remove(&key);
            self.note(&key, value.as_deref());
        }
        Some(())
    }

    /// Shows `writes` for as long as this librarian lives, though they could not be committed.
    pub fn hold(&mut self, writes: Writes) {
        for (key, value) in writes {
            self.note(&key, value.as_deref());
            self.uncommitted.extend(value.map(|value| (key, value)));
        }
    }

    pub async fn index(&mut self, database: &impl Database) -> Option<&Index> {
        let revision = revision_in(database.get(&[REVISION.to_owned()]).await?.pop()?);
        if self.index.as_ref().is_none_or(|(_, indexed)| *indexed != revision) {
            let mut index = Index::new();
            self.each(database, keys::GAME, &mut |key, value| enter(&mut index, key, Some(value)))
                .await?;
            self.index = Some((index, revision));
        }
        self.index.as_ref().map(|(index, _)| index)
    }

    fn note(&mut self, key: &str, value: Option<&str>) {
        if let Some((index, _)) = &mut self.index {
            enter(index, key, value);
        }
    }

    fn lay_over(&self, keys: &[String], stored: Vec<Option<String>>) -> Values {
        let latest = |(key, stored): (&String, _)| {
            Some((key.clone(), self.uncommitted.get(key).cloned().or(stored)?))
        };
        keys.iter().zip(stored).filter_map(latest).collect()
    }
}
