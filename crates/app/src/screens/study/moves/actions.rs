//! What can be pressed in Study.

use super::notes::NoteAction;
use super::sheets::SheetAction;
use crate::components::RepertoireSheetAction;
use crate::screens::study::details_sheet::DetailsEdit;
use crossflip_core::Square;
use crossflip_library::NodeId;
use crossflip_ui::Seek;

#[derive(Clone)]
pub enum StudyAction {
    Square(Square),
    Seek(Seek),
    Analyse,
    Review,
    Note(NoteAction),
    Mark(RepertoireSheetAction),
    Show(NodeId),
    Promote,
    Delete,
    /// Brings back the moves that were deleted last.
    TakeBack,
    /// Shows or hides the row with the next three.
    ViewOptions,
    Rotate,
    StableDiscs,
    MoveNumbers,
    Explore,
    PlayOn,
    SetUp,
    Sheet(SheetAction),
    TakeBackDetails(Box<DetailsEdit>),
}
