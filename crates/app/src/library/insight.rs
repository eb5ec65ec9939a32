//! The questions about a person's own games, and their answers.

use crate::model::{Finding, Game, GameId, Review, Ruling, Topic};
use crossflip_core::History;
use serde::{Deserialize, Serialize};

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
