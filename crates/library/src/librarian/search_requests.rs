//! The request to search a collection or My games, as the explorer does, and its answer.

use super::listing::Listing;
use crate::Game;
use crate::NameTranslations;
use crossflip_core::Position;
use crossflip_explorer::{Filter, FilterOptions, MoveStats};
use serde::{Deserialize, Serialize};

/// The games that are searched.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum GameSource {
    /// The largest collection, or else the book.
    #[default]
    Any,
    /// No games at all.
    Book,
    Mine,
    Collection(String),
}

impl GameSource {
    /// That collection, or else My games.
    pub fn own(collection: Option<String>) -> Self {
        collection.map_or(Self::Mine, Self::Collection)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameSearch {
    pub source: GameSource,
    pub filter: Filter,
    /// If there is one, only the games that reach it are found.
    pub position: Option<Position>,
    pub page: usize,
    pub names: NameTranslations,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchResults {
    /// What was searched: never [`GameSource::Any`], and the book in place of a missing collection.
    pub source: GameSource,
    /// Whether some of its games could not be read.
    pub is_damaged: bool,
    /// Whether an import into it has not finished.
    pub is_incomplete: bool,
    /// The names of all collections.
    pub collections: Vec<String>,
    pub choices: FilterOptions,
    /// How many games the filters let through, whatever the position.
    pub selected: usize,
    pub moves: Vec<MoveStats>,
    pub listing: Listing<Game>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CollectionRow {
    pub name: String,
    pub games: usize,
    pub is_incomplete: bool,
    /// How many games of the [sample](crate::ListCollections) it has.
    pub shared: usize,
}
