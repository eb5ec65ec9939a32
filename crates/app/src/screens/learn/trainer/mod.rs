//! The opening trainer: it plays the other side, and asks for the moves of the repertoire.

mod opponent;
mod round;
mod screen;
mod state;
mod view;

pub use screen::{PARTS, open};
