//! The computer's levels, and the strong Othello [`Engine`] behind Expert, Max and analysis.
#![warn(missing_docs)]

pub mod bench;
mod board;
pub mod classic;
mod engine;
mod eval;
mod level;
pub mod nboard;
mod play;
mod score;
mod search;
mod solver;
mod table;

pub use engine::{Engine, Limits, Line, Report};
pub use level::{Level, UnknownLevel};
pub use play::share_of_clock;

/// What the trainer and the wasm tests need of the engine's insides. Not a stable interface.
#[doc(hidden)]
pub mod internals {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    pub use crate::board::simd128;
    pub use crate::board::{Board, scalar};
    pub use crate::eval::{Network, Node, file, layout, patterns};
    pub use crate::score::DISC;
    pub use crate::search::probcut::{Margins, shallow_depth};
}
