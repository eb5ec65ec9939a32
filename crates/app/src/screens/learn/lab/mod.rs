//! "How it thinks": the weight table and a minimax search, for a position that can be played with.

mod narration;
mod screen;
mod state;
mod trace;
mod tree;
mod view;

pub use screen::{PARTS, open};
