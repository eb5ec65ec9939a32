//! The library: every kept game, review, result and puzzle try, on top of a key-value database.

mod database;
mod librarian;
mod listing;
mod request;
mod shelves;
mod storing;

pub use database::{Database, NoDatabase};
pub use librarian::Librarian;
pub use listing::{Listing, page_of, search_players};
pub use request::{
    Answer, Change, Filter, LADDER_ROW, Query, Request, Selection, Standing, Stored, Tallies,
};
