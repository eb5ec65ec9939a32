//! The moves of a game, with variations, notes and analysis.

mod actions;
mod analysis;
mod diagram_sheet;
mod export;
mod notes;
mod rules;
mod screen;
mod share;
mod sheets;
mod state;
mod variations;
mod view;

pub use screen::{PARTS, open};
