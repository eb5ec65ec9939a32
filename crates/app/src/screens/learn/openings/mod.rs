//! The named openings as a tree. The chosen one is on the board, to be played from or prepared.

mod screen;
mod state;
mod view;

pub use screen::{PARTS, open};
