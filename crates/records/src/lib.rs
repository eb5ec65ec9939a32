//! Reads games from whatever players have, writes GGF and PGN, and names openings.
//!
//! ```
//! use crossflip_records::{opening_name, read};
//!
//! let games = read(&[b"My game: 1. F5 D6 2. C3 D3 3. C4"])?;
//! let history = &games[0].as_ref().unwrap().history;
//! assert_eq!(history.transcript(), "f5d6c3d3c4");
//! assert_eq!(opening_name(history, 5).unwrap().english, "Tiger");
//! # Ok::<(), crossflip_records::Cause>(())
//! ```
#![warn(missing_docs)]
#![allow(
    clippy::result_large_err,
    reason = "a refusal is little larger than the record it replaces"
)]

mod board;
mod detect;
mod field;
mod ggf;
mod opening;
mod pasted;
mod pgn;
mod properties;
mod quest;
mod raw;
mod record;
mod replay;
mod text;
mod write;
mod wthor;

pub use detect::read;
pub use opening::{Opening, opening_name};
pub use raw::ggf_properties;
pub use record::{Cause, Ending, Record, Refusal};
pub use write::{to_ggf, to_pgn};
pub use wthor::is_name_file;

/// The most that [`read`] takes, all files together: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// The most games that [`read`] returns. It bounds the memory that very short games can fill.
pub const MAX_GAMES: usize = 500_000;
