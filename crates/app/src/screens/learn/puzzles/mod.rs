//! Puzzles: endings to play out against perfect defence, and the positions of each lesson's idea.

mod screen;
mod sets;

pub use screen::{PARTS, open};
