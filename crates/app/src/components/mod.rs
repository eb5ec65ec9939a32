//! Parts that several screens share. Each has its own state and actions, which a screen wraps in its own.

mod book_query;
mod collection_choice;
mod collection_search;
pub mod controls;
pub mod exercise;
mod learning_query;
mod live_query;
mod new_game;
mod repertoire_sheet;
mod replay;
mod send_link;

pub use book_query::BookQuery;
pub use collection_choice::{CollectionChoice, CollectionName};
pub use collection_search::{CollectionSearch, CollectionSearchAction, LastSearch};
pub use learning_query::LearningQuery;
pub use live_query::LiveQuery;
pub use new_game::{challenge, replace_game, tell_of_opening};
pub use repertoire_sheet::{RepertoireSheet, RepertoireSheetAction};
pub use replay::Replay;
pub use send_link::{send_link, take_name_from_profile};
