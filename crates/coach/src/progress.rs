//! Results against the computer, tries at puzzles, and finished lessons.

use crate::{Grade, Lesson};
use crossflip_core::{GameKind, Position};
use crossflip_engine::Opponent;
use serde::{Deserialize, Serialize};

/// One line of the statistics. It is apart from its game, which may be deleted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub game: GameKind,
    pub level: Opponent,
    /// The person's lead: negative for a loss.
    pub margin: i32,
    pub helped: bool,
    /// When the statistics were cleared of it.
    #[serde(default)]
    pub cleared: Option<u64>,
    /// When the game ended; 0 if that was not stored.
    #[serde(default)]
    pub at: u64,
}

impl GameResult {
    pub fn is_rated(&self) -> bool {
        self.game.rules().tools.ladder && !self.helped && self.cleared.is_none()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    pub helped: u32,
}

impl Tally {
    pub fn played(&self) -> u32 {
        self.won + self.lost + self.drawn
    }

    pub fn add(&mut self, result: &GameResult) {
        self.won += u32::from(result.margin > 0);
        self.lost += u32::from(result.margin < 0);
        self.drawn += u32::from(result.margin == 0);
        self.helped += u32::from(result.helped);
    }
}

/// Where puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleSource {
    Fresh(Grade),
    /// The player's own games.
    Own,
    /// The positions that go with a lesson.
    Drill(Lesson),
    /// Whatever is due from all the others.
    Due,
    /// The person's mistakes, practised from Insights. They come back there, and not as puzzles.
    Practice,
}

/// The latest try at one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub position: Position,
    pub source: PuzzleSource,
    pub solved: bool,
    pub at: u64,
    /// How often it has been solved since it was last missed; 0 if it never was.
    #[serde(default)]
    pub passes: u8,
}

impl Attempt {
    pub fn is_puzzle(&self) -> bool {
        self.source != PuzzleSource::Practice
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonCompletion {
    pub lesson: Lesson,
    pub at: u64,
}
