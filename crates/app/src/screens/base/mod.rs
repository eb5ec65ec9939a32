//! What every screen is built on.

mod context;
mod inquiry;
mod overrides;
pub mod places;
mod screen;

pub mod controls;
pub mod exercise;
mod learner;
mod new_game;
mod replay;
mod sieve;

pub use context::{Context, Route};
pub use inquiry::Inquiry;
pub use learner::Learner;
pub use new_game::{ReturnToGame, challenge, replace_game};
pub use overrides::Overrides;
pub use places::Place;
pub use replay::Replay;
pub use screen::{Activity, Layout, Opened, Readout, Screen, Sheet, Shown};
pub use sieve::Sieve;
