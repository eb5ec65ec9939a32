//! The messages between the page and its workers.

use crate::listing::{Listing, Query, Row};
use crossflip_coach::{Analysis, Grade, Judgement, Variation};
use crossflip_core::{Game, GameKind, History, Move, Position};
use crossflip_engine::Level;
use serde::{Deserialize, Serialize};

/// How long the analysis of one position goes on deepening.
pub const ANALYSIS_MS: u32 = 30_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Choose {
        position: Position,
        level: Level,
        think_ms: u32,
        seed: u64,
    },
    Hint(Position),
    /// Finds a balanced opening from a seed.
    Opening(u64),
    Analyse(Position),
    Judge {
        position: Position,
        played: Move,
    },
    MakePuzzle {
        game: GameKind,
        grade: Grade,
        seed: u64,
    },
    /// Finds the first of these positions that is a puzzle.
    FindPuzzle(Vec<Position>),
    Read(ReadRequest),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadRequest {
    /// The same for every request about the same text or files.
    pub serial: u32,
    /// Without it, the chosen files are read.
    pub text: Option<String>,
    pub language: String,
    pub query: Query,
}

impl Job {
    /// The milliseconds after which a silent worker counts as dead.
    pub fn patience(&self) -> u32 {
        match self {
            Self::Choose { think_ms, .. } => think_ms + 6_000,
            Self::Hint(_) | Self::Opening(_) => 8_000,
            Self::Judge { .. } | Self::MakePuzzle { .. } => 20_000,
            Self::Analyse(_) => ANALYSIS_MS + 10_000,
            Self::FindPuzzle(_) | Self::Read(_) => 90_000,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Progress: how many moves ahead the search has looked.
    Depth(u8),
    Move(Move),
    Opening(History),
    Analysis {
        analysis: Analysis,
        is_complete: bool,
    },
    Judgement(Judgement),
    Puzzle(Option<Position>),
    Read(Reading),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reading {
    /// Holds the cause, in the reader's language.
    Refused(String),
    Backup(String),
    One(Row),
    Many {
        listing: Listing,
        refused: usize,
    },
}

impl Reply {
    /// The reply in `json`, unless it is garbled, answers another kind of job or breaks the rules.
    pub fn checked(json: &str, job: &Job) -> Option<Self> {
        let reply = serde_json::from_str(json).ok()?;
        let fits = match (job, &reply) {
            (Job::Choose { .. }, Self::Depth(_)) | (Job::Read(_), Self::Read(_)) => true,
            (Job::Choose { position, .. } | Job::Hint(position), Self::Move(mv)) => {
                position.play(*mv).is_ok()
            }
            (Job::Opening(_), Self::Opening(history)) => {
                history.start() == GameKind::Othello.start()
            }
            (Job::Analyse(position), Self::Analysis { analysis, .. }) => {
                analysis.lines.iter().all(|line| is_legal(position, line))
            }
            (Job::Judge { position, .. }, Self::Judgement(judgement)) => {
                is_legal(position, &judgement.best) && is_legal(position, &judgement.played)
            }
            (Job::MakePuzzle { game, .. }, Self::Puzzle(Some(puzzle))) => puzzle.kind() == *game,
            (Job::FindPuzzle(positions), Self::Puzzle(puzzle)) => {
                puzzle.is_none_or(|found| positions.contains(&found))
            }
            _ => false,
        };
        fits.then_some(reply)
    }

    /// Whether the job is done.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Depth(_) | Self::Analysis { is_complete: false, .. })
    }
}

fn is_legal(position: &Position, line: &Variation) -> bool {
    !line.moves.is_empty()
        && line.moves.iter().try_fold(*position, |position, &mv| position.play(mv)).is_ok()
}
