//! One game of a collection.

use crate::labels::Label;
use arrayvec::ArrayVec;
use crossflip_core::{GameKind, History, Position, Side, Square};
use crossflip_records::Ending;

/// The places of an [`Entry`]'s labels. The players' are their [`Side::index`].
pub const EVENT: usize = 2;
pub const DATE: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub start: Position,
    /// Without passes. They are held in place, so that a search reads memory in one sweep.
    pub squares: ArrayVec<Square, 64>,
    pub labels: [Label; 4],
    pub finish: FinalResult,
}

/// A game's [`Ending`], without the discs that its board shows. It is kept so that no search has to play a game to its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FinalResult {
    Open,
    First,
    Second,
    Draw,
    Resigned(Side),
    OutOfTime(Side),
    /// The winner and the score, as in [`Ending::Stated`].
    Stated(Option<Side>, Option<[u8; 2]>),
}

impl FinalResult {
    pub fn of(end: &Position, ending: Option<Ending>) -> Self {
        match Ending::of(end).or(ending) {
            Some(Ending::PlayedOut { winner: Some(Side::First), .. }) => Self::First,
            Some(Ending::PlayedOut { winner: Some(Side::Second), .. }) => Self::Second,
            Some(Ending::PlayedOut { winner: None, .. }) => Self::Draw,
            Some(Ending::Resigned(loser)) => Self::Resigned(loser),
            Some(Ending::OutOfTime(loser)) => Self::OutOfTime(loser),
            Some(Ending::Stated { winner, discs }) => Self::Stated(winner, discs),
            None => Self::Open,
        }
    }

    pub fn ending(self) -> Option<Ending> {
        match self {
            Self::Resigned(loser) => Some(Ending::Resigned(loser)),
            Self::OutOfTime(loser) => Some(Ending::OutOfTime(loser)),
            Self::Stated(winner, discs) => Some(Ending::Stated { winner, discs }),
            _ => None,
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::First => Some(Side::First),
            Self::Second => Some(Side::Second),
            Self::Resigned(loser) | Self::OutOfTime(loser) => Some(loser.other()),
            Self::Stated(winner, _) => winner,
            Self::Open | Self::Draw => None,
        }
    }

    pub fn is_draw(self) -> bool {
        matches!(self, Self::Draw | Self::Stated(None, _))
    }
}

impl Entry {
    pub fn has_usual_start(&self) -> bool {
        self.start == GameKind::Othello.start()
    }

    /// The moves, as far as they are legal.
    pub fn history(&self) -> History {
        let mut history = History::new(self.start);
        _ = self.squares.iter().try_for_each(|&square| history.place(square));
        history
    }

    pub fn is_sound(&self) -> bool {
        let history = self.history();
        history.moves().iter().filter_map(|mv| mv.square()).count() == self.squares.len()
            && FinalResult::of(&history.end(), self.finish.ending()) == self.finish
    }
}
