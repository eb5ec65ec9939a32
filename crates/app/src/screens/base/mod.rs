//! What every screen is built on.

mod context;
mod inquiry;
mod overrides;
pub mod places;
mod screen;

pub mod controls;
mod exercise;

pub use context::{Context, Route};
pub use exercise::{Exercise, Goal};
pub use inquiry::Inquiry;
pub use overrides::Overrides;
pub use places::Place;
pub use screen::{Activity, Layout, Opened, Readout, Screen, Sheet, Shown};
