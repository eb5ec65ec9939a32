//! Answers the requests about insights, from cached digests of a person's reviewed games.

use super::cached_database::CachedDatabase;
use super::database::Database;
use super::insight_requests::{
    FindMistake, InsightsReport, MistakeExercise, NextMistake, NextToReview, UnreviewedGame,
};
use super::own_games::{OwnGame, OwnGames, OwnGamesScope};
use super::search_cache::SearchCache;

use super::search_requests::GameSource;
use crate::stored::{Entry, keys};
use crate::{Game, GameId};
use crossflip_coach::{Attempt, DatedDigest, GameDigest, GameReview, ReviewedGames};
use crossflip_core::History;
use std::collections::HashMap;

/// How many reviews are read at a time.
const BATCH: usize = 100;

#[derive(Default)]
pub struct InsightsCache {
    games: OwnGames,
    /// A judgement never changes, so each complete review is read once. With the line that it is for.
    digests: HashMap<GameId, (History, GameDigest)>,
}

async fn reviews(
    ids: &[GameId],
    cache: &CachedDatabase,
    database: &impl Database,
) -> Option<Vec<GameReview>> {
    let keys = Vec::from_iter(ids.iter().map(|&id| keys::of(keys::REVIEW, id)));
    let values = cache.get(database, &keys).await?;
    let read = |key: &String| match values.get(key).and_then(|value| Entry::read(key, value)) {
        Some(Entry::Review(_, review)) => review,
        _ => GameReview::default(),
    };
    Some(keys.iter().map(read).collect())
}

/// The latest try at each position, in practice or as a puzzle.
async fn attempts(cache: &CachedDatabase, database: &impl Database) -> Option<Vec<Attempt>> {
    let entries = cache.entries(database, &[keys::PUZZLE]).await?;
    let attempt = |entry| if let Entry::Attempt(attempt) = entry { Some(attempt) } else { None };
    Some(entries.into_iter().filter_map(attempt).collect())
}

fn attempt_at(game: &OwnGame, ply: usize, attempts: &[Attempt]) -> Option<Attempt> {
    let position = game.record.history.position(ply);
    attempts.iter().find(|attempt| attempt.position == position).copied()
}

impl InsightsCache {
    pub async fn report(
        &mut self,
        scope: &OwnGamesScope,
        search_cache: &mut SearchCache,
        cache: &mut CachedDatabase,
        database: &impl Database,
    ) -> Option<InsightsReport> {
        self.games.find(scope, search_cache, cache, database).await?;
        self.read_reviews(false, cache, database).await?;
        search_cache.read_collections(cache, database).await?;
        let attempts = attempts(cache, database).await?;
        Some(self.insights(search_cache.names(), &attempts))
    }

    fn digest(&self, game: &OwnGame) -> Option<&GameDigest> {
        let (line, digest) = self.digests.get(&game.id)?;
        (digest.side == game.side && *line == game.record.history).then_some(digest)
    }

    /// With `stops_early`, it goes only as far as the first game that lacks a review.
    async fn read_reviews(
        &mut self,
        stops_early: bool,
        cache: &CachedDatabase,
        database: &impl Database,
    ) -> Option<()> {
        let unread =
            Vec::from_iter(self.games.list.iter().filter(|game| self.digest(game).is_none()));
        for games in unread.chunks(BATCH) {
            let ids = Vec::from_iter(games.iter().map(|game| game.id));
            for (game, review) in games.iter().zip(reviews(&ids, cache, database).await?) {
                let line = &game.record.history;
                if let Some(digest) = GameDigest::of(line, game.side, game.given, &review) {
                    self.digests.insert(game.id, (line.clone(), digest));
                }
            }
            if stops_early && games.iter().any(|game| self.digest(game).is_none()) {
                break;
            }
        }
        Some(())
    }

    /// The games whose review is complete, and their digests in the same order.
    fn reviewed_games(&self) -> (Vec<&OwnGame>, ReviewedGames<'_>) {
        let dated = self.games.list.iter().filter_map(|game| {
            Some((
                game,
                DatedDigest {
                    digest: self.digest(game)?,
                    date: game.date(),
                    is_timed: game.begun.is_some(),
                },
            ))
        });
        let (reviewed, dated) = dated.unzip();
        (reviewed, ReviewedGames::new(dated))
    }

    fn insights(&self, collections: Vec<String>, attempts: &[Attempt]) -> InsightsReport {
        let (reviewed, games) = self.reviewed_games();
        let is_solved = |game: usize, ply| {
            attempt_at(reviewed[game], ply, attempts).is_some_and(|it| it.solved || !it.is_puzzle())
        };
        InsightsReport {
            collections,
            games: self.games.list.len(),
            reviewed: reviewed.len(),
            unclaimed: self.games.unclaimed,
            insights: games.insights(&is_solved),
        }
    }

    pub async fn next_to_review(
        &mut self,
        scope: &OwnGamesScope,
        search_cache: &mut SearchCache,
        cache: &mut CachedDatabase,
        database: &impl Database,
    ) -> Option<NextToReview> {
        self.games.find(scope, search_cache, cache, database).await?;
        self.read_reviews(true, cache, database).await?;
        let Some(game) = self.games.list.iter().find(|game| self.digest(game).is_none()) else {
            return Some(NextToReview::AllReviewed(self.games.list.len()));
        };
        let (line, review) =
            (game.record.history.clone(), reviews(&[game.id], cache, database).await?.pop()?);
        Some(NextToReview::Game(UnreviewedGame { id: game.id, line, review }))
    }

    pub async fn next_mistake(
        &mut self,
        &FindMistake { ref scope, topic, from, due_at }: &FindMistake,
        search_cache: &mut SearchCache,
        cache: &mut CachedDatabase,
        database: &impl Database,
    ) -> Option<NextMistake> {
        self.games.find(scope, search_cache, cache, database).await?;
        self.read_reviews(false, cache, database).await?;
        if scope.source != GameSource::Mine && search_cache.collection(&scope.source).is_none() {
            return Some(NextMistake::NoSuchCollection);
        }
        let (reviewed, games) = self.reviewed_games();
        let (mistakes, attempts) = (games.mistakes(topic), attempts(cache, database).await?);
        let mut wanted =
            mistakes.iter().enumerate().skip(from).filter_map(|(place, &(game, ply))| {
                let attempt = attempt_at(reviewed[game], ply, &attempts);
                let is_wanted = attempt.zip(due_at).is_none_or(|(it, now)| it.needs_practice(now));
                is_wanted.then_some((place, reviewed[game], ply, attempt))
            });
        let Some((place, game, ply, attempt)) = wanted.next() else {
            return Some(NextMistake::NoneLeft { total: mistakes.len() });
        };
        let review = reviews(&[game.id], cache, database).await?.pop()?;
        let judgement = review.of_line(&game.record.history).swap_remove(ply)?;
        let game = match scope.source {
            GameSource::Mine => cache.games(database, &[game.id]).await?.pop()?,
            _ => Game::of_record(&game.record),
        };
        let exercise = MistakeExercise { game, ply, judgement, place, attempt }.into();
        Some(NextMistake::Found { exercise, total: mistakes.len() })
    }
}
