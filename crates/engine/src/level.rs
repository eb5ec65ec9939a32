//! The names of the computer's levels.

use crate::games::opponents;
use crossflip_core::GameKind;
use std::fmt;
use std::str::FromStr;

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// A beginner.
    Easy,
    /// Plays by the weight table.
    Medium,
    /// Minimax: perfect in tic-tac-toe, deeper and with an exact ending in Othello.
    Hard,
    /// Standard Othello only: a strong club player who answers at once.
    Expert,
    /// Full strength, in every game but tic-tac-toe.
    Max,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Max];

    /// The levels that play `game`, weakest first.
    pub fn of(game: GameKind) -> &'static [Self] {
        opponents(game).levels
    }

    /// The name used in links and on the command line.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "max"][self as usize]
    }
}

/// A name that is no level's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: choose easy, medium, hard, expert or max")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let found = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
