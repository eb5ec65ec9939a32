//! What an exercise asks for, and how far it has got.

use super::feedback::Feedback;
use crossflip_coach::{Drill, Judgement, Score};
use crossflip_core::{History, Move, Square};

pub enum Goal {
    /// One move as good as the best of this judgement, which is the one answer that is shown.
    /// The line is the game up to and including the move that was played.
    Improve(Box<Judgement>, History),
    /// To play the game out to a win, against perfect defence.
    Win,
    /// One of a drill's answers.
    Find { drill: Drill, is_lesson: bool },
}

#[derive(Clone, Copy, PartialEq)]
pub enum ExerciseStage {
    Asking,
    Checking(Square),
    Wrong(Square, Option<Score>, Option<Feedback>),
    /// A worker is finding the move to show.
    Revealing,
    Revealed(Move),
    /// A worker is finding the defence's move.
    Defending,
    /// That move, or a forced pass, waits for its pause.
    Answering(Move),
    Solved,
}

impl ExerciseStage {
    pub fn awaits_move(self) -> bool {
        matches!(self, Self::Asking | Self::Wrong(..) | Self::Revealed(_))
    }
}
