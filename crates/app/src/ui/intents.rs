//! What shared widgets and the keyboard ask of whichever screen is open.

use serde::{Deserialize, Serialize};

/// A step through whatever the screen shows in order: moves, or the steps of a search.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Stride {
    First,
    Previous,
    Next,
    Last,
    To(usize),
}

impl Stride {
    pub fn from(self, current: usize, last: usize) -> usize {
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

/// What a key stands for. A screen ignores those that mean nothing on it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Shortcut {
    Pass,
    Undo,
    Redo,
    Hint,
    Reset,
    Analyse,
    Review,
    PreviousMistake,
    NextMistake,
}

/// A page of a list, from 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Page(pub usize);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct CloseSheet;
