//! The handicap and the time that are chosen for a game.

use crate::GameClock;
use crossflip_core::{Game as _, Othello, Side, Square, Squares};
use serde::{Deserialize, Serialize};

/// The handicap and the time control with which new games begin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameTerms {
    /// Who begins with how many corners.
    pub handicap: Option<(Side, u8)>,
    /// Each side's time. With 0 there is no clock.
    pub minutes: u8,
    /// The seconds that a move adds.
    pub increment: u8,
}

impl GameTerms {
    /// The start position with the handicap, if there is one. Corners are given in the order a1,
    /// h8, h1, a8.
    pub fn handicap_start(self) -> Option<Othello> {
        let (side, count) = self.handicap?;
        let corners: Squares =
            [0, 63, 7, 56].into_iter().take(count.into()).filter_map(Square::from_index).collect();
        let discs = |it| Othello::START.pieces(it) | if it == side { corners } else { Squares(0) };
        Othello::new(discs(Side::First), discs(Side::Second), Side::First)
    }

    /// A new clock, unless the game is played without one.
    pub fn clock(self) -> Option<GameClock> {
        let (time, increment) =
            (u32::from(self.minutes) * 60_000, u32::from(self.increment) * 1_000);
        (self.minutes > 0).then(|| GameClock::new(time, increment))
    }
}
