//! Positions from games, which test a lesson.

use super::{Lesson, Overlay, read_move, read_position};
use crossflip_core::{Move, Position};
use std::str::FromStr;

/// Made by the coach's `drills` example.
const DRILLS: &str = include_str!("../../lessons/drills.txt");

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    /// Any legal move.
    AnyLegalMove,
    /// The move that flips the marked discs.
    FlipMarked,
    /// The one good move, or in the cube any that begins the quickest win.
    BestMove,
    /// The moves that win the game, played to its end.
    Win,
    /// The number of discs at the end of a line.
    Count,
}

impl FromStr for Question {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Ok(match name {
            "legal" => Self::AnyLegalMove,
            "flips" => Self::FlipMarked,
            "best" => Self::BestMove,
            "win" => Self::Win,
            "count" => Self::Count,
            _ => return Err(()),
        })
    }
}

/// A position that practises a lesson, with its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    /// The lesson that it belongs to.
    pub lesson: Lesson,
    /// What it asks for.
    pub question: Question,
    /// The position to solve.
    pub position: Position,
    /// The moves that are right; for [`Question::Count`], the line to count.
    pub answer: Vec<Move>,
    /// What is marked on the board to make it easier.
    pub aids: Vec<Overlay>,
}

impl Drill {
    pub(super) fn all_of(lesson: Lesson) -> impl Iterator<Item = Self> {
        let lines = DRILLS.lines().filter_map(|line| line.split_once(' '));
        let own = lines.filter(move |(name, _)| *name == lesson.name());
        own.map(move |(_, text)| Self::read(lesson, text).expect("the drills are well formed"))
    }

    fn read(lesson: Lesson, text: &str) -> Option<Self> {
        let (game, mut words) = (lesson.game(), text.split(' '));
        Some(Self {
            lesson,
            question: lesson.question(),
            position: read_position(game, words.next()?, words.next()?)?,
            answer: words.map(|name| read_move(game, name)).collect::<Option<_>>()?,
            aids: Vec::new(),
        })
    }
}
