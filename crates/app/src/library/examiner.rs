//! Looking through the reviews of a person's own games.

use super::archive::Archive;
use super::database::Database;
use super::insight::{Fault, Insights, Question, Unreviewed};
use super::own_games::{OwnGame, OwnGames, Scope, players};
use super::request::Answer;
use super::search::Source;
use super::shelves::Shelves;
use crate::model::{Attempt, Career, Dated, Digest, Game, GameId, Review, Topic};
use crate::saved::{Entry, keys};
use crossflip_core::History;
use std::collections::HashMap;

/// How many reviews are read at a time.
const BATCH: usize = 100;

#[derive(Default)]
pub struct Examiner {
    games: OwnGames,
    /// A judgement never changes, so each complete review is read once. With the line that it is for.
    digests: HashMap<GameId, (History, Digest)>,
}

async fn reviews(
    ids: &[GameId],
    shelves: &Shelves,
    database: &impl Database,
) -> Option<Vec<Review>> {
    let keys = Vec::from_iter(ids.iter().map(|&id| keys::of(keys::REVIEW, id)));
    let values = shelves.get(database, &keys).await?;
    let read = |key: &String| match values.get(key).and_then(|value| Entry::read(key, value)) {
        Some(Entry::Review(_, review)) => review,
        _ => Review::default(),
    };
    Some(keys.iter().map(read).collect())
}

/// The latest try at each position, in practice or as a puzzle.
async fn attempts(shelves: &Shelves, database: &impl Database) -> Option<Vec<Attempt>> {
    let mut attempts = Vec::new();
    let mut collect = |key: &str, value: &str| {
        if let Some(Entry::Attempt(attempt)) = Entry::read(key, value) {
            attempts.push(attempt);
        }
    };
    shelves.each(database, keys::PUZZLE, &mut collect).await?;
    Some(attempts)
}

fn attempt_at(game: &OwnGame, ply: usize, attempts: &[Attempt]) -> Option<Attempt> {
    let position = game.record.history.position(ply);
    attempts.iter().find(|attempt| attempt.position == position).copied()
}

impl Examiner {
    pub async fn answer(
        &mut self,
        scope: &Scope,
        question: Question,
        archive: &mut Archive,
        shelves: &mut Shelves,
        database: &impl Database,
    ) -> Option<Answer> {
        if !matches!(question, Question::Players(_)) {
            self.games.find(scope, archive, shelves, database).await?;
            self.read_reviews(question == Question::Unreviewed, shelves, database).await?;
        }
        match question {
            Question::Players(search) => {
                players(&scope.source, &search, archive, shelves, database)
                    .await
                    .map(Answer::Players)
            }
            Question::Insights => {
                archive.read_collections(shelves, database).await?;
                let attempts = attempts(shelves, database).await?;
                Some(Answer::Insights(self.insights(archive.names(), &attempts)))
            }
            Question::Unreviewed => self.unreviewed(shelves, database).await,
            Question::Fault(..)
                if scope.source != Source::Mine && archive.collection(&scope.source).is_none() =>
            {
                Some(Answer::NoSuchCollection)
            }
            Question::Fault(topic, from, now) => {
                self.fault(&scope.source, topic, from, now, shelves, database).await
            }
        }
    }

    fn digest(&self, game: &OwnGame) -> Option<&Digest> {
        let (line, digest) = self.digests.get(&game.id)?;
        (digest.side == game.side && *line == game.record.history).then_some(digest)
    }

    /// With `stops_early`, it goes only as far as the first game that lacks a review.
    async fn read_reviews(
        &mut self,
        stops_early: bool,
        shelves: &Shelves,
        database: &impl Database,
    ) -> Option<()> {
        let unread =
            Vec::from_iter(self.games.list.iter().filter(|game| self.digest(game).is_none()));
        for games in unread.chunks(BATCH) {
            let ids = Vec::from_iter(games.iter().map(|game| game.id));
            for (game, review) in games.iter().zip(reviews(&ids, shelves, database).await?) {
                let line = &game.record.history;
                if let Some(digest) = Digest::of(line, game.side, game.given, &review) {
                    self.digests.insert(game.id, (line.clone(), digest));
                }
            }
            if stops_early && games.iter().any(|game| self.digest(game).is_none()) {
                break;
            }
        }
        Some(())
    }

    /// The games that are reviewed, and what they come to.
    fn career(&self) -> (Vec<&OwnGame>, Career<'_>) {
        let dated = self.games.list.iter().filter_map(|game| {
            Some((
                game,
                Dated {
                    digest: self.digest(game)?,
                    date: game.date(),
                    is_timed: game.begun.is_some(),
                },
            ))
        });
        let (reviewed, dated) = dated.unzip();
        (reviewed, Career::new(dated))
    }

    fn insights(&self, collections: Vec<String>, attempts: &[Attempt]) -> Insights {
        let (reviewed, career) = self.career();
        let is_solved = |game: usize, ply| {
            attempt_at(reviewed[game], ply, attempts).is_some_and(|it| it.solved || !it.is_puzzle())
        };
        Insights {
            collections,
            games: self.games.list.len(),
            reviewed: reviewed.len(),
            unclaimed: self.games.unclaimed,
            findings: career.findings(&is_solved),
        }
    }

    async fn unreviewed(&self, shelves: &Shelves, database: &impl Database) -> Option<Answer> {
        let Some(game) = self.games.list.iter().find(|game| self.digest(game).is_none()) else {
            return Some(Answer::AllReviewed(self.games.list.len()));
        };
        let (line, review) =
            (game.record.history.clone(), reviews(&[game.id], shelves, database).await?.pop()?);
        Some(Answer::Unreviewed(Unreviewed { id: game.id, line, review }.into()))
    }

    async fn fault(
        &self,
        source: &Source,
        topic: Topic,
        from: usize,
        now: Option<u64>,
        shelves: &Shelves,
        database: &impl Database,
    ) -> Option<Answer> {
        let (reviewed, career) = self.career();
        let (faults, attempts) = (career.faults(topic), attempts(shelves, database).await?);
        let mut wanted =
            faults.iter().enumerate().skip(from).filter_map(|(place, &(game, ply))| {
                let attempt = attempt_at(reviewed[game], ply, &attempts);
                let is_wanted = attempt.zip(now).is_none_or(|(it, now)| it.needs_practice(now));
                is_wanted.then_some((place, reviewed[game], ply, attempt))
            });
        let Some((place, game, ply, attempt)) = wanted.next() else {
            return Some(Answer::Fault(None, faults.len()));
        };
        let review = reviews(&[game.id], shelves, database).await?.pop()?;
        let judgement = review.of_line(&game.record.history).swap_remove(ply)?;
        let game = match source {
            Source::Mine => shelves.games(database, &[game.id]).await?.pop()?,
            _ => Game::of_record(&game.record),
        };
        Some(Answer::Fault(
            Some(Fault { game, ply, judgement, place, attempt }.into()),
            faults.len(),
        ))
    }
}
