//! Answering the page's requests.

mod cached_database;
mod changes;
mod collection_changes;
mod collection_entries;
pub mod database;
mod incoming;
pub mod insight_requests;
mod insights_cache;
mod list_filter;
pub mod listing;
pub mod own_games;
pub mod request;
pub mod scorecard;
mod search_cache;
pub mod search_requests;
pub mod status;

use crate::stored::{Entry, keys};
use crate::{BuiltPlayer, Deletions, Game, GameFacts, GameId};
use cached_database::CachedDatabase;
use collection_changes::DeletedCollections;
use crossflip_coach::{Attempt, GameReview, LearningProgress, RepertoireLine};
use crossflip_core::{GameKind, History, Ordered};
use crossflip_engine::Opponent;
use database::{Database, NoDatabase};
use incoming::IncomingBatch;
use insights_cache::InsightsCache;
use itertools::Itertools;
use list_filter::matching_games;
use listing::{Listing, page_of};
use request::{
    AnyRequest, ApplyChange, Change, ChangeOutcome, ExportedEntries, LADDER_ROW, ListFilter,
    ListGames, MergeEntries, Request, StoreEntries, StoreReport, Tallies, decode, encode,
};
use search_cache::SearchCache;

/// How many of the latest games are searched for puzzles.
const GAMES_FOR_PUZZLES: usize = 30;

/// Answers requests about the stored games and progress, one at a time.
#[derive(Default)]
pub struct Librarian {
    cache: CachedDatabase,
    search_cache: SearchCache,
    insights: InsightsCache,
    deleted_collections: DeletedCollections,
    has_had_database: bool,
}

impl Librarian {
    /// Answers an encoded [`Request`]. Without a database, it serves what it is given from memory.
    pub async fn run(&mut self, message: &[u8], database: Option<&impl Database>) -> Vec<u8> {
        self.has_had_database |= database.is_some();
        let failure = || encode(&None::<()>);
        let Some(request) = decode(message) else { return failure() };
        match database {
            Some(database) => self.answer(request, database).await,
            None if self.can_answer_from_memory(&request).await => {
                self.answer(request, &NoDatabase).await
            }
            None => failure(),
        }
    }

    /// What is in memory must not pass for the whole library.
    async fn can_answer_from_memory(&self, request: &AnyRequest) -> bool {
        match request {
            AnyRequest::ExportEntries(_) | AnyRequest::ReadStatus(_) => false,
            _ if !self.has_had_database => true,
            AnyRequest::ListGames(_)
            | AnyRequest::ReadTallies(_)
            | AnyRequest::ReadScorecard(_)
            | AnyRequest::ListCollections(_)
            | AnyRequest::GameSearch(_)
            | AnyRequest::ReadInsights(_)
            | AnyRequest::FindUnreviewed(_)
            | AnyRequest::FindMistake(_)
            | AnyRequest::FindPlayers(_) => false,
            AnyRequest::FetchGame(it) => {
                matches!(self.fetch(it.0, &NoDatabase).await, Some((Some(_), _)))
            }
            AnyRequest::StoreEntries(_)
            | AnyRequest::MergeEntries(_)
            | AnyRequest::DropUncommitted(_)
            | AnyRequest::ApplyChange(_)
            | AnyRequest::FetchCollectedGame(_)
            | AnyRequest::ListCollectedCopies(_)
            | AnyRequest::ListDeletedCollections(_)
            | AnyRequest::ReadPuzzleHistory(_)
            | AnyRequest::ReadLearning(_)
            | AnyRequest::ReadRepertoire(_)
            | AnyRequest::ReadBuiltPlayers(_) => true,
        }
    }

