//! A series of games between two computers. It waits while another screen is open.

mod screen;
mod state;
mod view;

pub use screen::{PARTS, open};
