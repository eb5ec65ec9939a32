//! What surrounds every screen: the header, the menu, notices, the keyboard and the way back.

mod frame;
mod keyboard;
mod menu;
mod reports;
mod skipped;
mod state;
mod storage_notices;
mod trail;

pub use state::Shell;
pub use trail::Trail;
