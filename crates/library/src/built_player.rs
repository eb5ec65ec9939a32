//! A player that was built in the lab and kept under its name.

use crate::stored::fingerprint;
use crossflip_core::GameKind;
use crossflip_engine::{Opponent, Recipe};
use serde::{Deserialize, Serialize};

/// A deleted one stays as a mark, or an older copy would bring it back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuiltPlayer {
    pub game: GameKind,
    player: Opponent,
    pub is_deleted: bool,
    /// When it was last kept or deleted.
    at: u64,
}

impl BuiltPlayer {
    /// It comes after the one of that name among `known`, even if the clock was put back.
    pub fn new(game: GameKind, recipe: Recipe, is_deleted: bool, known: &[Self], now: u64) -> Self {
        let built = Self { game, player: Opponent::Built(recipe), is_deleted, at: now };
        let earlier = known.iter().find(|known| known.id() == built.id());
        Self { at: now.max(earlier.map_or(0, |earlier| earlier.at.saturating_add(1))), ..built }
    }

    /// `None` in an entry that has been tampered with.
    pub fn recipe(&self) -> Option<Recipe> {
        match self.player {
            Opponent::Built(recipe) if recipe.plays(self.game) => Some(recipe),
            _ => None,
        }
    }

    /// The same for all ways to type its name. Stored keys depend on it.
    pub fn id(&self) -> u64 {
        let name = self.recipe().map(|recipe| recipe.name.trim().to_lowercase());
        fingerprint(&format!("{} {}", self.game as u8, name.unwrap_or_default()))
    }

    pub fn merge(&mut self, other: &Self) {
        if other.at > self.at {
            *self = *other;
        }
    }

    pub fn restore(&mut self) {
        if self.is_deleted {
            (self.is_deleted, self.at) = (false, self.at.saturating_add(1));
        }
    }
}
