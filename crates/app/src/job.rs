//! The messages between the page and its workers.

use crossflip_core::{Game, Move, Position};
use crossflip_engine::Level;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Choose { position: Position, level: Level, think_ms: u32, seed: u64 },
    Hint(Position),
}

impl Job {
    /// The milliseconds after which a silent worker counts as dead.
    pub fn patience(&self) -> u32 {
        match self {
            Self::Choose { think_ms, .. } => think_ms + 6_000,
            Self::Hint(_) => 6_000,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Progress: how many moves ahead the search has looked.
    Depth(u8),
    Move(Move),
}

impl Reply {
    /// The reply in `json`, unless it is garbled, answers another kind of job or breaks the rules.
    pub fn checked(json: &str, job: &Job) -> Option<Self> {
        let reply = serde_json::from_str(json).ok()?;
        let fits = match (job, &reply) {
            (Job::Choose { .. }, Self::Depth(_)) => true,
            (Job::Choose { position, .. } | Job::Hint(position), Self::Move(mv)) => {
                position.play(*mv).is_ok()
            }
            _ => false,
        };
        fits.then_some(reply)
    }

    /// Whether the job is done.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Depth(_))
    }
}
