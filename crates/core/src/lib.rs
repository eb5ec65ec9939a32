//! The rules of tic-tac-toe, Othello and their variants, and minimax with alpha-beta pruning.
//!
//! ```
//! use crossflip_core::{Game, Othello, minimax::Minimax, weights::SquareWeights};
//!
//! let position = Othello::START.play("f5".parse()?)?;
//! let best = Minimax::new(SquareWeights).search(&position, 4).best;
//! assert!(position.moves().any(|legal| Some(legal) == best));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

pub mod bitboard;
pub mod cube;
mod game;
mod history;
mod layout;
pub mod minimax;
mod ordered;
mod othello;
mod position;
mod rules;
mod serialization;
mod setup;
mod square;
mod symmetry;
mod tictactoe;
mod variant;
pub mod weights;

pub use cube::Cube;
pub use game::{Game, IllegalMove, Move, Moves, Outcome, Side, perft};
pub use history::History;
pub use ordered::Ordered;
pub use othello::Othello;
pub use position::Position;
pub use rules::{GameKind, Notation, Rules, Tools};
pub use setup::Flaw;
pub use square::{NotationError, Square, Squares};
pub use symmetry::Symmetry;
pub use tictactoe::TicTacToe;
pub use variant::Variant;
