//! Setting up a position.

mod screen;
mod state;
mod view;

pub use screen::{PARTS, open};
