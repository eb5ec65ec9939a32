//! My games and the bin: filters, and deleting or restoring many games at once.

mod screen;
mod state;
mod view;

pub use screen::{PARTS, open};
