//! Answering the page's requests.

mod archive;
mod cached_database;
mod changes;
mod collections;
pub mod database;
pub mod insight;
mod insights_cache;
pub mod listing;
pub mod own_games;
pub mod request;
pub mod search;
pub mod status;
mod storing;

use crate::Players;
use crate::stored::{Entry, keys, pack, unpack};
use crate::{Deletions, GameFacts, GameId, lone_human};
use archive::Archive;
use cached_database::{CachedDatabase, Index};
use crossflip_coach::{Attempt, GameReview, LearningProgress};
use crossflip_core::GameKind;
use crossflip_engine::Opponent;
use database::Database;
use insights_cache::InsightsCache;
use itertools::Itertools;
use listing::{Listing, page_of, search_players};
use request::{Answer, Change, LADDER_ROW, ListFilter, Query, Request, Standing, Tallies};
use std::cmp::Reverse;
use storing::Delivery;

/// How many of the latest games are searched for puzzles.
const GAMES_FOR_PUZZLES: usize = 30;

/// Gives both players' names as the page shows them in the language with this tag, such as "You"
/// and "Computer (Easy)". Searches match these names.
pub type PlayerNames = fn(language: &str, GameKind, &Players) -> [String; 2];

/// Answers requests about the stored games and progress, one at a time.
pub struct Librarian {
    player_names: PlayerNames,
    cache: CachedDatabase,
    archive: Archive,
    insights: InsightsCache,
    has_had_database: bool,
}

impl Librarian {
    pub fn new(player_names: PlayerNames) -> Self {
        Self {
            player_names,
            cache: CachedDatabase::default(),
            archive: Archive::default(),
            insights: InsightsCache::default(),
            has_had_database: false,
        }
    }

    /// Returns the reply to `job`. Without a database, it serves what it is given from memory.
    pub async fn run(&mut self, job: &str, database: Option<&impl Database>) -> String {
        self.has_had_database |= database.is_some();
        let answer = match (unpack(job), database) {
            (Some(request), Some(database)) => self.answer(request, database).await,
            // What is in memory must not pass for the whole library.
            (Some(Request::Export { .. } | Request::Status), None) => None,
            (
                Some(
                    Request::List(_)
                    | Request::Tallies
                    | Request::Collections(_)
                    | Request::Search(_)
                    | Request::Own(..),
                ),
                None,
            ) if self.has_had_database => None,
            (Some(Request::Fetch(id)), None) if self.has_had_database => {
                let held = self.fetch(id, &database::NoDatabase).await;
                held.filter(|answer| matches!(answer, Answer::Fetched(Some(_), _)))
            }
            (Some(request), None) => self.answer(request, &database::NoDatabase).await,
            (None, _) => None,
        };
        pack(&answer.unwrap_or(Answer::Failed))
    }

    async fn answer(&mut self, request: Request, database: &impl Database) -> Option<Answer> {
        match request {
            Request::Store { entries, deletions, now } => {
                self.cache.now = now.utc;
                self.store(Delivery::read(entries, deletions, now), deletions, database).await
            }
            Request::Merge { entries, progress, now } => {
                self.cache.now = now.utc;
                let delivery = Delivery::read(entries, Deletions::Undone, now).with(progress);
                self.store(delivery, Deletions::Undone, database).await
            }
            Request::DropUncommitted => {
                self.cache.drop_uncommitted();
                Some(Answer::Changed(Vec::new()))
            }
            Request::Status => status::read(&self.cache, database).await.map(Answer::Status),
            Request::Change { change, now } => {
                self.cache.now = now;
                if matches!(change, Change::EmptyBin | Change::Destroy(_)) {
                    // The games' reviews go with them.
                    self.insights = InsightsCache::default();
                }
                changes::carry_out(&change, now, self.player_names, &mut self.cache, database).await
            }
            Request::Fetch(id) => self.fetch(id, database).await,
            Request::FetchCollected(id, line) => {
                let game = collections::find_game(id, line, &self.cache, database).await;
                Some(Answer::Fetched(game.map(Box::new), GameReview::default()))
            }
            Request::List(query) => self.list(&query, database).await,
            Request::Tallies => self.tallies(database).await,
            Request::Puzzles(game) => self.puzzles(game, database).await,
            Request::Learning => self.learning(database).await,
            Request::Collections(sample) => {
                self.archive.rows(&sample, &self.cache, database).await.map(Answer::Collections)
            }
            Request::Search(search) => {
                let found = self
                    .archive
                    .search(&search, self.player_names, &mut self.cache, database)
                    .await?;
                Some(Answer::Found(found.into()))
            }
            Request::Makings => self.makings(database).await,
            Request::Own(scope, question) => {
                self.insights
                    .answer(&scope, question, &mut self.archive, &mut self.cache, database)
                    .await
            }
            Request::Export { after } => {
                let entries = self.cache.following(database, &after).await?;
                Some(Answer::Exported(entries, status::created(database).await?))
            }
        }
    }

    async fn store(
        &mut self,
        mut delivery: Delivery,
        deletions: Deletions,
        database: &impl Database,
    ) -> Option<Answer> {
        // A collection's game that was only looked at does not belong in My games.
        for game in std::mem::take(&mut delivery.studied) {
            let collected =
                collections::find_game(game.id(), game.main().clone(), &self.cache, database);
            if game.tree().size() != (game.main().moves().len(), 0) || collected.await.is_none() {
                delivery.studied.push(game);
            }
        }
        let (keys, mut stored) = (delivery.keys(), None);
        let mut merge = |values| {
            let (writes, report) = delivery.merge(values);
            stored = Some(report);
            writes
        };
        if self.cache.update(database, &keys, &mut merge).await.is_some() {
            return stored.map(Answer::Stored);
        }
        // A backup that is not committed must not seem to be merged.
        if deletions == Deletions::Honoured {
            let values = self.cache.get(database, &keys).await?;
            self.cache.hold(delivery.merge(values).0);
        }
        None
    }

