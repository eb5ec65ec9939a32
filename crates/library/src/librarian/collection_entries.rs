//! Work on a collection's stored entries that does not need all of its games in memory.

use super::cached_database::{CachedDatabase, Values};
use super::database::Database;
use super::listing::PAGE_SIZE;
use crate::stored::{Entry, keys};
use crate::{CollectionPart, Game, GameId, ImportProgress, collection_id};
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
    let mut after = keys::COLLECTION.to_owned();
    loop {
        after = cache.first_key(database, keys::COLLECTION, &after).await??;
        let Some((collection, _)) = keys::read_part(&after) else { continue };
        let copies = with_moves(collection, &line, cache, database).await?;
        if let Some(game) = copies.iter().map(Game::of_record).find(|game| game.id() == id) {
            return Some(game);
        }
        after = keys::part(collection, CollectionPart::COUNT);
    }
}

pub async fn find_copies(
    name: &str,
    line: &History,
    cache: &CachedDatabase,
    database: &impl Database,
) -> Option<Vec<Record>> {
    let mut copies = with_moves(collection_id(name), line, cache, database).await?;
    copies.truncate(PAGE_SIZE);
    Some(copies)
}

/// The games with the moves of `line`, which are all in one part.
async fn with_moves(
    collection: u64,
    line: &History,
    cache: &CachedDatabase,
    database: &impl Database,
) -> Option<Vec<Record>> {
    let key = keys::part(collection, CollectionPart::of(&Record::new(line.clone())));
    let value = cache.get(database, std::slice::from_ref(&key)).await?.remove(&key);
    let Some(Entry::CollectionPart(part)) = value.and_then(|value| Entry::read(&key, &value))
    else {
        return Some(Vec::new());
    };
    // A collection does not keep a pass at the end of a game.
    let moves = |line: &History| (line.start(), line.transcript());
    let (games, wanted) = ((0..part.games.len()).map(|it| part.games.record(it)), moves(line));
    Some(games.filter(|game| moves(&game.history) == wanted).collect())
}
