//! Merging incoming entries with those in the database. Nothing is ever simply overwritten.

use super::cached_database::{Values, Writes};
use super::collection_entries::part_keys;
use super::request::StoreReport;
use super::status::MergeProgress;
use crate::stored::{Entry, IncomingEntry, KeyValue, keys, studied};
use crate::{Deletions, Game, ImportProgress, Timestamp};

/// Entries from a tab or a backup that have been parsed, and are ready to be merged.
pub struct IncomingBatch {
    incoming: Vec<IncomingEntry>,
    /// The records of `v2.studied`.
    pub studied: Vec<Game>,
    /// The imports that `v2.unfinished.ID` stands for.
    unfinished: Vec<ImportProgress>,
    unreadable: Vec<KeyValue>,
    deletions: Deletions,
    now: Timestamp,
    merge: Option<MergeProgress>,
}

/// The database's values as a batch changes them, with what is to be written and reported.
struct MergeState {
    values: Values,
    writes: Writes,
    stored: StoreReport,
}

impl IncomingBatch {
    pub fn read(entries: Vec<KeyValue>, deletions: Deletions, now: Timestamp) -> Self {
        let (mut incoming, mut records, mut unreadable) = (Vec::new(), Vec::new(), Vec::new());
        let mut unfinished = Vec::new();
        for (key, value) in entries {
            if keys::bare(&key) == keys::STUDIED {
                for record in studied::read(&value) {
                    match record {
                        Ok(game) => records.push(game),
                        Err(damaged) => unreadable.push((key.clone(), damaged)),
                    }
                }
                continue;
            }
            match IncomingEntry::read(&key, &value, now) {
                Ok(Some(IncomingEntry { entry: Entry::Import(import), .. }))
                    if keys::is_retired(&key) =>
                {
                    unfinished.push(import)
                }
                Ok(entry) => incoming.extend(entry),
                Err(_) => unreadable.push((key, value)),
            }
        }
        Self { incoming, studied: records, unfinished, unreadable, deletions, now, merge: None }
    }

    /// Also stores, in the same transaction, how far the merge of a backup has come.
    pub fn with_progress(self, merge: MergeProgress) -> Self {
        Self { merge: Some(merge), ..self }
    }

    /// The keys whose values [`merge`](Self::merge) needs.
    pub fn keys(&self) -> Vec<String> {
        let former = self.incoming.iter().filter_map(|incoming| incoming.former_id);
        let games = former.chain(self.studied.iter().map(Game::id));
        let mut keys = Vec::from_iter(self.incoming.iter().map(|incoming| incoming.entry.key()));
        keys.extend(games.map(|id| keys::of(keys::GAME, id)));
        keys.extend(
            self.unfinished.iter().flat_map(|import| {
                part_keys(import.collection).chain([Entry::Import(*import).key()])
            }),
        );
        keys.extend(self.unreadable.iter().map(|(key, _)| keys::bare(key).to_owned()));
        keys.push(keys::CREATED.to_owned());
        keys
    }

    pub fn merge(&self, values: Values) -> (Writes, StoreReport) {
        let mut state =
            MergeState { values, writes: Writes::new(), stored: StoreReport::default() };
        for incoming in &self.incoming {
            state.add(incoming, self.deletions);
        }
        for &import in &self.unfinished {
            // Earlier releases left this key behind when they deleted its collection.
            if part_keys(import.collection).any(|key| state.values.contains_key(&key)) {
                state.add(&IncomingEntry::of(Entry::Import(import)), self.deletions);
            }
        }
        for record in &self.studied {
            state.add_studied(record.clone(), self.now);
        }
        for (key, value) in &self.unreadable {
            // The backup file may be lost later, and a later release may be able to read this.
            if self.deletions == Deletions::Undone || keys::is_retired(key) {
                state.set_aside(key, value);
            } else {
                state.stored.unreadable.push(key.clone());
            }
        }
        let MergeState { mut values, mut writes, mut stored } = state;
        if let Some(merge) = self.merge {
            let value = (merge.done < merge.total).then(|| merge.to_stored());
            writes.push((keys::of(keys::MERGE, merge.backup), value));
        }
        stored.created = values.remove(keys::CREATED);
        if stored.created.is_none() {
            stored.created = Some(self.now.utc.to_string());
            writes.push((keys::CREATED.to_owned(), stored.created.clone()));
        }
        (writes, stored)
    }
}

