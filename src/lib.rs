//! The browser layer: it renders the app's view, feeds it events, and carries out its effects.

mod files;
mod listeners;
mod page;
mod patch;
mod protocol;
mod sound;
mod storage;
mod workers;

pub use page::start;
