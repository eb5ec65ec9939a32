//! Collections of games: keeping each game once, filtering, and what was played from a position.
//!
//! ```
//! use crossflip_core::Othello;
//! use crossflip_explorer::{Collection, Filter};
//!
//! let records = crossflip_records::read(&[b"f5d6c3\nd3c5f6"])?;
//! let collection: Collection = records.iter().flatten().collect();
//! let found = collection.explore(&collection.select(&Filter::default()), &Othello::START);
//! // The two first moves are one, mirrored.
//! assert_eq!((found.moves.len(), found.moves[0].games), (1, 2));
//! # Ok::<(), crossflip_records::Cause>(())
//! ```
#![warn(missing_docs)]

mod collection;
mod entry;
mod explore;
mod filter;
mod labels;
mod merge;
mod stored;

pub use collection::Collection;
pub use explore::{Exploration, Played};
pub use filter::{Choices, Filter, GameResult};
