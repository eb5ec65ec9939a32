//! The handicap and the time that are chosen for a game.

use crate::GameClock;
use crossflip_core::{Game as _, GameKind, Position, Side, Square, Squares};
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
    /// The start of `game` with the handicap, if there is one. Corners are given in the order top
    /// left, bottom right, top right, bottom left.
    pub fn handicap_start(self, game: GameKind) -> Option<Position> {
        let (side, count) = self.handicap.filter(|_| game.rules().tools.handicap)?;
        let last = game.size() - 1;
        let corners = [(0, 0), (last, last), (last, 0), (0, last)].into_iter().take(count.into());
        let corners: Squares =
            corners.filter_map(|(column, row)| Square::new(column, row)).collect();
        let discs = |it| game.start().pieces(it) | if it == side { corners } else { Squares(0) };
        Position::new(game, Side::BOTH.map(discs), Side::First)
    }

    /// A new clock, unless the game is played without one.
    pub fn clock(self) -> Option<GameClock> {
        let (time, increment) =
            (u32::from(self.minutes) * 60_000, u32::from(self.increment) * 1_000);
        (self.minutes > 0).then(|| GameClock::new(time, increment))
    }
}
