//! Play: the first screen.

mod actions;
mod auto_view;
mod blunder_check;
mod celebration;
mod commentator;
mod leads;
mod link;
mod players;
mod players_sheet;
mod resigning;
mod result;
mod result_card;
mod scoreboard;
mod screen;
mod state;
mod status;
mod terms;
mod thoughts;
mod timekeeper;
mod turn;
mod view;

pub mod arrival;
pub mod series;

pub use link::PARTS;
pub use resigning::resign_button;
pub use screen::{first, open};