    async fn fetch(&self, id: GameId, database: &impl Database) -> Option<Answer> {
        let keys = [keys::GAME, keys::REVIEW].map(|family| keys::of(family, id));
        let (mut game, mut review) = (None, GameReview::default());
        for (key, value) in self.cache.get(database, &keys).await? {
            match Entry::read(&key, &value) {
                Some(Entry::Game(found)) => game = Some(found),
                Some(Entry::Review(_, found)) => review = found,
                _ => {}
            }
        }
        Some(Answer::Fetched(game, review))
    }

    async fn list(&mut self, query: &Query, database: &impl Database) -> Option<Answer> {
        let index = self.cache.index(database).await?;
        let in_place =
            |(_, facts): &&(GameKind, GameFacts)| facts.is_in_bin() == query.filter.in_bin;
        let total = index.values().filter(in_place).count();
        let found = matching(index, &query.filter, self.player_names);
        let rows = self.cache.games(database, page_of(&found, query.page)).await?;
        Some(Answer::Listed(Listing { total, matches: found.len(), rows }))
    }

    async fn tallies(&self, database: &impl Database) -> Option<Answer> {
        let mut tallies = Tallies::default();
        for entry in self.cache.entries(database, &[keys::RESULT]).await? {
            if let Entry::Result(_, result) = entry
                && result.cleared.is_none()
            {
                let row = match result.level {
                    Opponent::Level(level) => level as usize,
                    _ => LADDER_ROW,
                };
                tallies[result.game.index()][row].add(&result);
            }
        }
        Some(Answer::Tallies(tallies.into()))
    }

    async fn learning(&self, database: &impl Database) -> Option<Answer> {
        let (mut results, mut attempts, mut lessons) = (Vec::new(), Vec::new(), Vec::new());
        for entry in
            self.cache.entries(database, &[keys::RESULT, keys::PUZZLE, keys::LESSON]).await?
        {
            match entry {
                Entry::Result(_, result) => results.push(result),
                Entry::Attempt(attempt) => attempts.push(attempt),
                Entry::Completion(done) => lessons.push(done),
                _ => {}
            }
        }
        Some(Answer::Learning(LearningProgress::new(results, oldest_first(attempts), lessons)))
    }

    async fn makings(&self, database: &impl Database) -> Option<Answer> {
        let (mut lines, mut players) = (Vec::new(), Vec::new());
        for entry in self.cache.entries(database, &[keys::LINE, keys::PLAYER]).await? {
            match entry {
                Entry::Prepared(line) => lines.push(line),
                Entry::Built(player) => players.push(player),
                _ => {}
            }
        }
        Some(Answer::Makings(lines, players))
    }

    async fn puzzles(&mut self, game: GameKind, database: &impl Database) -> Option<Answer> {
        let entries = self.cache.entries(database, &[keys::PUZZLE]).await?.into_iter();
        let attempts = entries.filter_map(|entry| match entry {
            Entry::Attempt(attempt) if attempt.position.kind() == game => Some(attempt),
            _ => None,
        });
        let attempts = oldest_first(attempts.collect());

        let index = self.cache.index(database).await?;
        let mut ids = matching(
            index,
            &ListFilter { game: Some(game), ..ListFilter::default() },
            self.player_names,
        );
        // A puzzle from an unfinished game would be a hint for it.
        ids.retain(|id| index[id].1.ending.is_some());
        ids.truncate(GAMES_FOR_PUZZLES);
        let games = self.cache.games(database, &ids).await?;
        Some(Answer::Puzzles(attempts, games.iter().map(|game| game.main().clone()).collect()))
    }
}

fn oldest_first(attempts: Vec<Attempt>) -> Vec<Attempt> {
    attempts.into_iter().sorted_by_key(|attempt| attempt.at).collect_vec()
}

/// The games that `filter` lets through, the last one worked on first.
pub fn matching(index: &Index, filter: &ListFilter, player_names: PlayerNames) -> Vec<GameId> {
    let games = index.iter().filter(|(_, (kind, facts))| {
        facts.is_in_bin() == filter.in_bin
            && filter.game.is_none_or(|wanted| wanted == *kind)
            && filter.standing.is_none_or(|wanted| wanted == Standing::of(facts))
    });
    let found = search_players(games.collect(), &filter.search, |(_, (kind, facts))| {
        player_names(&filter.language, *kind, &facts.players)
    });
    let found =
        found.into_iter().sorted_unstable_by_key(|(id, (_, facts))| Reverse((facts.touched, **id)));
    found.map(|(id, _)| *id).collect()
}

impl Standing {
    pub fn of(facts: &GameFacts) -> Self {
        let Some(seating) = facts.seating() else { return Self::Record };
        match (facts.ending.map(|ending| ending.winner), lone_human(seating.seats)) {
            (None, _) => Self::Unfinished,
            (Some(_), None) => Self::Shared,
            (Some(None), Some(_)) => Self::Drawn,
            (Some(winner), human) if winner == human => Self::Won,
            (Some(_), Some(_)) => Self::Lost,
        }
    }
}
