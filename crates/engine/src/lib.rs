//! The computer's levels and its ladder, and the strong Othello [`Engine`] behind Expert, Max and
//! analysis.
#![warn(missing_docs)]

pub mod basic_levels;
pub mod bench;
mod board;
mod book;
mod engine;
mod eval;
mod game_data;
mod games;
mod huge_pages;
mod kernel;
mod ladder;
mod level;
mod minimax_config;
mod move_values;
pub mod nboard;
mod opponent;
mod report;
mod root;
mod score;
mod search;
pub mod series;
mod solved_openings;
mod solver;
mod strong_levels;
mod threads;
mod transposition;

pub use book::BookMoves;
pub use engine::{Engine, SearchCheckpoint};
pub use kernel::InstructionSet;
pub use ladder::Step;
pub use level::{Level, UnknownLevel};
pub use minimax_config::{
    MinimaxConfig, MinimaxConfigError, MoveOrder, NAME_CHARS, Parameter, PlayerName, clipped_name,
};
pub use move_values::{MoveValues, ValueScale};
pub use opponent::{Opponent, UnknownOpponent};
pub use report::{Limits, ScoredLine, SearchReport};
pub use solved_openings::is_solved_live;
pub use strong_levels::share_of_clock;
pub use threads::Threads;

/// What the coach, the trainer and the wasm tests need of the engine's insides. Not a stable
/// interface.
#[doc(hidden)]
pub mod internals {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    pub use crate::board::simd128;
    pub use crate::board::{Board, BoardRules, scalar, squares};
    pub use crate::book::{Book, Entry};
    pub use crate::eval::{
        Network, Node, Prediction, Scratch, discs, file, layout, mobility, patterns,
    };
    pub use crate::score::{DISC, MAX_SCORE, Score};
    pub use crate::search::probcut::{Margins, shallow_depth};
    pub use crate::solved_openings::{LIVE_EMPTIES, SolvedOpenings};
    pub use crate::solver::Solver;
    pub use crate::solver::stability::{stable, stable_discs};
}
