//! Study: the screens that are about one game or position.

mod game_line;
mod judged_line;
mod line_player;
mod verdicts;

pub mod coach;
pub mod editor;
pub mod explorer;
pub mod moves;
pub mod retry;
pub mod review;
