//! The games of a file, made ready for the library.

use crate::model::Part;
use crate::saved::{BATCH_BYTES, Entry, Pair};
use crossflip_explorer::{Collection, Filter};
use crossflip_records::{Annotated, Record, Refusal};
use serde::{Deserialize, Serialize};

/// How many of a file's games are looked for in the collections.
const SAMPLE: usize = 50;

/// What a person needs in order to choose a collection for a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub games: usize,
    pub refused: usize,
    pub has_annotations: bool,
    /// Their one event, or else their years.
    pub title: Option<String>,
    pub is_wthor: bool,
    pub has_names: bool,
    pub sample: Collection,
}

impl Overview {
    pub fn of(games: &[Result<Annotated, Refusal>], is_wthor: bool) -> Self {
        let records = whole_records(games);
        let choices = Collection::from_iter(records.iter().copied()).choices(&Filter::default());
        let title = match (&choices.events[..], &choices.years[..]) {
            ([event], _) => Some(event.clone()),
            (_, [year]) => Some(year.to_string()),
            (_, [latest, .., first]) => Some(format!("{first}–{latest}")),
            _ => None,
        };
        let sample = records.iter().copied().step_by(records.len() / SAMPLE + 1).collect();
        Self {
            games: records.len(),
            refused: games.len() - records.len(),
            has_annotations: games.iter().flatten().any(|game| !game.lines.is_empty()),
            has_names: !choices.players.is_empty(),
            title,
            is_wthor,
            sample,
        }
    }
}

fn whole_records(games: &[Result<Annotated, Refusal>]) -> Vec<&Record> {
    games.iter().flatten().map(|game| &game.record).collect()
}

/// Some parts of a collection, as entries.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Parcel {
    pub entries: Vec<Pair>,
    pub games: usize,
    /// The number of the part to go on from.
    pub next: usize,
}

pub fn into_parts(games: &[Result<Annotated, Refusal>]) -> Vec<Collection> {
    let mut parts = vec![Collection::default(); Part::COUNT];
    whole_records(games).into_iter().for_each(|record| parts[Part::of(record)].push(record));
    parts
}

impl Parcel {
    /// The parts from number `next` on, as many as make a batch.
    pub fn of(parts: &[Collection], name: &str, next: usize) -> Self {
        let (mut parcel, mut bytes) = (Self { next, ..Self::default() }, 0);
        while let Some(games) = parts.get(parcel.next).filter(|_| bytes < BATCH_BYTES) {
            if !games.is_empty() {
                let (name, number) = (name.to_owned(), parcel.next as u8);
                let entry = Entry::Part(Part { name, number, games: games.clone() });
                let value = entry.seal();
                bytes += value.len();
                parcel.entries.push((entry.key(), value));
            }
            parcel.games += games.len();
            parcel.next += 1;
        }
        parcel
    }
}
