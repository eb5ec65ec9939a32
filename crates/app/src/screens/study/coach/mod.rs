//! A game's main lessons and one thing that was done well, in plain words and without numbers.

mod screen;
mod state;
mod view;

pub use screen::{PARTS, open};
