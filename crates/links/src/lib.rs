//! The part of the page's address after `#`: it names a screen and all that a reload needs, or
//! carries a move in a game by link.

mod address;
mod fragment;
mod turn_link;

pub use address::{Address, LinkError, SIDES};
pub use turn_link::{LinkStatus, TurnLink, has_just_passed};
