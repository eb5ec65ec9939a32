//! Reading a record by other rules. Its moves alone do not tell Othello from anti-Othello.

use crate::{Deletions, Game};
use crossflip_core::GameKind;

impl Game {
    /// The games whose rules allow the same moves, its own among them. A game played here has only
    /// the rules that it was played by.
    pub fn possible_rules(&self) -> Vec<GameKind> {
        let (own, is_record) = (self.kind(), self.facts.seating().is_none());
        own.family().filter(|&it| it == own || is_record && it.squares() == own.squares()).collect()
    }

    /// A new record with the same moves, variations, notes and details, in another of its
    /// [`possible_rules`](Self::possible_rules).
    pub fn with_rules_of(&self, game: GameKind) -> Option<Self> {
        let mut copy = Self::of_record(&self.to_record().with_rules_of(game)?);
        // Deletions go along too, or they would be undone by changing the rules back.
        copy.tree.merge(&self.tree, Deletions::Honoured);
        Some(copy)
    }
}
