//! Study: the screens that are about one game or position.

mod collect_sheet;
mod details_sheet;
mod exported;
mod game_line;
mod judged_line;
mod line_player;
mod overlays;
mod verdicts;

pub mod coach;
pub mod editor;
pub mod entry;
pub mod explorer;
pub mod moves;
pub mod print;
pub mod retry;
pub mod review;
