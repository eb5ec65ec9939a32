//! What can be pressed in the lab.

use super::builder::BuildAction;
use crossflip_core::Square;
use crossflip_engine::MoveOrder;
use crossflip_ui::Seek;

#[derive(Clone)]
pub enum LabAction {
    Square(Square),
    Seek(Seek),
    Build(BuildAction),
    CloseSheet,
    ShowTree(bool),
    Depth(i16),
    Order(MoveOrder),
    Pruning(bool),
    Play(bool),
    NextCut,
    TakeBackMove,
    /// Goes to the position of the game in Play.
    LookAtGame,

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
    Copy(String),
}
