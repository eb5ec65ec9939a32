//! Play: the first screen.

mod actions;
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
mod warning;
mod watch;

pub mod arrival;
pub mod series;

pub use link::PARTS;
pub use screen::{first, open};
