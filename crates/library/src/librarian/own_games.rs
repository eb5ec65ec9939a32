//! Finding the games that a person has played, in My games or in a collection.

use super::cached_database::CachedDatabase;
use super::database::Database;
use super::search_cache::SearchCache;
use super::search_requests::GameSource;
use crate::{Game, GameFacts, GameId};
use crossflip_core::{Ordered, Side};
use crossflip_explorer::{Collection, Filter};
use crossflip_records::Record;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// Which games are the person's own: those of a source that they played here against the computer
/// or by link, and those in which one player has one of their names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnGamesScope {
    pub source: GameSource,
    pub names: Vec<String>,
}

pub struct OwnGame {
    pub id: GameId,
    pub record: Record,
    pub side: Side,
    /// How many of its first moves the person was given.
    pub given: usize,
    /// When it was begun, if it was played here.
    pub begun: Option<u64>,
}

impl OwnGame {
    /// `None` unless it is one of the person's own games. A game that is still being played does
    /// not count.
    fn of(id: GameId, facts: &GameFacts, record: &Record, names: &[String]) -> Option<Self> {
        let (side, seating) = (facts.own_side(names)?, facts.seating());
        let (given, line) = (seating.map_or(0, |it| it.given), &record.history);
        let is_played = line.start().rules().tools.explorer && line.moves().len() > given;
        let begun = seating.and(facts.first_saved).map(|kept| kept.utc);
        (is_played && (seating.is_none() || facts.ending.is_some())).then(|| Self {
            id,
            record: record.clone(),
            side,
            given,
            begun,
        })
    }

    /// Its date, if that begins with the year and so can be sorted as text.
    pub fn date(&self) -> Option<&str> {
        let is_year = |year: &str| year.len() == 4 && year.parse::<u16>().is_ok();
        self.record.date.as_deref().filter(|date| date.split('-').next().is_some_and(is_year))
    }
}

/// Whether it is a record that would count if the person ticked one of its names.
fn is_unclaimed(facts: &GameFacts, names: &[String]) -> bool {
    let has_names = Side::BOTH.into_iter().any(|side| facts.name(side).is_some());
    facts.seating().is_none() && has_names && facts.own_side(names).is_none()
}

fn of_player(name: &str) -> Filter {
    Filter { player: name.to_owned(), ..Filter::default() }
}

#[derive(Default)]
pub struct OwnGames {
    /// The latest first.
    pub list: Vec<OwnGame>,
    /// How many games of My games are [unclaimed](is_unclaimed).
    pub unclaimed: usize,
    /// What the list is for. For a collection, it is valid until the collections are read again.
    source: Option<(OwnGamesScope, u64)>,
}

impl OwnGames {
    pub async fn find(
        &mut self,
        scope: &OwnGamesScope,
        search_cache: &mut SearchCache,
        cache: &mut CachedDatabase,
        database: &impl Database,
    ) -> Option<()> {
        let mut found = Vec::new();
        self.unclaimed = 0;
        if scope.source == GameSource::Mine {
            for id in search_cache.read_my_games(cache, database).await? {
                let (facts, record) = search_cache.my_game(id);
                found.extend(OwnGame::of(id, facts, record, &scope.names));
                self.unclaimed += usize::from(is_unclaimed(facts, &scope.names));
            }
            self.source = None;
        } else {
            let source =
                Some((scope.clone(), search_cache.read_collections(cache, database).await?));
            if source == self.source {
                return Some(());
            }
            if let Some(games) = search_cache.collection(&scope.source) {
                let mut places = scope
                    .names
                    .iter()
                    .flat_map(|name| games.select(&of_player(name)))
                    .ordered()
                    .collect_vec();
                places.dedup();
                for record in places.into_iter().map(|place| games.record(place)) {
                    let game = Game::of_record(&record);
                    found.extend(OwnGame::of(game.id(), game.facts(), &record, &scope.names));
                }
            }
            self.source = source;
        }
        self.list = found
            .into_iter()
            .ordered_by(|game| Reverse((game.date().map(str::to_owned), game.begun)))
            .collect_vec();
        Some(())
    }
}

/// The names in a source's records that have the words of `search`, the commonest first.
pub async fn players(
    source: &GameSource,
    search: &str,
    search_cache: &mut SearchCache,
    cache: &mut CachedDatabase,
    database: &impl Database,
) -> Option<Vec<String>> {
    let names = |games: &Collection| games.choices(&of_player(search)).players;
    if *source == GameSource::Mine {
        let ids = search_cache.read_my_games(cache, database).await?;
        return Some(names(&ids.into_iter().map(|id| &search_cache.my_game(id).1).collect()));
    }
    search_cache.read_collections(cache, database).await?;
    Some(search_cache.collection(source).map(names).unwrap_or_default())
}
