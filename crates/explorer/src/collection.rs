//! Many games in little room.

use crate::entry::{DATE, EVENT, Entry, FinalResult};
use crate::labels::{Label, Labels, UNKNOWN, year_in};
use crossflip_core::Ordered;
use crossflip_records::Record;
use itertools::Itertools;
use std::cmp::Reverse;

/// Games with their names, dates and results, but without variations or notes. A game is known by
/// its place, from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    pub(crate) labels: Labels,
    pub(crate) entries: Vec<Entry>,
}

impl<'a> FromIterator<&'a Record> for Collection {
    fn from_iter<I: IntoIterator<Item = &'a Record>>(records: I) -> Self {
        let mut collection = Self::default();
        records.into_iter().for_each(|record| collection.push(record));
        collection
    }
}

impl Collection {
    /// The number of games.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there is no game.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Adds a game, even if it is there already.
    pub fn push(&mut self, record: &Record) {
        let Record { history, players: [first, second], date, event, ending } = record;
        let texts = [first, second, event, date].map(|text| text.as_deref().unwrap_or_default());
        self.entries.push(Entry {
            start: history.start(),
            squares: history.moves().iter().filter_map(|mv| mv.square()).collect(),
            labels: texts.map(|text| self.labels.add(text)),
            finish: FinalResult::of(&history.end(), *ending),
        });
    }

    /// Adds all of `other`'s games, even those that are there already.
    pub fn append(&mut self, other: Self) {
        let own = self.adopt_labels(&other);
        let relabel = |entry: Entry| Entry { labels: own(&entry), ..entry };
        self.entries.extend(other.entries.into_iter().map(relabel));
    }

    /// Removes the last game that is exactly `record`, if there is one.
    pub fn remove(&mut self, record: &Record) {
        let wanted = Self::from_iter([record]).record(0);
        if let Some(place) = (0..self.len()).rfind(|&place| self.record(place) == wanted) {
            self.entries.remove(place);
        }
    }

    /// Takes in `other`'s texts. The result gives the labels that its entries have here.
    pub(crate) fn adopt_labels(&mut self, other: &Self) -> impl Fn(&Entry) -> [Label; 4] + use<> {
        let own = Vec::from_iter(other.labels.texts().iter().map(|text| self.labels.add(text)));
        move |entry| entry.labels.map(|label| own[label as usize])
    }

    /// The game at `place`, which must be less than [`len`](Self::len).
    pub fn record(&self, place: usize) -> Record {
        let entry = &self.entries[place];
        let known = |label| (label != UNKNOWN).then(|| self.labels.text(label).to_owned());
        let [first, second, event, date] = entry.labels.map(known);
        let (history, ending) = (entry.history(), entry.finish.ending());
        Record { history, players: [first, second], date, event, ending }
    }

    /// Puts the latest games first, and those of one date in the order of their events and players.
    pub fn sort(&mut self) {
        let texts = self.labels.texts();
        let by_text = (0..texts.len()).ordered_by(|&label| &texts[label]).collect_vec();
        let mut ranks = vec![0; texts.len()];
        by_text.into_iter().zip(0_u32..).for_each(|(label, rank)| ranks[label] = rank);
        let years = Vec::from_iter(texts.iter().map(|text| year_in(text)));
        self.entries.sort_by_cached_key(|entry| {
            let rank = entry.labels.map(|label| ranks[label as usize]);
            let year = years[entry.labels[DATE] as usize];
            (Reverse((year, rank[DATE])), rank[EVENT], rank[0], rank[1])
        });
    }

    /// Whether every move is legal and every result right. Reading a stored collection does not check
    /// this, which would take longer than all the rest.
    pub fn is_sound(&self) -> bool {
        self.entries.iter().all(Entry::is_sound)
    }
}
