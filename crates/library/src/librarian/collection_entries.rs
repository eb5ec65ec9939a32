//! Work on a collection's stored entries that does not need all of its games in memory.

use super::cached_database::{CachedDatabase, Values};
use super::database::Database;
use crate::stored::{Entry, keys};
use crate::{CollectionPart, Game, GameId, ImportProgress};
use crossflip_core::History;
use crossflip_records::Record;

pub fn part_keys(collection: u64) -> impl Iterator<Item = String> {
    (0..CollectionPart::COUNT).map(move |number| keys::part(collection, number))
}

/// Marks all imports into the collection as finished, for a person who does not want the rest.
pub async fn accept_as_it_is(
    collection: u64,
    cache: &mut CachedDatabase,
    database: &impl Database,
) -> Option<()> {
    let keys = cache.keys(database, &keys::imports(collection)).await?;
    let finish = |(key, value): (String, String)| {
        let Entry::Import(import) = Entry::read(&key, &value)? else { return None };
        Some((
            key,
            Some(Entry::Import(ImportProgress::finished(collection, import.file)).to_stored()),
        ))
    };
    let mut finish_all = |values: Values| values.into_iter().filter_map(finish).collect();
    cache.update(database, &keys, &mut finish_all).await
}

/// Looks for a game in every collection. Its moves tell the one part that it can be in.
pub async fn find_game(
    id: GameId,
    line: History,
    cache: &CachedDatabase,
    database: &impl Database,
) -> Option<Game> {
    let number = CollectionPart::of(&Record::new(line));
    let mut after = keys::COLLECTION.to_owned();
    loop {
        after = cache.first_key(database, keys::COLLECTION, &after).await??;
        let Some((collection, _)) = keys::read_part(&after) else { continue };
        let key = keys::part(collection, number);
        let value = cache.get(database, std::slice::from_ref(&key)).await?.remove(&key);
        if let Some(Entry::CollectionPart(part)) = value.and_then(|value| Entry::read(&key, &value))
        {
            let mut games = (0..part.games.len()).map(|it| Game::of_record(&part.games.record(it)));
            if let Some(game) = games.find(|game| game.id() == id) {
                return Some(game);
            }
        }
        after = keys::part(collection, CollectionPart::COUNT);
    }
}
