//! "What should I work on?", from the reviews of a person's own games.

mod actions;
mod findings;
mod names;
mod screen;
mod state;
mod view;

pub use screen::{PARTS, open};
