//! What every screen is built on.

mod context;
mod inquiry;
mod overrides;
pub mod places;
mod screen;

mod book;
pub mod controls;
pub mod exercise;
mod learner;
mod marking;
mod new_game;
mod replay;
mod send_link;
mod sieve;

pub use book::Book;
pub use context::{Context, Route};
pub use inquiry::Inquiry;
pub use learner::Learner;
pub use marking::{MarkAction, Marking};
pub use new_game::{LeaveOpening, ReturnToGame, challenge, replace_game, tell_of_opening};
pub use overrides::Overrides;
pub use places::Place;
pub use replay::Replay;
pub use screen::{Activity, Layout, Opened, Readout, Screen, Sheet, Shown};
pub use send_link::send_link;
pub use sieve::Sieve;
