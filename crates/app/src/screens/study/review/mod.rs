//! A game's review. It opens on an overview that gives no answer away, so that Retry can come first.

mod actions;
mod departure;
mod graph;
mod screen;
mod state;
mod summary;
mod view;

pub use screen::{PARTS, open};
