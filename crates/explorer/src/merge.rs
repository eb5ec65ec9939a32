//! Telling which games of one collection are in another.
//!
//! Two games of a tournament can have the same moves, so moves alone do not tell. But WTHOR's names
//! come in separate lists, which may be missing or corrected the next time, so neither do all labels.

use crate::Collection;
use crate::entry::{DATE, Entry, FinalResult};
use crate::labels::UNKNOWN;
use crossflip_core::{Position, Square};
use std::collections::{HashMap, HashSet};

/// Among more games than this with the same moves, only those with the same labels are one.
const MOST_COMPARED: usize = 64;

/// Names that share fewer letters than this may well be different people's.
const SHORTEST_RESPELT: usize = 8;

type LabelTexts<'a> = [&'a str; 4];

impl Collection {
    /// Adds those of `other`'s games that are not here yet. The rest fill in missing labels.
    pub fn merge(&mut self, other: &Self) {
        let places = self.places_of(other);
        let own_labels = self.adopt_labels(other);
        for (entry, place) in other.entries.iter().zip(places) {
            let labels = own_labels(entry);
            let Some(known) = place.map(|place| &mut self.entries[place]) else {
                self.entries.push(Entry { labels, ..entry.clone() });
                continue;
            };
            for (known, label) in known.labels.iter_mut().zip(labels) {
                if *known == UNKNOWN {
                    *known = label;
                }
            }
            if known.finish == FinalResult::Open {
                known.finish = entry.finish;
            }
        }
    }

    /// How many of `other`'s games are here.
    pub fn shares(&self, other: &Self) -> usize {
        self.places_of(other).into_iter().flatten().count()
    }

    /// For each of `other`'s games, its place here. No two get the same one.
    fn places_of(&self, other: &Self) -> Vec<Option<usize>> {
        let mut identical: HashMap<_, Vec<usize>> = HashMap::new();
        let wanted: HashSet<u64> = other.entries.iter().map(digest).collect();
        let candidates =
            self.entries.iter().enumerate().filter(|it| wanted.contains(&digest(it.1)));
        for (place, entry) in candidates {
            identical.entry((moves(entry), self.texts(entry))).or_default().push(place);
        }
        let take_identical = |entry| identical.get_mut(&(moves(entry), other.texts(entry)))?.pop();
        let mut places = Vec::from_iter(other.entries.iter().map(take_identical));

        let mut left: HashMap<_, Vec<usize>> = HashMap::new();
        for ((moves, _), places) in identical {
            left.entry(moves).or_default().extend(places);
        }
        left.values_mut().for_each(|places| places.sort_unstable());
        let unplaced = other.entries.iter().zip(&mut places).filter(|(_, place)| place.is_none());
        for (entry, place) in unplaced {
            let Some(candidates) = left.get_mut(&moves(entry)) else { continue };
            let is_alike =
                |&known: &usize| are_alike(self.texts(&self.entries[known]), other.texts(entry));
            let found = candidates.iter().take(MOST_COMPARED).position(is_alike);
            *place = found.map(|index| candidates.swap_remove(index));
        }
        places
    }

    fn texts(&self, entry: &Entry) -> LabelTexts<'_> {
        entry.labels.map(|label| self.labels.text(label))
    }
}

/// Rules out most games in a fraction of the time that hashing their moves and labels takes.
fn digest(entry: &Entry) -> u64 {
    entry.squares.iter().fold(0, |sum, square| sum.rotate_left(7) ^ square.index() as u64)
}

fn moves(entry: &Entry) -> (&Position, &[Square]) {
    (&entry.start, &entry.squares)
}

/// Whether the labels agree wherever both are known. With a bare year, as in WTHOR, a name may have
/// been corrected.
fn are_alike(one: LabelTexts, other: LabelTexts) -> bool {
    let is_bare_year = one[DATE].len() == 4;
    let agree = |at: usize| {
        let (one, other) = (one[at].to_lowercase(), other[at].to_lowercase());
        let is_same = one.is_empty() || other.is_empty() || one == other;
        match at {
            DATE => one.starts_with(&other) || other.starts_with(&one),
            _ => is_same || is_bare_year && is_respelling(&one, &other),
        }
    };
    (0..one.len()).all(agree)
}

/// Whether two full names differ in one place, by a letter or two.
fn is_respelling(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| Vec::from_iter(name.chars()));
    let start = one.iter().zip(&other).take_while(|(one, other)| one == other).count();
    let rests = one[start..].iter().rev().zip(other[start..].iter().rev());
    let end = rests.take_while(|(one, other)| one == other).count();
    let is_slight = |name: &[char]| {
        let differing = &name[start..name.len() - end];
        differing.len() <= 2 && !differing.iter().any(char::is_ascii_digit)
    };
    start + end >= SHORTEST_RESPELT && is_slight(&one) && is_slight(&other)
}
