//! What a finished game adds to the statistics.

use crate::{Game, lone_human};
use crossflip_coach::{BIG_WIN, GameResult};
use crossflip_core::Game as _;
use crossflip_engine::Opponent;
use crossflip_records::Ending;

impl Game {
    /// `None` unless a person has finished it against one of the computer's own opponents,
    /// and that has had a part in it.
    pub fn counted_result(&self) -> Option<GameResult> {
        let seating = self.facts.seating().filter(|_| self.is_saved())?;
        let side = lone_human(seating.seats)?;
        let against = |loser, margin: i32| if loser == side { -margin } else { margin };
        let margin = match self.facts.ending? {
            Ending::PlayedOut { .. } => self.main.end().outcome()?.margin_for(side),
            // The rating follows the margin, and a game that is given up is clearly lost.
            Ending::Resigned(loser) if self.kind().rules().counts_discs => against(loser, BIG_WIN),
            Ending::Resigned(loser) | Ending::OutOfTime(loser) => against(loser, 1),
            // Only records have one.
            Ending::Stated { .. } => return None,
        };
        Some(GameResult {
            game: self.kind(),
            level: seating.weakest.filter(|level| !matches!(level, Opponent::Built(_)))?,
            margin,
            side: Some(side),
            helped: seating.helped,
            cleared: None,
            at: self.facts.ended_at,
            reopened_at: self.facts.reopened_at,
            is_resignation: self.resigner().is_some(),
        })
    }
}
