//! The questions about a person's own games, and their answers.

use super::archive::Archive;
use super::database::Database;
use super::examiner::{Examiner, reviews};
use super::request::Answer;
use super::search::Source;
use super::shelves::Shelves;
use crate::model::{Finding, Game, GameId, Review, Ruling, Topic};
use crossflip_core::History;
use serde::{Deserialize, Serialize};

/// The games of a source that were played here alone, or under one of the names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scope {
    pub source: Source,
    pub names: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Insights,
    /// The latest game whose review is not complete.
    Unreviewed,
    /// One of a topic's faults, by its place.
    Fault(Topic, usize),
    /// The source's players whose names have these words.
    Players(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Insights {
    /// The names of all collections.
    pub collections: Vec<String>,
    pub games: usize,
    pub reviewed: usize,
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unreviewed {
    pub id: GameId,
    pub line: History,
    /// As far as it has come.
    pub review: Review,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub game: Game,
    pub ply: usize,
    pub ruling: Ruling,
}

pub async fn answer(
    scope: &Scope,
    question: Question,
    (archive, examiner): (&mut Archive, &mut Examiner),
    shelves: &mut Shelves,
    database: &impl Database,
) -> Option<Answer> {
    if let Question::Players(search) = &question {
        return archive
            .players(&scope.source, search, shelves, database)
            .await
            .map(Answer::Players);
    }
    let games = archive.own_games(scope, shelves, database).await?;
    let unreviewed =
        examiner.read(&games, question == Question::Unreviewed, shelves, database).await?;
    let (game, ply, count) = match question {
        Question::Fault(topic, place) => {
            let faults = examiner.faults(&games, topic);
            let Some(&(game, ply)) = faults.get(place) else {
                return Some(Answer::Fault(None, faults.len()));
            };
            (game, ply, faults.len())
        }
        Question::Unreviewed => {
            let Some(game) = unreviewed.map(|place| &games[place]) else {
                return Some(Answer::Unreviewed(None));
            };
            let review = reviews(&[game.id], shelves, database).await?.pop()?;
            let line = game.record.history.clone();
            return Some(Answer::Unreviewed(Some(Unreviewed { id: game.id, line, review }.into())));
        }
        _ => {
            let (reviewed, findings) = examiner.findings(&games);
            let collections = archive.names();
            return Some(Answer::Insights(Insights {
                collections,
                games: games.len(),
                reviewed,
                findings,
            }));
        }
    };
    let review = reviews(&[game.id], shelves, database).await?.pop()?;
    let ruling = review.of_line(&game.record.history).swap_remove(ply)?;
    let game = match scope.source {
        Source::Mine => shelves.games(database, &[game.id]).await?.pop()?,
        _ => Game::of_record(&game.record),
    };
    Some(Answer::Fault(Some(Fault { game, ply, ruling }.into()), count))
}
