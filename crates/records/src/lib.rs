//! Reads games from whatever players have, writes GGF, PGN and SGF, draws diagrams, and names openings.
//!
//! ```
//! use crossflip_records::{ReadOptions, opening_name, read};
//!
//! let games = read(&[b"My game: 1. F5 D6 2. C3 D3 3. C4"], ReadOptions::default())?;
//! let history = &games[0].as_ref().unwrap().record.history;
//! assert_eq!(history.transcript(), "f5d6c3d3c4");
//! assert_eq!(opening_name(history, 5).unwrap().english, "Tiger");
//! # Ok::<(), crossflip_records::Cause>(())
//! ```
#![warn(missing_docs)]
#![allow(
    clippy::result_large_err,
    reason = "a refusal is little larger than the record it replaces"
)]

mod annotated;
mod annotated_tree;
mod backup;
mod board;
mod comments;
mod date;
mod details;
mod detect;
mod diagram;
mod embedded;
mod encoding;
mod ending;
mod escape;
mod fen;
mod field;
mod game_names;
mod games;
mod ggf;
mod ggf_properties;
mod json;
mod json_start;
mod keys;
mod link;
mod marked_names;
mod move_tree;
mod opening;
mod packed;
mod pasted;
mod pgn;
mod properties;
mod record;
mod replay;
mod result;
mod row;
mod rules_line;
mod sgf;
mod stated_game;
mod table;
mod text;
mod transcript;
mod warning;
mod write;
mod wthor;
mod xml;

pub use annotated::{Annotated, Line};
pub use backup::is_backup;
pub use date::{calendar_date, typed_date};
pub use detect::{ReadFn, ReadOptions, Report, find_link, read, read_with_warnings};
pub use diagram::Diagram;
pub use encoding::decode;
pub use ending::Ending;
pub use escape::printable;
pub use ggf_properties::ggf_properties;
pub use move_tree::{MoveTree, Node, NodeId, ROOT};
pub use opening::{Opening, named_openings, opening_name};
pub use record::{Cause, Record, Refusal};
pub use transcript::to_transcript;
pub use warning::Warning;
pub use write::{to_annotated_pgn, to_ggf, to_pgn, to_sgf};
pub use wthor::{is_name_file, is_wthor_file};

/// The most that [`read`] takes, all files together: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// The most games that [`read`] returns. It bounds the memory that very short games can fill.
pub const MAX_GAMES: usize = 500_000;

/// The most [`Line`]s that [`read`] returns, all games together, and the most moves in
/// one game's variations.
pub const MAX_LINES: usize = 1_000_000;
