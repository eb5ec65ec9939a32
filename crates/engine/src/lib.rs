//! The computer's levels and its ladder, and the strong Othello [`Engine`] behind Expert, Max and analysis.
#![warn(missing_docs)]

pub mod bench;
mod board;
mod book;
pub mod classic;
mod engine;
mod eval;
mod games;
mod ladder;
mod level;
pub mod nboard;
mod opinion;
mod opponent;
mod recipe;
mod report;
mod root;
mod score;
mod search;
pub mod series;
mod solver;
mod strong_levels;
mod transposition;

pub use book::BookMoves;
pub use engine::{Bookmark, Engine};
pub use ladder::Step;
pub use level::{Level, UnknownLevel};
pub use opinion::{Opinion, Scale};
pub use opponent::{Opponent, UnknownOpponent};
pub use recipe::{Dial, NAME_CHARS, Name, Order, Recipe, RecipeError, clipped_name};
pub use report::{Limits, Line, Report};
pub use strong_levels::share_of_clock;

/// What the coach, the trainer and the wasm tests need of the engine's insides. Not a stable interface.
#[doc(hidden)]
pub mod internals {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    pub use crate::board::simd128;
    pub use crate::board::{Board, scalar, squares};
    pub use crate::book::{Book, Entry};
    pub use crate::eval::{
        Network, Node, Prediction, Scratch, discs, file, layout, mobility, patterns,
    };
    pub use crate::score::{DISC, MAX_SCORE, Score};
    pub use crate::search::probcut::{Margins, shallow_depth};
    pub use crate::solver::Solver;
    pub use crate::solver::stability::stable;
}
