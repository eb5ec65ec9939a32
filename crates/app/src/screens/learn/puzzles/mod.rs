//! Puzzles: endings to play out against perfect defence.

mod progress;
mod screen;

pub use screen::{PARTS, open};
