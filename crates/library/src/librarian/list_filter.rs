//! Finding the games of My games, or of the bin, that a [`ListFilter`] lets through.

use super::cached_database::Index;
use super::listing::search_players;
use super::request::{ListFilter, Standing};
use crate::{GameFacts, GameId, lone_human};
use crossflip_core::Ordered;
use crossflip_records::Ending;
use std::cmp::Reverse;

/// The games that `filter` lets through, the last one worked on first.
pub fn matching_games(index: &Index, filter: &ListFilter) -> Vec<GameId> {
    let games = index.iter().filter(|(_, (kind, facts))| {
        facts.is_in_bin() == filter.in_bin
            && filter.game.is_none_or(|wanted| wanted == *kind)
            && filter.standing.is_none_or(|wanted| wanted == Standing::of(facts))
    });
    let found = search_players(games.collect(), &filter.search, |(_, (kind, facts))| {
        facts.names(*kind, |name| filter.names.translate(name))
    });
    let found = found.into_iter().ordered_by(|(id, (_, facts))| Reverse((facts.edited_at, **id)));
    found.map(|(id, _)| *id).collect()
}

impl Standing {
    pub fn of(facts: &GameFacts) -> Self {
        let Some(seating) = facts.seating() else { return Self::Record };
        match (facts.ending.map(Ending::winner), lone_human(seating.seats)) {
            (None, _) => Self::Unfinished,
            (Some(_), None) => Self::Shared,
            (Some(None), Some(_)) => Self::Drawn,
            (Some(winner), human) if winner == human => Self::Won,
            (Some(_), Some(_)) => Self::Lost,
        }
    }
}
