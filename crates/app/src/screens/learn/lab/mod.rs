//! "How it thinks": a player to build, and its minimax search, for a position that can be played with.

mod actions;
mod builder;
mod drawing;
mod game_position;
mod inspector;
mod narration;
mod quiz;
mod screen;
mod state;
mod view;

pub use game_position::opening_line;
pub use screen::{PARTS, open};
