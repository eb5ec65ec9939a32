//! Profiles: choosing who is playing, and adding, changing and deleting them.

mod editor;
mod screen;
mod view;

pub use screen::{ask_before, is_owner_unknown, open, tell_of_deletion};
