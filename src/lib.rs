//! The browser layer: it renders the app's view, feeds it events, and carries out its effects.

// Each group uses only those above it.
mod dom;
mod inbox;

mod database;
mod files;
mod full_screen;
mod gestures;
mod history;
mod languages;
mod patch;
mod reader;
mod rehearsal;
mod scrolling;
mod sound;
mod storage;
mod taps;

mod workers;

mod page;

mod listeners;

mod start;

pub use start::{first_language, start};
