//! What can be pressed in a review.

use crate::screens::study::line_player::JudgementLine;
use crossflip_coach::Lesson;
use crossflip_core::Side;
use crossflip_ui::Seek;

#[derive(Clone, Copy)]
pub enum ReviewAction {
    Seek(Seek),
    PreviousMistake,
    NextMistake,
    Analyse,
    /// Stops or resumes the judging.
    Stop(bool),
    ShowLine(Option<JudgementLine>),
    /// Shows the best line after so many moves.
    ShowBestAt(usize),
    ShowBothLines,
    Retry(Side),
    Coach,
    Lesson(Lesson),
}
