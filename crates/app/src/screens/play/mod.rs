//! Play: the first screen.

mod actions;
mod blunder_check;
mod commentary;
mod link;
mod players;
mod result;
mod screen;
mod state;
mod status;
mod terms;
mod timekeeper;
mod turn;
mod view;

pub mod arrival;
pub mod series;

pub use link::PARTS;
pub use screen::{first, open};
