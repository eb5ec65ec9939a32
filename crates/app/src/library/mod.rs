//! The library: every kept game, review, result, puzzle try and collection, on top of a key-value database.

mod archive;
mod cached_database;
mod changes;
mod collections;
mod database;
mod insight;
mod insights_cache;
mod librarian;
mod listing;
mod own_games;
mod request;
mod search;
mod status;
mod storing;

pub use database::Database;
pub use insight::{Fault, Insights, Question, Unreviewed};
pub use librarian::Librarian;
pub use listing::{Listing, page_of, search_players};
pub use own_games::Scope;
pub use request::{
    Answer, Change, Filter, LADDER_ROW, Query, Request, Selection, Standing, Stored, Tallies,
};
pub use search::{CollectionRow, Found, Search, Source};
pub use status::MergeProgress;
