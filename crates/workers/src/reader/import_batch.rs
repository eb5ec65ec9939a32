//! The games of a file, made ready for the library.

use crossflip_explorer::{Collection, Filter};
use crossflip_library::{
    BATCH_BYTES, CollectionPart, Entry, ImportProgress, KeyValue, collection_id, fingerprint,
};
use crossflip_records::{Annotated, Record, Refusal};
use serde::{Deserialize, Serialize};

/// How many of a file's games are looked for in the collections.
const SAMPLE: usize = 50;

/// What a person needs in order to choose a collection for a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileOverview {
    pub games: usize,
    pub refused: usize,
    pub has_annotations: bool,
    /// Their one event, or else their years.
    pub title: Option<String>,
    pub is_wthor: bool,
    pub has_names: bool,
    pub sample: Collection,
}

impl FileOverview {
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

/// Some parts of a collection as entries, and the [`ImportProgress`] that says which they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ImportBatch {
    pub entries: Vec<KeyValue>,
    pub games: usize,
    /// The number of the part to go on from.
    pub next: usize,
}

/// A file's whole games, by part.
pub struct CollectionParts {
    /// It depends on the moves alone, so it is the same with or without WTHOR's lists of names.
    file: u64,
    parts: Vec<Collection>,
}

impl CollectionParts {
    pub fn of(games: &[Result<Annotated, Refusal>]) -> Self {
        let (mut file, mut parts) = (0, vec![Collection::default(); CollectionPart::COUNT]);
        for record in whole_records(games) {
            file = fingerprint(&(file, record.history.transcript()));
            parts[CollectionPart::of(record)].push(record);
        }
        Self { file, parts }
    }

    /// The parts from number `next` on, as many as make a batch.
    pub fn batch(&self, name: &str, next: usize) -> ImportBatch {
        let (mut batch, mut bytes) = (ImportBatch { next, ..ImportBatch::default() }, 0);
        let mut import = ImportProgress::begun(collection_id(name), self.file);
        // Empty parts go with the last games, so that an import with all its games is finished.
        while let Some(games) = self.parts.get(batch.next)
            && (bytes < BATCH_BYTES || games.is_empty())
        {
            if !games.is_empty() {
                let (name, number) = (name.to_owned(), batch.next as u8);
                let entry =
                    Entry::CollectionPart(CollectionPart { name, number, games: games.clone() });
                let value = entry.to_stored();
                bytes += value.len();
                batch.entries.push((entry.key(), value));
            }
            import.set_stored(batch.next, true);
            batch.games += games.len();
            batch.next += 1;
        }
        let import = Entry::Import(import);
        batch.entries.push((import.key(), import.to_stored()));
        batch
    }
}
