//! The collections and My games, held in memory for the explorer and the insights. Each is read
//! when it is first needed.

use super::cached_database::CachedDatabase;
use super::database::Database;
use super::listing::{Listing, page_of};
use super::search_requests::{CollectionRow, GameSearch, GameSource, SearchResults};
use crate::NameTranslations;
use crate::stored::{StoredImport, StoredPart, from_stored, keys};
use crate::{CollectionPart, Game, GameFacts, GameId, ImportProgress, collection_id};
use crossflip_core::Ordered;
use crossflip_explorer::{Collection, Filter, FilterOptions};
use crossflip_records::Record;
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::HashMap;

#[derive(Default)]
pub struct SearchCache {
    /// Each collection with its name, sorted by name.
    collections: Vec<(String, Collection)>,
    /// The keys of the parts that could not be read.
    unreadable: Vec<String>,
    /// The ids of the collections with an unfinished import.
    incomplete: Vec<u64>,
    /// The revision of the collections when they were read.
    revision: Option<u64>,
    /// How often the collections have been read.
    readings: u64,
    /// The latest filtering of a collection. It is reused at every step through a game.
    filtered: Option<Filtered>,
    /// Each of My games that has been read, with the facts that it had then.
    my_games: HashMap<GameId, (GameFacts, Record)>,
}

/// The games of a source that pass a filter.
struct Filtered {
    source: GameSource,
    filter: Filter,
    places: Vec<usize>,
    choices: FilterOptions,
}

impl Filtered {
    fn new(source: GameSource, games: &Collection, filter: &Filter) -> Self {
        let (places, choices) = (games.select(filter), games.choices(filter));
        Self { source, filter: filter.clone(), places, choices }
    }
}

impl SearchCache {
    pub async fn rows(
        &mut self,
        sample: &Collection,
        cache: &CachedDatabase,
        database: &impl Database,
    ) -> Option<Vec<CollectionRow>> {
        self.read_collections(cache, database).await?;
        let row = |(name, games): &(String, Collection)| CollectionRow {
            name: name.clone(),
            games: games.len(),
            is_incomplete: self.incomplete.contains(&collection_id(name)) || self.is_damaged(name),
            shared: if sample.is_empty() { 0 } else { games.shares(sample) },
        };
        Some(self.collections.iter().map(row).collect())
    }

    pub async fn search(
        &mut self,
        search: &GameSearch,

        cache: &mut CachedDatabase,
        database: &impl Database,
    ) -> Option<SearchResults> {
        self.read_collections(cache, database).await?;
        if search.source == GameSource::Mine {
            let ids = self.read_my_games(cache, database).await?;
            let games = self.my_games_as_collection(&ids, &search.names);
            let filtered = Filtered::new(GameSource::Mine, &games, &search.filter);
            let (mut found, page) = self.find(search, &games, &filtered);
            let page = Vec::from_iter(page.into_iter().map(|place| ids[place]));
            found.listing.rows = cache.games(database, &page).await?;
            return Some(found);
        }
        let Some((name, games)) = chosen(&self.collections, &search.source) else {
            let none = Collection::default();
            return Some(
                self.find(search, &none, &Filtered::new(GameSource::Book, &none, &search.filter)).0,
            );
        };
        let source = GameSource::Collection(name.clone());
        let last =
            self.filtered.take().filter(|it| it.source == source && it.filter == search.filter);
        let filtered = last.unwrap_or_else(|| Filtered::new(source, games, &search.filter));
        let (mut found, page) = self.find(search, games, &filtered);
        self.filtered = Some(filtered);
        found.is_damaged = self.is_damaged(name);
        found.is_incomplete = self.incomplete.contains(&collection_id(name));
        let game = |place| Game::of_record(&games.record(place));
        found.listing.rows = page.into_iter().map(game).collect();
        Some(found)
    }

    fn is_damaged(&self, collection: &str) -> bool {
        let family = keys::of(keys::COLLECTION, collection_id(collection));
        self.unreadable.iter().any(|key| key.starts_with(&family))
    }

    /// The names of the collections, as they were last read.
    pub fn names(&self) -> Vec<String> {
        self.collections.iter().map(|(name, _)| name.clone()).collect()
    }

    pub fn collection(&self, source: &GameSource) -> Option<&Collection> {
        chosen(&self.collections, source).map(|(_, games)| games)
    }

    /// One of the games that [`read_my_games`](Self::read_my_games) has listed.
    pub fn my_game(&self, id: GameId) -> &(GameFacts, Record) {
        &self.my_games[&id]
    }

