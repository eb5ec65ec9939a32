//! Collections of games: keeping each game once, filtering, and what was played from a position.
//!
//! ```
//! use crossflip_core::Othello;
//! use crossflip_explorer::{Collection, Filter};
//! use crossflip_records::{ReadOptions, read};
//!
//! let games = read(&[b"f5d6c3\nd3c5f6"], ReadOptions::default())?;
//! let collection: Collection = games.iter().flatten().map(|game| &game.record).collect();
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
mod search_key;
mod stored;
mod years;

pub use collection::Collection;
pub use explore::{MoveStats, PositionStats};
pub use filter::{Filter, FilterOptions, GameResult};
pub use search_key::{has_word, search_key};
pub use years::Years;
