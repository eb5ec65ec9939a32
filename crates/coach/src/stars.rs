//! The stars that a person earns against each opponent.

use crate::GameResult;
use crossflip_core::Side;
use serde::{Deserialize, Serialize};

/// A win by this many discs or more earns a star of its own.
pub const BIG_WIN: i32 = 20;

/// What a person has achieved against one opponent, in games that count for the rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stars {
    /// Whether they have won at all.
    pub has_win: bool,
    /// Whether they have won by [`BIG_WIN`] or more.
    pub has_big_win: bool,
    has_won_as: [bool; 2],
}

impl Stars {
    /// Whether they have won as Black and as White.
    pub fn has_win_with_each_colour(&self) -> bool {
        Side::BOTH.iter().all(|side| self.has_won_as[side.index()])
    }

    /// How many of the three have been earned.
    pub fn count(&self) -> usize {
        [self.has_win, self.has_win_with_each_colour(), self.has_big_win]
            .into_iter()
            .filter(|&it| it)
            .count()
    }

    pub(crate) fn add_win(&mut self, result: &GameResult) {
        self.has_win = true;
        self.has_big_win |= result.margin >= BIG_WIN;
        if let Some(side) = result.side {
            self.has_won_as[side.index()] = true;
        }
    }
}
