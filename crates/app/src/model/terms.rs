//! The handicap and the clock.

use crossflip_core::{Game as _, Othello, Side, Square, Squares};
use serde::{Deserialize, Serialize};

/// What a table's games are played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// Who begins with how many corners.
    pub handicap: Option<(Side, u8)>,
    /// Each side's time. With 0 there is no clock.
    pub minutes: u8,
    /// The seconds that a move adds.
    pub increment: u8,
}

impl Terms {
    /// The corners are given in the order a1, h8, h1, a8.
    pub fn handicap_start(self) -> Option<Othello> {
        let (side, count) = self.handicap?;
        let corners: Squares =
            [0, 63, 7, 56].into_iter().take(count.into()).filter_map(Square::from_index).collect();
        let discs = |it| Othello::START.pieces(it) | if it == side { corners } else { Squares(0) };
        Othello::new(discs(Side::First), discs(Side::Second), Side::First)
    }

    pub fn clock(self) -> Option<Timing> {
        let (left, increment) =
            ([u32::from(self.minutes) * 60_000; 2], u32::from(self.increment) * 1_000);
        (self.minutes > 0).then_some(Timing { left, increment, used: 0 })
    }
}

/// A game's clock, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    left: [u32; 2],
    increment: u32,
    /// By both sides, and 1 for each move. It only grows, so it tells the later of two copies.
    used: u32,
}

impl Timing {
    pub fn left(self, side: Side) -> u32 {
        self.left[side.index()]
    }

    pub fn increment(self) -> u32 {
        self.increment
    }

    pub fn spend(&mut self, side: Side, millis: u32) {
        self.left[side.index()] = self.left(side).saturating_sub(millis);
        self.used = self.used.saturating_add(millis);
    }

    pub fn note_move(&mut self, side: Side) {
        self.left[side.index()] = self.left(side).saturating_add(self.increment);
        self.used = self.used.saturating_add(1);
    }

    pub fn later(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        one.into_iter().chain(other).max_by_key(|timing| timing.used)
    }
}
