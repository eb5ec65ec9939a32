//! "How it thinks": a minimax search as a tree, and the player that makes it.

mod actions;
mod builder;
mod drawing;
mod examples;
mod game_position;
mod inspector;
mod narration;
mod quiz;
mod screen;
mod state;
mod view;

pub use examples::opening_address;
pub use screen::{PARTS, open};
