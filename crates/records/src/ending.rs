//! How a game ended.

use crossflip_core::{Game as _, Position, Side};
use serde::{Deserialize, Serialize};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The game was played until the rules ended it.
    PlayedOut {
        /// `None` for a draw.
        winner: Option<Side>,
        /// Each side's discs, in a game that counts them.
        discs: Option<[u8; 2]>,
    },
    /// This side gave up.
    Resigned(Side),
    /// This side's clock ran out.
    OutOfTime(Side),
}

impl Ending {
    /// The ending of a game that reaches `position`, if the game is over there.
    pub fn of(position: &Position) -> Option<Self> {
        Some(Self::PlayedOut { winner: position.outcome()?.winner, discs: position.discs() })
    }

    /// `None` for a draw.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::PlayedOut { winner, .. } => winner,
            Self::Resigned(loser) | Self::OutOfTime(loser) => Some(loser.other()),
        }
    }

    /// Each side's discs, if they decided the game.
    pub fn discs(self) -> Option<[u8; 2]> {
        match self {
            Self::PlayedOut { discs, .. } => discs,
            Self::Resigned(_) | Self::OutOfTime(_) => None,
        }
    }
}
