//! The explorer: what was played from a position, and what the opening book makes of it.

mod rows;
mod screen;
mod state;
mod view;

pub use screen::{PARTS, open};