    async fn answer(&mut self, request: AnyRequest, database: &impl Database) -> Vec<u8> {
        let Self { cache, search_cache, insights, .. } = self;
        match request {
            AnyRequest::StoreEntries(it) => {
                let StoreEntries { entries, deletions, now } = *it;
                cache.now = now.utc;
                let batch = IncomingBatch::read(entries, deletions, now);
                reply::<StoreEntries>(self.store(batch, deletions, database).await)
            }
            AnyRequest::MergeEntries(it) => {
                let MergeEntries { entries, progress, now } = *it;
                cache.now = now.utc;
                let batch =
                    IncomingBatch::read(entries, Deletions::Undone, now).with_progress(progress);
                reply::<MergeEntries>(self.store(batch, Deletions::Undone, database).await)
            }
            AnyRequest::DropUncommitted(it) => {
                cache.drop_uncommitted();
                reply_to(&*it, Some(()))
            }
            AnyRequest::ReadStatus(it) => reply_to(&*it, status::read(cache, database).await),
            AnyRequest::ApplyChange(it) => reply_to(&*it, self.apply(&it, database).await),
            AnyRequest::FetchGame(it) => reply_to(&*it, self.fetch(it.0, database).await),
            AnyRequest::FetchCollectedGame(it) => reply_to(
                &*it,
                Some(collection_entries::find_game(it.0, it.1.clone(), cache, database).await),
            ),
            AnyRequest::ListCollectedCopies(it) => {
                reply_to(&*it, collection_entries::find_copies(&it.0, &it.1, cache, database).await)
            }
            AnyRequest::ListGames(it) => reply_to(&*it, self.list(&it, database).await),
            AnyRequest::ReadTallies(it) => reply_to(&*it, self.tallies(database).await),
            AnyRequest::ReadPuzzleHistory(it) => reply_to(&*it, self.puzzles(it.0, database).await),
            AnyRequest::ReadLearning(it) => reply_to(&*it, self.learning(database).await),
            AnyRequest::ReadScorecard(it) => reply_to(&*it, it.answer(cache, database).await),
            AnyRequest::ListCollections(it) => {
                reply_to(&*it, search_cache.rows(&it.sample, cache, database).await)
            }
            AnyRequest::ListDeletedCollections(it) => {
                reply_to(&*it, Some(self.deleted_collections.names()))
            }
            AnyRequest::GameSearch(it) => {
                reply_to(&*it, search_cache.search(&it, cache, database).await)
            }
            AnyRequest::ReadRepertoire(it) => reply_to(&*it, self.repertoire(database).await),
            AnyRequest::ReadBuiltPlayers(it) => reply_to(&*it, self.built_players(database).await),
            AnyRequest::ReadInsights(it) => {
                reply_to(&*it, insights.report(&it.0, search_cache, cache, database).await)
            }
            AnyRequest::FindUnreviewed(it) => {
                reply_to(&*it, insights.next_to_review(&it.0, search_cache, cache, database).await)
            }
            AnyRequest::FindMistake(it) => {
                reply_to(&*it, insights.next_mistake(&it, search_cache, cache, database).await)
            }
            AnyRequest::FindPlayers(it) => {
                let names =
                    own_games::players(&it.source, &it.search, search_cache, cache, database);
                reply_to(&*it, names.await)
            }
            AnyRequest::ExportEntries(it) => reply_to(&*it, self.export(&it.after, database).await),
        }
    }

    async fn apply(
        &mut self,
        ApplyChange { change, now }: &ApplyChange,
        database: &impl Database,
    ) -> Option<ChangeOutcome> {
        self.cache.now = *now;
        if matches!(change, Change::EmptyBin | Change::Destroy(_)) {
            // The games' reviews go with them.
            self.insights = InsightsCache::default();
        }
        changes::apply(change, *now, &mut self.deleted_collections, &mut self.cache, database).await
    }

    async fn export(&self, after: &str, database: &impl Database) -> Option<ExportedEntries> {
        let entries = self.cache.backup_batch_after(database, after).await?;
        Some(ExportedEntries { entries, created: status::created(database).await? })
    }

    async fn store(
        &mut self,
        mut batch: IncomingBatch,
        deletions: Deletions,
        database: &impl Database,
    ) -> Option<StoreReport> {
        // A collection's game that was only looked at does not belong in My games.
        for game in std::mem::take(&mut batch.studied) {
            let collected = collection_entries::find_game(
                game.id(),
                game.main().clone(),
                &self.cache,
                database,
            );
            if game.tree().size() != (game.main().moves().len(), 0) || collected.await.is_none() {
                batch.studied.push(game);
            }
        }
        let (keys, mut stored) = (batch.keys(), None);
        let mut merge = |values| {
            let (writes, report) = batch.merge(values);
            stored = Some(report);
            writes
        };
        if self.cache.update(database, &keys, &mut merge).await.is_some() {
            return stored;
        }
        // A backup that is not committed must not seem to be merged.
        if deletions == Deletions::Honoured {
            let values = self.cache.get(database, &keys).await?;
            self.cache.hold_uncommitted(batch.merge(values).0);
        }
        None
    }

