//! What is asked of whichever screen is open.

use crossflip_core::Square;

/// A step through whatever the screen shows in order: moves, or the steps of a search.
#[derive(Clone, Copy, PartialEq)]
pub enum Seek {
    First,
    Previous,
    Next,
    Last,
    To(usize),
}

impl Seek {
    /// The place that it leads to from `current`.
    pub fn target(self, current: usize, last: usize) -> usize {
        match self {
            Self::First => 0,
            Self::Previous => current.saturating_sub(1),
            Self::Next => current + 1,
            Self::Last => last,
            Self::To(place) => place,
        }
        .min(last)
    }
}

/// What the board, a key or a notice asks for. The open screen turns it into an action of its
/// own, or ignores it.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Square(Square),
    Seek(Seek),
    Pass,
    Undo,
    Redo,
    Hint,
    Reset,
    Resign,
    Analyse,
    Review,
    PreviousMistake,
    NextMistake,
    /// Return to the game that a new one has replaced.
    ReturnToGame,
    /// Begin a game from the usual start, in place of one from a chosen opening.
    LeaveOpening,
}
