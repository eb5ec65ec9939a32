//! What can be pressed in Study.

use super::notes::NoteAction;
use crate::components::RepertoireSheetAction;
use crossflip_core::Square;
use crossflip_library::NodeId;
use crossflip_ui::Seek;

#[derive(Clone, Copy)]
pub enum StudyAction {
    Square(Square),
    Seek(Seek),
    Analyse,
    Review,
    Note(NoteAction),
    Mark(RepertoireSheetAction),
    Export(Export),
    CloseSheet,
    Show(NodeId),
    Promote,
    Delete,
    /// Brings back the moves that were deleted last.
    TakeBack,
    Rotate,
    Explore,
    PlayOn,
    SetUp,
    Share,
    /// Chooses between the game's own moves and the variation on the board.
    ShareVariation(bool),
    /// The link of a game by link, for the friend.
    SendLink,
}

/// A way to take a game out of the page.
#[derive(Clone, Copy)]
pub enum Export {
    Transcript,
    Link,
    Ggf,
    Pgn,
    Sgf,
    Picture,
}