    async fn fetch(
        &self,
        id: GameId,
        database: &impl Database,
    ) -> Option<(Option<Game>, GameReview)> {
        let keys = [keys::GAME, keys::REVIEW].map(|family| keys::of(family, id));
        let (mut game, mut review) = (None, GameReview::default());
        for (key, value) in self.cache.get(database, &keys).await? {
            match Entry::read(&key, &value) {
                Some(Entry::Game(found)) => game = Some(*found),
                Some(Entry::Review(_, found)) => review = found,
                _ => {}
            }
        }
        Some((game, review))
    }

    async fn list(&mut self, query: &ListGames, database: &impl Database) -> Option<Listing<Game>> {
        let index = self.cache.index(database).await?;
        let in_place =
            |(_, facts): &&(GameKind, GameFacts)| facts.is_in_bin() == query.filter.in_bin;
        let total = index.values().filter(in_place).count();
        let found = matching_games(index, &query.filter);
        let rows = self.cache.games(database, page_of(&found, query.page)).await?;
        Some(Listing { total, matches: found.len(), rows })
    }

    async fn tallies(&self, database: &impl Database) -> Option<Tallies> {
        let mut tallies = Tallies::default();
        for entry in self.cache.entries(database, &[keys::RESULT]).await? {
            if let Entry::Result(_, result) = entry
                && result.counts()
            {
                let row = match result.level {
                    Opponent::Level(level) => level as usize,
                    _ => LADDER_ROW,
                };
                tallies[result.game.index()][row].add(&result);
            }
        }
        Some(tallies)
    }

    async fn learning(&self, database: &impl Database) -> Option<LearningProgress> {
        let (mut results, mut attempts, mut lessons) = (Vec::new(), Vec::new(), Vec::new());
        let mut solved_days = Vec::new();
        let families = [keys::RESULT, keys::PUZZLE, keys::LESSON, keys::DAILY];
        for entry in self.cache.entries(database, &families).await? {
            match entry {
                Entry::Result(id, result) => results.push((id, result)),
                Entry::Attempt(attempt) => attempts.push(attempt),
                Entry::LessonCompletion(done) => lessons.push(done),
                Entry::SolvedDay(solved) => solved_days.push(solved.day),
                _ => {}
            }
        }
        scorecard::fill_in_sides(&mut results, &self.cache, database).await?;
        let results = results.into_iter().map(|(_, result)| result).collect();
        let mut learning = LearningProgress::new(results, oldest_first(attempts), lessons);
        learning.solved_days = solved_days;
        Some(learning)
    }

    async fn repertoire(&self, database: &impl Database) -> Option<Vec<RepertoireLine>> {
        let entries = self.cache.entries(database, &[keys::LINE]).await?;
        let line = |entry| if let Entry::RepertoireLine(line) = entry { Some(line) } else { None };
        Some(entries.into_iter().filter_map(line).collect())
    }

    async fn built_players(&self, database: &impl Database) -> Option<Vec<BuiltPlayer>> {
        let entries = self.cache.entries(database, &[keys::PLAYER]).await?;
        let player =
            |entry| if let Entry::BuiltPlayer(player) = entry { Some(player) } else { None };
        Some(entries.into_iter().filter_map(player).collect())
    }

    async fn puzzles(
        &mut self,
        game: GameKind,
        database: &impl Database,
    ) -> Option<(Vec<Attempt>, Vec<History>)> {
        let entries = self.cache.entries(database, &[keys::PUZZLE]).await?.into_iter();
        let attempts = entries.filter_map(|entry| match entry {
            Entry::Attempt(attempt) if attempt.position.kind() == game => Some(attempt),
            _ => None,
        });
        let attempts = oldest_first(attempts.collect());

        let index = self.cache.index(database).await?;
        let mut ids =
            matching_games(index, &ListFilter { game: Some(game), ..ListFilter::default() });
        // A puzzle from an unfinished game would be a hint for it.
        ids.retain(|id| index[id].1.ending.is_some());
        ids.truncate(GAMES_FOR_PUZZLES);
        let games = self.cache.games(database, &ids).await?;
        Some((attempts, games.iter().map(|game| game.main().clone()).collect()))
    }
}

fn reply<R: Request>(answer: Option<R::Answer>) -> Vec<u8> {
    encode(&answer)
}

/// [`reply`], with the type taken from the request.
fn reply_to<R: Request>(_: &R, answer: Option<R::Answer>) -> Vec<u8> {
    reply::<R>(answer)
}

fn oldest_first(attempts: Vec<Attempt>) -> Vec<Attempt> {
    attempts.into_iter().ordered_by(|attempt| attempt.at).collect_vec()
}
