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
    /// The moves stop before the end, and the record gives this result without a reason.
    Stated {
        /// `None` for a draw.
        winner: Option<Side>,
        /// The score of Black and of White, if the record gives one.
        discs: Option<[u8; 2]>,
    },
}

impl Ending {
    /// A stated draw without a score.
    pub const DRAW: Self = Self::Stated { winner: None, discs: None };

    /// The ending of a game that reaches `position`, if the game is over there.
    pub fn of(position: &Position) -> Option<Self> {
        Some(Self::PlayedOut { winner: position.outcome()?.winner, discs: position.discs() })
    }

    /// `None` for a draw.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::PlayedOut { winner, .. } | Self::Stated { winner, .. } => winner,
            Self::Resigned(loser) | Self::OutOfTime(loser) => Some(loser.other()),
        }
    }

    /// Each side's discs, if they decided the game.
    pub fn discs(self) -> Option<[u8; 2]> {
        match self {
            Self::PlayedOut { discs, .. } | Self::Stated { discs, .. } => discs,
            Self::Resigned(_) | Self::OutOfTime(_) => None,
        }
    }
}
