//! What can be pressed in the lab, apart from the builder.

use crossflip_engine::Order;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum LabAction {
    ShowTree(bool),
    Depth(i16),
    Order(Order),
    Pruning(bool),
    Play(bool),
    NextCut,
    TakeBackMove,
    /// Goes to the position of the game in Play.
    LookAtGame,
    /// The search plays by itself, and this step has been shown for long enough.
    StepOver(usize),
    /// A node, in the picture.
    Select(usize),
    /// A node, by a control that may then be gone.
    Visit(usize),
    ZoomTo(usize),
    Zoom(bool),
    Quiz(bool),
    NextQuestion,
    /// At this stop, the option in this place.
    Guess(usize, usize),
    Share,
    Copy {
        is_link: bool,
    },
}
