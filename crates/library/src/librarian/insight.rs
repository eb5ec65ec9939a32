//! The questions about a person's own games, and their answers.

use crate::{Game, GameId};
use crossflip_coach::{Attempt, GameReview, Insight, InsightTopic, Judgement};
use crossflip_core::History;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum InsightsQuery {
    Insights,
    /// The latest game whose review is not complete.
    Unreviewed,
    /// The first of a topic's faults from this place on. Given a time, those that need no practice
    /// then are passed over.
    Fault(InsightTopic, usize, Option<u64>),
    /// The source's players whose names have these words.
    Players(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InsightsReport {
    /// The names of all collections.
    pub collections: Vec<String>,
    pub games: usize,
    pub reviewed: usize,
    /// How many records in My games name their players, but are not known to be the person's.
    pub unclaimed: usize,
    pub findings: Vec<Insight>,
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
    /// Among the topic's faults.
    pub place: usize,
    /// The latest try at its position.
    pub attempt: Option<Attempt>,
}
