//! The changes that a person asks for: deleting, restoring and clearing.

use super::cached_database::{CachedDatabase, Values, Writes, game_keys};
use super::collection_changes::{self, DeletedCollections};
use super::collection_entries;
use super::database::Database;
use super::list_filter::matching_games;
use super::request::{Change, ChangeOutcome, ListFilter, Selection};
use crate::GameId;
use crate::stored::{Entry, keys};
use crossflip_explorer::Collection;

pub async fn apply(
    change: &Change,
    now: u64,
    deleted: &mut DeletedCollections,
    cache: &mut CachedDatabase,
    database: &impl Database,
) -> Option<ChangeOutcome> {
    let mut ids = Vec::new();
    match change {
        Change::Bin(selection) => {
            ids = select(selection, cache, database).await?;
            if edit_games(&mut ids, change, now, cache, database).await.is_none() {
                // A database that is merely full still commits a transaction that writes nothing.
                database.update(&[], |_| Vec::new()).await?;
                return Some(ChangeOutcome::NoRoomInBin(ids));
            }
        }
        Change::Restore(selection) => {
            ids = select(selection, cache, database).await?;
            edit_games(&mut ids, change, now, cache, database).await?;
        }
        Change::EmptyBin => {
            let filter = ListFilter { in_bin: true, ..ListFilter::default() };
            ids = matching_games(cache.index(database).await?, &filter);
            destroy(&mut ids, true, cache, database).await?;
        }
        Change::Destroy(chosen) => {
            ids.clone_from(chosen);
            destroy(&mut ids, false, cache, database).await?;
        }
        Change::ClearResults | Change::RestoreResults(_) => {
            let keys = cache.keys(database, keys::RESULT).await?;
            edit(&keys, change, now, cache, database).await?;
        }
        Change::DeleteCollection(name) => deleted.delete(name, cache, database).await?,
        Change::RestoreCollection(name) => return deleted.restore(name, cache, database).await,
        Change::RenameCollection { from, to } => {
            return collection_changes::rename(from, to, cache, database).await;
        }
        Change::AddToCollection(name, game) => {
            let add = |games: &mut Collection| games.merge(&Collection::from_iter([&**game]));
            if !collection_changes::edit_part(name, game, &add, cache, database).await? {
                return Some(ChangeOutcome::Duplicate);
            }
        }
        Change::RemoveFromCollection(name, game) => {
            let remove = |games: &mut Collection| games.remove(game);
            collection_changes::edit_part(name, game, &remove, cache, database).await?;
        }
        &Change::AcceptCollection(id) => {
            collection_entries::accept_as_it_is(id, cache, database).await?
        }
        Change::ForgetUnfinishedMerges => {
            let keys = cache.keys(database, keys::MERGE).await?;
            cache.delete(database, &keys).await?;
        }
    }
    Some(ChangeOutcome::Committed(ids))
}

async fn select(
    selection: &Selection,

    cache: &mut CachedDatabase,
    database: &impl Database,
) -> Option<Vec<GameId>> {
    Some(match selection {
        Selection::Games(ids) => ids.clone(),
        Selection::Matching { filter, except } => {
            let mut ids = matching_games(cache.index(database).await?, filter);
            ids.retain(|id| !except.contains(id));
            ids
        }
    })
}

/// Leaves in `ids` the games that it found: another tab may have destroyed some.
async fn edit_games(
    ids: &mut Vec<GameId>,
    change: &Change,
    now: u64,
    cache: &mut CachedDatabase,
    database: &impl Database,
) -> Option<()> {
    let found = edit(&game_keys(ids), change, now, cache, database).await?;
    ids.retain(|&id| found.binary_search(&keys::of(keys::GAME, id)).is_ok());
    Some(())
}

/// Returns the keys that had a value, in order.
async fn edit(
    keys: &[String],
    change: &Change,
    now: u64,
    cache: &mut CachedDatabase,
    database: &impl Database,
) -> Option<Vec<String>> {
    // An entry that is only held in memory would be back unchanged after a reload.
    if keys.iter().any(|key| cache.uncommitted(key).is_some()) {
        return None;
    }
    let mut found = Vec::new();
    let mut apply = |values: Values| {
        let entries = values.iter().filter_map(|(key, value)| Entry::read(key, value));
        let writes = entries.map(|entry| edited(entry, change, now)).collect();
        found = values.into_keys().collect();
        writes
    };
    cache.update(database, keys, &mut apply).await?;
    Some(found)
}

fn edited(mut entry: Entry, change: &Change, now: u64) -> (String, Option<String>) {
    match (&mut entry, change) {
        (Entry::Game(game), Change::Bin(_)) => game.set_in_bin(true, now),
        (Entry::Game(game), Change::Restore(_)) => game.set_in_bin(false, now),
        (Entry::Result(_, result), Change::ClearResults) => _ = result.cleared.get_or_insert(now),
        (Entry::Result(_, result), Change::RestoreResults(time)) => {
            result.cleared.take_if(|cleared| cleared == time);
        }
        _ => {}
    }
    (entry.key(), Some(entry.to_stored()))
}

/// Removes games and their reviews, and leaves in `ids` those that it removed. It only deletes,
/// so it works in a full database.
async fn destroy(
    ids: &mut Vec<GameId>,
    must_be_in_bin: bool,
    cache: &mut CachedDatabase,
    database: &impl Database,
) -> Option<()> {
    let keys = game_keys(ids);
    let held = keys.iter().filter_map(|key| Some((key.clone(), cache.uncommitted(key)?.clone())));
    let held = Values::from_iter(held);
    let mut remove = |values: Values| -> Writes {
        ids.retain(|&id| {
            let key = keys::of(keys::GAME, id);
            let value = held.get(&key).or(values.get(&key));
            let game = value.and_then(|value| Entry::read(&key, value)?.into_game());
            // Another tab may have taken it out of the bin since it was chosen.
            game.is_some_and(|game| !must_be_in_bin || game.facts().is_in_bin())
        });
        let both = |&id: &GameId| [keys::GAME, keys::REVIEW].map(|it| (keys::of(it, id), None));
        ids.iter().flat_map(both).collect()
    };
    cache.update(database, &keys, &mut remove).await
}
