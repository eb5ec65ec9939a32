//! One page of a list of games, searched by player. Files and "My games" both use it.

use crate::table::Labels;
use crossflip_core::History;
use serde::{Deserialize, Serialize};

pub const PAGE_SIZE: usize = 25;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    /// Words that must all be found in the players' names.
    pub search: String,
    pub page: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// A game's number in its file, or its id among "My games".
    pub id: u64,
    pub labels: Labels,
    /// The game; of a refused one, the legal part if there is any.
    pub history: Option<History>,
    /// Why the game was refused, in the reader's language.
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub total: usize,
    pub matches: usize,
    pub rows: Vec<Row>,
}

impl Listing {
    /// `players` names every game's players, and `row` makes the row of the game at an index.
    pub fn of<'a>(
        players: impl ExactSizeIterator<Item = [&'a Option<String>; 2]>,
        query: &Query,
        row: impl Fn(usize) -> Row,
    ) -> Self {
        let (total, search) = (players.len(), query.search.to_lowercase());
        let is_match = |players: [&Option<String>; 2]| {
            let has =
                |word| players.into_iter().flatten().any(|name| name.to_lowercase().contains(word));
            search.split_whitespace().all(has)
        };
        let found: Vec<usize> = players
            .enumerate()
            .filter_map(|(index, players)| is_match(players).then_some(index))
            .collect();
        let page = query.page.min(found.len().saturating_sub(1) / PAGE_SIZE);
        let rows =
            found.iter().skip(page * PAGE_SIZE).take(PAGE_SIZE).map(|&index| row(index)).collect();
        Self { total, matches: found.len(), rows }
    }

    pub fn pages(&self) -> usize {
        self.matches.div_ceil(PAGE_SIZE)
    }
}
