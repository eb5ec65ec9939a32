//! The messages between the page and its workers.

use super::reader::{Read, Reading};
use crate::host::{LIBRARIAN, READER};
use crate::library::{Answer, Request};
use crate::model::is_legal_line;
use crate::saved::to_json;
use crossflip_coach::{Analysis, Grade, Judgement};
use crossflip_core::{Game as _, GameKind, History, Move, Position};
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
    Read(Read),
    /// Travels as the request alone.
    #[serde(skip)]
    Library(Request),
}

impl Job {
    pub fn message(&self) -> String {
        match self {
            Self::Library(request) => to_json(request),
            _ => to_json(self),
        }
    }

    /// The one worker that can do this, unless any searcher can.
    pub fn worker(&self) -> Option<usize> {
        match self {
            Self::Read(_) => Some(READER),
            Self::Library(_) => Some(LIBRARIAN),
            _ => None,
        }
    }

    /// Whether its worker may be terminated to cancel it. The others hold what later jobs need.
    pub fn is_interruptible(&self) -> bool {
        self.worker().is_none() || matches!(self, Self::Read(read) if read.is_first())
    }

    /// The milliseconds after which a silent worker counts as dead.
    pub fn patience(&self) -> u32 {
        match self {
            Self::Choose { think_ms, .. } => think_ms + 6_000,
            Self::Hint(_) | Self::Opening(_) => 8_000,
            Self::Judge { .. } | Self::MakePuzzle { .. } => 20_000,
            Self::Analyse(_) => ANALYSIS_MS + 10_000,
            Self::Library(Request::Store { .. } | Request::Fetch(_)) => 20_000,
            Self::FindPuzzle(_) | Self::Read(_) | Self::Library(_) => 90_000,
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
    /// Travels as the answer alone.
    #[serde(skip)]
    Library(Answer),
    /// No worker could do the job.
    #[serde(skip)]
    Failed,
}

impl Reply {
    /// The reply in `json`, unless it is garbled, answers another kind of job or breaks the rules.
    pub fn checked(json: &str, job: &Job) -> Option<Self> {
        if let Job::Library(_) = job {
            return serde_json::from_str(json).ok().map(Self::Library);
        }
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
                analysis.lines.iter().all(|line| is_legal_line(position, line))
            }
            (Job::Judge { position, .. }, Self::Judgement(judgement)) => {
                is_legal_line(position, &judgement.best)
                    && is_legal_line(position, &judgement.played)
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
