//! What can be pressed in the lab.

use crossflip_core::Square;
use crossflip_engine::{MoveOrder, Parameter};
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
    QuickWins(bool),
    /// One of the game's examples, by its place.
    Example(usize),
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

#[derive(Clone, Copy)]
pub enum BuildAction {
    /// Whether the board plays moves, as opposed to choosing a weight.
    Trying(bool),
    Nudge(Parameter, i16),
    /// A saved player by its place, or the usual one.
    Load(Option<usize>),
    LoadMedium,
    /// An unsaved player by its place.
    LoadUnsaved(usize),
    Save,
    Delete,
    /// Brings back the player that was deleted or overwritten last.
    Restore,
    Play,
    Series,
}
