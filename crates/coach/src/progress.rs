//! Results against the computer, tries at puzzles, and finished lessons.

use crate::{Grade, Lesson};
use crossflip_core::{GameKind, Position, Side};
use crossflip_engine::Opponent;
use serde::{Deserialize, Serialize};

/// The result of a game against the computer. It is stored apart from the game, so deleting that
/// does not change the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// Which game was played.
    pub game: GameKind,
    /// The weakest opponent that moved in it.
    pub level: Opponent,
    /// The person's side. Earlier releases did not store it.
    pub side: Option<Side>,
    /// The person's lead: negative for a loss.
    pub margin: i32,
    /// Whether the person had help, such as a hint or Undo.
    pub helped: bool,
    /// When the person cleared the statistics, if that removed this result.
    pub cleared: Option<u64>,
    /// When the game ended; 0 if that was not stored.
    pub at: u64,
    /// Whether the person resigned.
    pub is_resignation: bool,
    /// When a resignation in this game was last taken back, or 0.
    pub reopened_at: u64,
}

impl GameResult {
    /// Whether it counts in the statistics.
    pub fn counts(&self) -> bool {
        self.cleared.is_none() && !self.is_withdrawn()
    }

    /// Whether it is a resignation that was taken back.
    pub fn is_withdrawn(&self) -> bool {
        self.is_resignation && self.at <= self.reopened_at
    }

    /// Of two results for one game, the one that stands: the earlier, unless that was taken back.
    pub fn merged(self, other: Self) -> Self {
        let reopened_at = self.reopened_at.max(other.reopened_at);
        let [one, another] = [self, other].map(|result| Self { reopened_at, ..result });
        std::cmp::min_by_key(one, another, |result| (result.is_withdrawn(), result.at))
    }

    /// Whether it counts towards the rating.
    pub fn is_rated(&self) -> bool {
        self.game.rules().tools.ladder && !self.helped && self.counts()
    }
}

/// Counts of results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// Games that the person won.
    pub won: u32,
    /// Games that the person lost.
    pub lost: u32,
    /// Games that were drawn.
    pub drawn: u32,
    /// Games with help, whatever their result.
    pub helped: u32,
}

impl Tally {
    /// The number of games.
    pub fn played(&self) -> u32 {
        self.won + self.lost + self.drawn
    }

    /// Counts one more result.
    pub fn add(&mut self, result: &GameResult) {
        self.won += u32::from(result.margin > 0);
        self.lost += u32::from(result.margin < 0);
        self.drawn += u32::from(result.margin == 0);
        self.helped += u32::from(result.helped);
    }
}

/// Where puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PuzzleSource {
    /// Newly generated ones of this grade.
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
    /// The puzzle.
    pub position: Position,
    /// Where it came from.
    pub source: PuzzleSource,
    /// Whether this try solved it.
    pub solved: bool,
    /// When it was tried, in milliseconds since 1970.
    pub at: u64,
    /// How often it has been solved since it was last missed; 0 if it never was.
    pub passes: u8,
}

impl Attempt {
    /// Whether it was tried as a puzzle, and not while practising a mistake.
    pub fn is_puzzle(&self) -> bool {
        self.source != PuzzleSource::Practice
    }
}

/// The latest time that a lesson was finished.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonCompletion {
    /// The lesson.
    pub lesson: Lesson,
    /// In milliseconds since 1970.
    pub at: u64,
}
