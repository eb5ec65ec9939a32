//! Games: the screens for what is stored, and for bringing games in.

mod opening;
mod tabs;

pub mod backup;
pub mod file;
pub mod list;
pub mod open;
pub mod stats;
