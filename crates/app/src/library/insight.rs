//! The questions about a person's own games, and their answers.

use crate::model::{Attempt, Finding, Game, GameId, Review, Topic};
use crossflip_coach::Judgement;
use crossflip_core::History;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Insights,
    /// The latest game whose review is not complete.
    Unreviewed,
    /// The first of a topic's faults from this place on. Given a time, those that need no practice
    /// then are passed over.
    Fault(Topic, usize, Option<u64>),
    /// The source's players whose names have these words.
    Players(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Insights {
    /// The names of all collections.
    pub collections: Vec<String>,
    pub games: usize,
    pub reviewed: usize,
    /// How many records in My games name their players, but are not known to be the person's.
    pub unclaimed: usize,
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
    pub judgement: Judgement,
    /// Among the topic's faults.
    pub place: usize,
    /// The latest try at its position.
    pub attempt: Option<Attempt>,
}
