//! Picking games by player, colour, year, event, opening and result.

use crate::entry::{DATE, EVENT, Entry, FinalResult};
use crate::explore::PositionMatcher;
use crate::labels::{UNKNOWN, year_in};
use crate::{Collection, Years, has_word, search_key};
use crossflip_core::{Ordered, Position, Side};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const PLAYERS: &[usize] = &[0, 1];

/// How many names [`FilterOptions`] offers.
const OFFERED: usize = 20;

/// What a game must have. The default lets all through.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    /// A player's whole name or, if no one has that, words that are all in a name. Case and
    /// accents make no difference.
    pub player: String,
    /// That player's side.
    pub side: Option<Side>,
    /// The years in which its date may lie.
    pub years: Years,
    /// Its event, matched as `player` is.
    pub event: String,
    /// An Othello position that it reaches, in any symmetry.
    pub opening: Option<Position>,
    /// How it ended.
    pub result: Option<GameResult>,
}

/// A result to filter by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameResult {
    /// This side won.
    Winner(Side),
    /// Neither did.
    Draw,
    /// The filter's player won.
    Won,
    /// The filter's player lost.
    Lost,
}

impl GameResult {
    /// Each with its word in links and commands.
    pub const NAMED: &[(Self, &str)] = &[
        (Self::Winner(Side::First), "black"),
        (Self::Winner(Side::Second), "white"),
        (Self::Draw, "drawn"),
        (Self::Won, "won"),
        (Self::Lost, "lost"),
    ];

    /// Whether it means nothing without the filter's player.
    pub fn needs_player(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    fn holds(self, finish: FinalResult, player: Side) -> bool {
        match self {
            Self::Winner(side) => finish.winner() == Some(side),
            Self::Draw => finish.is_draw(),
            Self::Won => finish.winner() == Some(player),
            Self::Lost => finish.winner() == Some(player.other()),
        }
    }
}

/// What there is to filter by.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FilterOptions {
    /// The names that fit the filter's, those with the most games first.
    pub players: Vec<String>,
    /// The same for events.
    pub events: Vec<String>,
    /// Every year with a game, the latest first.
    pub years: Vec<u16>,
}

impl Collection {
    /// The places of the games that `filter` lets through.
    pub fn select(&self, filter: &Filter) -> Vec<usize> {
        let players = self.wanted(&filter.player, PLAYERS);
        let events = self.wanted(&filter.event, &[EVENT]);
        let is_wanted_year = |date: &String| filter.years.allows(year_in(date));
        let dates = Vec::from_iter(self.labels.texts().iter().map(is_wanted_year));
        let opening =
            filter.opening.and_then(|end| end.othello()).map(|end| PositionMatcher::new(&end));
        let passes = |entry: &Entry| {
            let label = |at: usize| entry.labels[at] as usize;
            let is_player = |side: Side| {
                players[label(side.index())]
                    && filter.side.is_none_or(|wanted| wanted == side)
                    && filter.result.is_none_or(|wanted| wanted.holds(entry.finish, side))
            };
            dates[label(DATE)]
                && events[label(EVENT)]
                && (is_player(Side::First) || is_player(Side::Second))
                && opening.as_ref().is_none_or(|opening| opening.find_in(entry).is_some())
        };
        (0..self.len()).filter(|&place| passes(&self.entries[place])).collect()
    }

    /// What `filter`'s fields could be set to.
    pub fn choices(&self, filter: &Filter) -> FilterOptions {
        let offer = |search: &str, places: &[usize]| {
            let found = self
                .fitting(search, places)
                .into_iter()
                .ordered_by(|&(_, games)| Reverse(games))
                .collect_vec();
            found
                .iter()
                .take(OFFERED)
                .map(|&(label, _)| self.labels.texts()[label].clone())
                .collect()
        };
        let dates = self.fitting("", &[DATE]).into_iter();
        let mut years = dates
            .filter_map(|(label, _)| year_in(&self.labels.texts()[label]))
            .ordered()
            .collect_vec();
        years.dedup();
        years.reverse();
        FilterOptions {
            players: offer(&filter.player, PLAYERS),
            events: offer(&filter.event, &[EVENT]),
            years,
        }
    }

    /// For each label, whether `search` means it. A blank one means all.
    fn wanted(&self, search: &str, places: &[usize]) -> Vec<bool> {
        let (texts, search) = (self.labels.texts(), search_key(search.trim()));
        let mut wanted = vec![search.is_empty(); texts.len()];
        if !search.is_empty() {
            let fitting = self.fitting(&search, places).into_iter().map(|(label, _)| label);
            let (whole, partial): (Vec<_>, _) =
                fitting.partition(|&label| search_key(&texts[label]) == search);
            let meant = if whole.is_empty() { partial } else { whole };
            meant.into_iter().for_each(|label| wanted[label] = true);
        }
        wanted
    }

    /// The labels that games have at `places` and that hold every word of `search`, with how often.
    fn fitting(&self, search: &str, places: &[usize]) -> Vec<(usize, usize)> {
        let (texts, search) = (self.labels.texts(), search_key(search).replace(',', " "));
        let mut counts = vec![0; texts.len()];
        for entry in &self.entries {
            places.iter().for_each(|&at| counts[entry.labels[at] as usize] += 1);
        }
        counts[UNKNOWN as usize] = 0;
        let fits = |label: usize| {
            let text = search_key(&texts[label]);
            search.split_whitespace().all(|word| has_word(&text, word))
        };
        counts.into_iter().enumerate().filter(|&(label, count)| count > 0 && fits(label)).collect()
    }
}
