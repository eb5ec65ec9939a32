//! Renaming, deleting and restoring a collection, and changing one of its games. Each is a single
//! transaction.

use super::cached_database::{CachedDatabase, Values, Writes};
use super::collection_entries::part_keys;
use super::database::Database;
use super::incoming::IncomingBatch;
use super::request::ChangeOutcome;
use crate::stored::{Entry, StoredPart, from_stored, keys};
use crate::{CollectionPart, Deletions, ImportProgress, Timestamp, collection_id};
use crossflip_explorer::Collection;
use crossflip_records::Record;

async fn all_keys(
    collection: u64,
    cache: &CachedDatabase,
    database: &impl Database,
) -> Option<Vec<String>> {
    let mut keys = cache.keys(database, &keys::imports(collection)).await?;
    keys.extend(part_keys(collection));
    Some(keys)
}

/// Unlike [`Entry::read`], it does not replay the games, which takes seconds for a large archive.
fn read_part(value: &str) -> Option<CollectionPart> {
    from_stored::<StoredPart>(value).ok().map(Into::into)
}

/// The entries of each deleted collection, under its name. They are held in memory and not in the
/// database, because deleting a collection is how a person makes room there.
#[derive(Default)]
pub struct DeletedCollections(Vec<(String, Values)>);

impl DeletedCollections {
    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|(name, _)| name.clone()).collect()
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(known, _)| collection_id(known) == collection_id(name))
    }

    pub async fn delete(
        &mut self,
        name: &str,
        cache: &mut CachedDatabase,
        database: &impl Database,
    ) -> Option<()> {
        let keys = all_keys(collection_id(name), cache, database).await?;
        let mut entries = Values::new();
        let mut remove = |values| {
            entries = values;
            keys.iter().map(|key| (key.clone(), None)).collect()
        };
        cache.update(database, &keys, &mut remove).await?;
        if !entries.is_empty() {
            self.place_of(name).map(|earlier| self.0.remove(earlier));
            self.0.push((name.to_owned(), entries));
        }
        Some(())
    }

    /// Merges it back as a backup is merged, since its name may be in use again.
    pub async fn restore(
        &mut self,
        name: &str,
        cache: &mut CachedDatabase,
        database: &impl Database,
    ) -> Option<ChangeOutcome> {
        let Some(place) = self.place_of(name) else { return Some(ChangeOutcome::Missing) };
        let entries = self.0[place].1.clone().into_iter().collect();
        let batch = IncomingBatch::read(entries, Deletions::Undone, Timestamp::new(cache.now, 0));
        cache.update(database, &batch.keys(), &mut |values| batch.merge(values).0).await?;
        self.0.remove(place);
        Some(ChangeOutcome::Committed(Vec::new()))
    }
}

/// A collection's keys come from its name, so every entry moves.
pub async fn rename(
    from: &str,
    to: &str,
    cache: &mut CachedDatabase,
    database: &impl Database,
) -> Option<ChangeOutcome> {
    let (old, new) = (collection_id(from), collection_id(to));
    let mut keys = all_keys(old, cache, database).await?;
    keys.extend(part_keys(new).filter(|_| new != old));
    let renamed = |(key, value): (String, String)| {
        let entry = match (keys::read_part(&key), read_part(&value)) {
            (_, Some(part)) => Entry::CollectionPart(CollectionPart { name: to.into(), ..part }),
            // The collection must go on saying that a part cannot be read.
            (Some((_, number)), None) => return Some((keys::part(new, number), Some(value))),
            (None, None) => match Entry::read(&key, &value)? {
                Entry::Import(it) => Entry::Import(ImportProgress { collection: new, ..it }),
                _ => return None,
            },
        };
        Some((entry.key(), Some(entry.to_stored())))
    };
    let mut outcome = ChangeOutcome::Committed(Vec::new());
    let mut change = |values: Values| {
        let exists = |id| part_keys(id).any(|key| values.contains_key(&key));
        if !exists(old) || new != old && exists(new) {
            outcome = if exists(old) { ChangeOutcome::Duplicate } else { ChangeOutcome::Missing };
            return Writes::new();
        }
        let removals = Vec::from_iter(values.keys().map(|key| (key.clone(), None)));
        removals.into_iter().chain(values.into_iter().filter_map(renamed)).collect()
    };
    cache.update(database, &keys, &mut change).await?;
    Some(outcome)
}

/// Applies `edit` to the part in which `game` belongs. Returns whether the number of games changed.
pub async fn edit_part(
    name: &str,
    game: &Record,
    edit: &dyn Fn(&mut Collection),
    cache: &mut CachedDatabase,
    database: &impl Database,
) -> Option<bool> {
    let number = CollectionPart::of(game);
    let key = keys::part(collection_id(name), number);
    let mut has_changed = None;
    let mut change = |values: Values| {
        let empty = CollectionPart {
            name: name.into(),
            number: number as u8,
            games: Collection::default(),
        };
        // A part that cannot be read is left as it is, and the change fails.
        let Some(mut part) = values.get(&key).map_or(Some(empty), |value| read_part(value)) else {
            return Writes::new();
        };
        let before = part.games.len();
        edit(&mut part.games);
        has_changed = Some(part.games.len() != before);
        let value = (!part.games.is_empty()).then(|| Entry::CollectionPart(part).to_stored());
        vec![(key.clone(), value)]
    };
    cache.update(database, std::slice::from_ref(&key), &mut change).await?;
    has_changed
}
