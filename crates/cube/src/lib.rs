//! The computer's players for 4x4x4 tic-tac-toe.
//!
//! [`levels`] has Easy, Medium and Hard. The rest is Max and analysis: a search for sequences of
//! forcing threats, and an alpha-beta search above it. Unless a search has a time limit, the same
//! arguments give the same answer on every machine.
//!
//! ```
//! use crossflip_core::{Cube, Game, Move, Side};
//! use crossflip_cube::{Limits, Value, best_line};
//!
//! let mut position = Cube::start(Side::First);
//! for name in ["1a1", "2b1", "1d1", "3a2", "1a4", "4c4"] {
//!     let cell = Cube::parse_cell(name).unwrap();
//!     position = position.play(Move::Place(cell))?;
//! }
//! let line = best_line(&position, Limits::nodes(10_000)).unwrap();
//! assert!(matches!(line.value, Value::Win(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod analysis;
mod board;
mod evaluation;
pub mod levels;
mod limits;
mod opening;
mod search;
mod table;
mod threats;

pub use analysis::{Line, Value, best_line, best_move, value_of};
pub use limits::{Limits, TimeLimit};
pub use opening::opening;
pub use threats::forced_win;