impl MergeState {
    fn add(&mut self, incoming: &IncomingEntry, deletions: Deletions) {
        let entry =
            under_former_id(incoming, &self.values).unwrap_or_else(|| incoming.entry.clone());
        let key = entry.key();
        let before = self.values.remove(&key);
        let known = before.as_ref().and_then(|value| Entry::read(&key, value));
        let merged =
            known.clone().and_then(|mut known| known.merge(&entry, deletions).then_some(known));
        let held = known.as_ref().map_or(0, Entry::collected);
        let collected = merged.as_ref().unwrap_or(&entry).collected() - held;
        let value = match (merged, &before) {
            (Some(merged), Some(before))
                if incoming.is_undated && has_same_moves(&merged, known.as_ref()) =>
            {
                before.clone()
            }
            (Some(merged), _) => merged.to_stored(),
            (None, Some(displaced)) if !displaced.is_empty() => {
                self.writes.push((keys::aside(&key, displaced), Some(displaced.clone())));
                entry.to_stored()
            }
            (None, _) => entry.to_stored(),
        };
        // An entry that only gains the fields of a later release has nothing new.
        let is_same =
            before.as_ref() == Some(&value) || known.is_some_and(|it| it.to_stored() == value);
        let is_changed = !is_same && !matches!(entry, Entry::Import(_));
        self.stored.new_games += usize::from(before.is_none() && key.starts_with(keys::GAME));
        self.stored.collected += collected;
        self.stored.changed += collected.max(is_changed.into());
        self.writes.push((key.clone(), Some(value.clone())));
        self.values.insert(key, value);
    }

    /// `v2.studied` has each record as it was when it was opened, so it must not bring back moves
    /// that were deleted since.
    fn add_studied(&mut self, mut record: Game, now: Timestamp) {
        if !self.is_readable(&keys::of(keys::GAME, record.id())) {
            record.mark_edited(now);
        }
        self.add(&IncomingEntry::of(Entry::Game(record.into())), Deletions::Honoured);
    }

    fn set_aside(&mut self, key: &str, value: &str) {
        // An empty value makes its collection say that games are missing, until the part is stored.
        if keys::read_part(key).is_some() && !self.values.contains_key(key) {
            self.writes.push((key.to_owned(), Some(String::new())));
        }
        if keys::read_part(key).is_some() && value.is_empty() {
            return;
        }
        self.writes.push((keys::aside(key, value), Some(value.to_owned())));
        // Every later backup carries what was set aside, even once a good copy has replaced it.
        let is_replaced = key.starts_with(keys::UNREADABLE) && self.is_readable(keys::bare(key));
        if !is_replaced {
            self.stored.skipped.push(key.to_owned());
        }
    }

    fn is_readable(&self, key: &str) -> bool {
        self.values.get(key).is_some_and(|value| Entry::read(key, value).is_some())
    }
}

/// A tab of version 1 gives a game a new id when it ends. If the game was migrated before that,
/// this returns it under its earlier id, so that it stays one game.
fn under_former_id(incoming: &IncomingEntry, values: &Values) -> Option<Entry> {
    let id = incoming.former_id.filter(|_| !values.contains_key(&incoming.entry.key()))?;
    let key = keys::of(keys::GAME, id);
    let known = Entry::read(&key, values.get(&key)?)?.into_game()?;
    let game = incoming.entry.clone().into_game()?;
    let is_same = known.tree().start() == game.tree().start()
        && (known.facts().ending.is_none() || known.main() == game.main());
    is_same.then(|| Entry::Game(game.with_id(id).into()))
}

fn has_same_moves(merged: &Entry, known: Option<&Entry>) -> bool {
    let moves = |game: &Game| (game.tree().clone(), game.main().clone());
    matches!((merged, known), (Entry::Game(one), Some(Entry::Game(other))) if moves(one) == moves(other))
}
