//! Games: the screens for what is stored, and for bringing games in.

mod open_file;
mod tabs;
mod warnings;

pub mod backup;
pub mod collection;
pub mod collections;
pub mod file;
pub mod import;
pub mod list;
pub mod open;
pub mod stats;

pub use open_file::has_open_file;
