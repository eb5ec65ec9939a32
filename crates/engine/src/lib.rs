//! The computer's levels.
#![warn(missing_docs)]

pub mod classic;
mod level;

pub use level::{Level, UnknownLevel};
