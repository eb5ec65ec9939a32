//! A player that was built in the lab and saved under its name.

use crate::stored::built_player_id;
use crossflip_core::GameKind;
use crossflip_engine::MinimaxConfig;
use serde::{Deserialize, Serialize};

/// A saved [`MinimaxConfig`]. A deleted one is kept and marked, so that merging an older copy does
/// not bring it back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuiltPlayer {
    pub game: GameKind,
    pub config: MinimaxConfig,
    pub is_deleted: bool,
    /// When it was last saved or deleted.
    pub(crate) changed_at: u64,
}

impl BuiltPlayer {
    /// It counts as later than the player of that name in `known`, even if the clock was put back.
    pub fn new(
        game: GameKind,
        config: MinimaxConfig,
        is_deleted: bool,
        known: &[Self],
        now: u64,
    ) -> Self {
        let built = Self { game, config, is_deleted, changed_at: now };
        let earlier = known.iter().find(|known| known.id() == built.id());
        let earliest = earlier.map_or(0, |earlier| earlier.changed_at.saturating_add(1));
        Self { changed_at: now.max(earliest), ..built }
    }

    /// The same for all ways to type its name.
    pub fn id(&self) -> u64 {
        built_player_id(self.game, &self.config.name)
    }

    /// Takes the later of two copies.
    pub fn merge(&mut self, other: &Self) {
        if other.changed_at > self.changed_at {
            *self = *other;
        }
    }

    pub(crate) fn restore(&mut self) {
        if self.is_deleted {
            (self.is_deleted, self.changed_at) = (false, self.changed_at.saturating_add(1));
        }
    }
}
