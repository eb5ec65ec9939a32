//! Plain values that only the page needs: its addresses, and the lab's trace of a search.

mod address;
mod fragment;
mod trace;
mod turn_link;

pub use address::{Address, LinkError, SIDES, game_name};
pub use trace::{BackedUpValue, Efforts, Moment, Trace, efforts};
pub use turn_link::{LinkStatus, TurnLink, has_just_passed};
