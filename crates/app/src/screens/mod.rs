//! The screens, a folder each. One knows another only by its address.

mod base;

pub mod games;
pub mod learn;
pub mod play;
pub mod study;

mod shell;

pub use base::{Context, Opened, Overrides, Route, Screen};
pub use shell::{Shell, Trail};
