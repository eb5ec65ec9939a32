//! The requests about a person's own games, and their answers.

use super::own_games::OwnGamesScope;
use super::search_requests::GameSource;
use crate::{Game, GameId};
use crossflip_coach::{Attempt, GameReview, Insight, InsightTopic, Judgement};
use crossflip_core::History;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadInsights(pub OwnGamesScope);

/// Finds the latest game whose review is not complete.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindUnreviewed(pub OwnGamesScope);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NextToReview {
    Game(UnreviewedGame),
    /// There are this many games, and none of them lacks a review.
    AllReviewed(usize),
}

/// Finds the next of a topic's mistakes to practise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindMistake {
    pub scope: OwnGamesScope,
    pub topic: InsightTopic,
    /// How many of the topic's mistakes to skip.
    pub from: usize,
    /// Given a time, the mistakes that need no practice then are skipped too.
    pub due_at: Option<u64>,
}

/// `total` is how many mistakes the topic has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NextMistake {
    Found { exercise: Box<MistakeExercise>, total: usize },
    NoneLeft { total: usize },
    NoSuchCollection,
}

/// Finds the players of a source whose names contain the words of `search`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindPlayers {
    pub source: GameSource,
    pub search: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InsightsReport {
    /// The names of all collections.
    pub collections: Vec<String>,
    pub games: usize,
    pub reviewed: usize,
    /// How many records in My games name their players, but are not known to be the person's.
    pub unclaimed: usize,
    pub insights: Vec<Insight>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnreviewedGame {
    pub id: GameId,
    pub line: History,
    /// As far as it has come.
    pub review: GameReview,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MistakeExercise {
    pub game: Game,
    pub ply: usize,
    pub judgement: Judgement,
    /// Among the topic's mistakes.
    pub place: usize,
    /// The latest try at its position.
    pub attempt: Option<Attempt>,
}
