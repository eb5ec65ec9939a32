//! What is known about a game besides its moves.

use crate::{DetailEdits, Players, Seating, Timestamp};
use crossflip_records::Ending;
use serde::{Deserialize, Serialize};

/// Everything about a game except its moves. Times are milliseconds since 1970, in UTC.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameFacts {
    /// As the game came. [`details`](Self::details) has what to show.
    pub players: Players,
    pub edits: DetailEdits,
    /// How it ended the first time that it did. [`Game::ending`] is the one to show.
    pub ending: Option<Ending>,
    /// When it ended. It is 0 until then, and for a game from elsewhere.
    pub ended_at: u64,
    /// When a person first worked on it. A game is saved in My games only from then on.
    pub first_saved: Option<Timestamp>,
    /// When a person last worked on it.
    pub edited_at: u64,
    /// When its main line was last chosen.
    pub main_chosen_at: u64,
    /// When it was last moved to the bin, or 0.
    pub binned_at: u64,
    /// When it was last restored from the bin, or 0.
    pub restored_at: u64,
    /// When a resignation was last taken back, or 0. None up to that time counts, in any copy.
    pub reopened_at: u64,
}

impl GameFacts {
    pub fn new(players: Players) -> Self {
        Self {
            players,
            edits: DetailEdits::default(),
            ending: None,
            ended_at: 0,
            first_saved: None,
            edited_at: 0,
            main_chosen_at: 0,
            binned_at: 0,
            restored_at: 0,
            reopened_at: 0,
        }
    }

    /// Editing a game takes it out of the bin, just as restoring it does.
    pub fn is_in_bin(&self) -> bool {
        self.binned_at > self.edited_at.max(self.restored_at)
    }

    /// `None` for a record.
    pub fn seating(&self) -> Option<&Seating> {
        match &self.players {
            Players::Seated(seating) => Some(seating),
            Players::Named(_) => None,
        }
    }

    /// A time after everything that has happened to the game, even if the clock was put back.
    pub(super) fn next_time(&self, now: u64) -> u64 {
        now.max(self.edited_at.max(self.binned_at).max(self.restored_at).saturating_add(1))
    }
}
