//! The stored forms of results, tries at puzzles, solved days and finished lessons.

use super::notation::{AsText, StoredGameKind, StoredSide};
use crate::stored::StoredForm;
use crossflip_coach::{
    Attempt, Day, GameResult, Grade, Lesson, LessonCompletion, PuzzleSource, SolvedDay, Theme,
};
use crossflip_core::Position;
use crossflip_engine::Opponent;
use serde::{Deserialize, Serialize};

stored_enum!(StoredGrade for Grade { Easy = "easy", Medium = "medium", Hard = "hard" });

stored_enum!(StoredTheme for Theme {
    Corner = "corner",
    Stability = "stability",
    XSquare = "xsquare",
    Mobility = "mobility",
    Wall = "wall",
    Centre = "centre",
    Edge = "edge",
    Wedge = "wedge",
    Tempo = "tempo",
    Parity = "parity",
    Diagonal = "diagonal",
    Swindle = "swindle",
    Win = "win",
    Block = "block",
    Fork = "fork",
    Anti = "anti",
    ForcedWin = "cube",
});

#[derive(Serialize, Deserialize)]
pub struct StoredResult {
    game: StoredGameKind,
    level: AsText<Opponent>,
    margin: i32,
    helped: bool,
    cleared: Option<u64>,
    #[serde(default)]
    at: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    side: Option<StoredSide>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reopened: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    resigned: bool,
}

impl StoredForm for StoredResult {}

impl From<GameResult> for StoredResult {
    fn from(result: GameResult) -> Self {
        let GameResult { game, level, margin, helped, cleared, at, side, .. } = result;
        Self {
            game: game.into(),
            level: AsText(level),
            margin,
            helped,
            cleared,
            at,
            side: side.map(Into::into),
            reopened: Some(result.reopened_at).filter(|&time| time > 0),
            resigned: result.is_resignation,
        }
    }
}

impl From<StoredResult> for GameResult {
    fn from(stored: StoredResult) -> Self {
        let StoredResult { game, level, margin, helped, cleared, at, side, .. } = stored;
        Self {
            game: game.into(),
            level: level.0,
            margin,
            helped,
            cleared,
            at,
            side: side.map(Into::into),
            reopened_at: stored.reopened.unwrap_or(0),
            is_resignation: stored.resigned,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredAttempt {
    position: AsText<Position>,
    source: StoredPuzzleSource,
    solved: bool,
    at: u64,
    #[serde(default)]
    passes: u8,
}

impl StoredForm for StoredAttempt {}

impl From<Attempt> for StoredAttempt {
    fn from(Attempt { position, source, solved, at, passes }: Attempt) -> Self {
        Self { position: AsText(position), source: source.into(), solved, at, passes }
    }
}

impl From<StoredAttempt> for Attempt {
    fn from(StoredAttempt { position, source, solved, at, passes }: StoredAttempt) -> Self {
        Self { position: position.0, source: source.into(), solved, at, passes }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredPuzzleSource {
    Fresh(StoredGrade),
    Own,
    Drill(StoredLesson),
    Due,
    Practice,
}

impl From<PuzzleSource> for StoredPuzzleSource {
    fn from(source: PuzzleSource) -> Self {
        match source {
            PuzzleSource::Fresh(grade) => Self::Fresh(grade.into()),
            PuzzleSource::Own => Self::Own,
            PuzzleSource::Drill(lesson) => Self::Drill(lesson.into()),
            PuzzleSource::Due => Self::Due,
            PuzzleSource::Practice => Self::Practice,
        }
    }
}

impl From<StoredPuzzleSource> for PuzzleSource {
    fn from(stored: StoredPuzzleSource) -> Self {
        match stored {
            StoredPuzzleSource::Fresh(grade) => Self::Fresh(grade.into()),
            StoredPuzzleSource::Own => Self::Own,
            StoredPuzzleSource::Drill(lesson) => Self::Drill(lesson.into()),
            StoredPuzzleSource::Due => Self::Due,
            StoredPuzzleSource::Practice => Self::Practice,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredSolvedDay {
    day: AsText<Day>,
    at: u64,
}

impl StoredForm for StoredSolvedDay {}

impl From<SolvedDay> for StoredSolvedDay {
    fn from(SolvedDay { day, at }: SolvedDay) -> Self {
        Self { day: AsText(day), at }
    }
}

impl From<StoredSolvedDay> for SolvedDay {
    fn from(StoredSolvedDay { day, at }: StoredSolvedDay) -> Self {
        Self { day: day.0, at }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredCompletion {
    lesson: StoredLesson,
    at: u64,
}

impl StoredForm for StoredCompletion {}

impl From<LessonCompletion> for StoredCompletion {
    fn from(LessonCompletion { lesson, at }: LessonCompletion) -> Self {
        Self { lesson: lesson.into(), at }
    }
}

impl From<StoredCompletion> for LessonCompletion {
    fn from(StoredCompletion { lesson, at }: StoredCompletion) -> Self {
        Self { lesson: lesson.into(), at }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredLesson {
    Trap,
    Turn,
    Finish,
    Idea(StoredTheme),
    Counting,
    Othello6,
}

impl From<Lesson> for StoredLesson {
    fn from(lesson: Lesson) -> Self {
        match lesson {
            Lesson::LegalMoves => Self::Trap,
            Lesson::Flipping => Self::Turn,
            Lesson::Winning => Self::Finish,
            Lesson::Idea(theme) => Self::Idea(theme.into()),
            Lesson::Counting => Self::Counting,
            Lesson::SmallBoard => Self::Othello6,
        }
    }
}

impl From<StoredLesson> for Lesson {
    fn from(stored: StoredLesson) -> Self {
        match stored {
            StoredLesson::Trap => Self::LegalMoves,
            StoredLesson::Turn => Self::Flipping,
            StoredLesson::Finish => Self::Winning,
            StoredLesson::Idea(theme) => Self::Idea(theme.into()),
            StoredLesson::Counting => Self::Counting,
            StoredLesson::Othello6 => Self::SmallBoard,
        }
    }
}