    /// The results without their rows, and the indices of the games that belong in those rows.
    fn find(
        &self,
        search: &GameSearch,
        games: &Collection,
        filtered: &Filtered,
    ) -> (SearchResults, Vec<usize>) {
        let position = search.position.and_then(|position| position.othello());
        let reached = position.map(|position| games.explore(&filtered.places, &position));
        let places = reached.as_ref().map_or(&filtered.places, |reached| &reached.games);
        let found = SearchResults {
            source: filtered.source.clone(),
            is_damaged: false,
            is_incomplete: false,
            collections: self.names(),
            choices: filtered.choices.clone(),
            selected: filtered.places.len(),
            moves: reached.iter().flat_map(|reached| reached.moves.clone()).collect(),
            listing: Listing { total: games.len(), matches: places.len(), rows: Vec::new() },
        };
        (found, page_of(places, search.page).to_vec())
    }

    /// Reads the collections again if they may have changed. Returns a number that changes whenever
    /// it does so.
    pub async fn read_collections(
        &mut self,
        cache: &CachedDatabase,
        database: &impl Database,
    ) -> Option<u64> {
        let revision = cache.revision(database, keys::COLLECTIONS_REVISION).await?;
        if revision.is_some() && self.revision == revision {
            return Some(self.readings);
        }
        self.readings += 1;
        (self.collections, self.filtered, self.revision) = (Vec::new(), None, None);
        self.unreadable.clear();
        self.incomplete.clear();
        let mut note_import = |_: &str, value: &str| {
            let unfinished = from_stored::<StoredImport>(value)
                .ok()
                .map(ImportProgress::from)
                .filter(|import| !import.is_finished());
            self.incomplete.extend(unfinished.map(|import| import.collection));
        };
        cache.for_each_entry(database, keys::IMPORT, &mut note_import).await?;
        let mut all: Vec<(String, Collection)> = Vec::new();
        // The parts of one collection come in a row.
        let mut add = |key: &str, value: &str| {
            let Ok(CollectionPart { name, games, .. }) =
                from_stored::<StoredPart>(value).map(Into::into)
            else {
                return self.unreadable.push(key.to_owned());
            };
            match all.last_mut() {
                Some((known, whole)) if collection_id(known) == collection_id(&name) => {
                    whole.append(games)
                }
                _ => all.push((name, games)),
            }
        };
        cache.for_each_entry(database, keys::COLLECTION, &mut add).await?;
        all.iter_mut().for_each(|(_, games)| games.sort());
        self.collections =
            all.into_iter().ordered_by(|(name, _)| name.to_lowercase()).collect_vec();
        self.revision = revision;
        Some(self.readings)
    }

    /// Reads the games of My games that the explorer can search. Returns their ids, the last one
    /// worked on first.
    pub async fn read_my_games(
        &mut self,
        cache: &mut CachedDatabase,
        database: &impl Database,
    ) -> Option<Vec<GameId>> {
        let index = cache.index(database).await?.iter();
        let listed = index.filter(|(_, (kind, facts))| {
            kind.rules().tools.explorer && !facts.is_in_bin() && !is_only_analysis(facts)
        });
        let listed = listed
            .into_iter()
            .ordered_by(|(id, (_, facts))| Reverse((facts.edited_at, **id)))
            .collect_vec();
        let is_read = |id, facts| self.my_games.get(id).is_some_and(|(known, _)| known == facts);
        let unread = listed.iter().filter(|(id, (_, facts))| !is_read(id, facts));
        let unread = Vec::from_iter(unread.map(|(id, _)| **id));
        let mut ids = Vec::from_iter(listed.into_iter().map(|(id, _)| *id));
        for some in unread.chunks(500) {
            for game in cache.games(database, some).await? {
                self.my_games.insert(game.id(), (game.facts().clone(), game.to_record()));
            }
        }
        ids.retain(|id| self.my_games.contains_key(id));
        Some(ids)
    }

    fn my_games_as_collection(&self, ids: &[GameId], names: &NameTranslations) -> Collection {
        let mut games = Collection::default();
        for (facts, record) in ids.iter().map(|id| &self.my_games[id]) {
            let mut record = record.clone();
            if facts.seating().is_some() {
                let game = record.history.start().kind();
                record.players = facts.names(game, |name| names.translate(name)).map(Some);
            }
            games.push(&record);
        }
        games
    }
}

fn chosen<'a>(
    all: &'a [(String, Collection)],
    source: &GameSource,
) -> Option<&'a (String, Collection)> {
    match source {
        GameSource::Any => all.iter().max_by_key(|(_, games)| games.len()),
        GameSource::Collection(wanted) => {
            all.iter().find(|(name, _)| collection_id(name) == collection_id(wanted))
        }
        GameSource::Book | GameSource::Mine => None,
    }
}

/// Whether the moves were only tried out in Study, and are no game that anyone played.
fn is_only_analysis(facts: &GameFacts) -> bool {
    facts.is_anonymous() && facts.ending.is_none()
}
