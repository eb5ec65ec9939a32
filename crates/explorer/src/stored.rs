//! The stored form: `{"labels":["","Ann"],"games":[["f5d6","open",[1,0,0,0],null]]}`.
//!
//! A game is its transcript, its finish, the labels of its players, event and date, and its start
//! unless that is Othello's usual one. The names of the fields and variants here are the stored
//! format, so they must never change.

use crate::Collection;
use crate::entry::{Entry, FinalResult};
use crate::labels::{Label, Labels};
use arrayvec::ArrayVec;
use crossflip_core::{GameKind, Position, Side, Square};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::borrow::Cow;

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    labels: Cow<'a, [String]>,
    #[serde(borrow)]
    games: Vec<Row<'a>>,
}

#[derive(Serialize, Deserialize)]
struct Row<'a>(#[serde(borrow)] Cow<'a, str>, StoredResult, [Label; 4], Option<Position>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredResult {
    Open,
    First,
    Second,
    Draw,
    Resigned(StoredSide),
    OutOfTime(StoredSide),
    Stated(Option<StoredSide>, Option<[u8; 2]>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredSide {
    First,
    Second,
}

impl From<FinalResult> for StoredResult {
    fn from(finish: FinalResult) -> Self {
        let side = |side| match side {
            Side::First => StoredSide::First,
            Side::Second => StoredSide::Second,
        };
        match finish {
            FinalResult::Open => Self::Open,
            FinalResult::First => Self::First,
            FinalResult::Second => Self::Second,
            FinalResult::Draw => Self::Draw,
            FinalResult::Resigned(loser) => Self::Resigned(side(loser)),
            FinalResult::OutOfTime(loser) => Self::OutOfTime(side(loser)),
            FinalResult::Stated(winner, discs) => Self::Stated(winner.map(side), discs),
        }
    }
}

impl From<StoredResult> for FinalResult {
    fn from(stored: StoredResult) -> Self {
        let side = |side| match side {
            StoredSide::First => Side::First,
            StoredSide::Second => Side::Second,
        };
        match stored {
            StoredResult::Open => Self::Open,
            StoredResult::First => Self::First,
            StoredResult::Second => Self::Second,
            StoredResult::Draw => Self::Draw,
            StoredResult::Resigned(loser) => Self::Resigned(side(loser)),
            StoredResult::OutOfTime(loser) => Self::OutOfTime(side(loser)),
            StoredResult::Stated(winner, discs) => Self::Stated(winner.map(side), discs),
        }
    }
}

impl Row<'_> {
    fn of(entry: &Entry) -> Self {
        let spell = |square: &Square| [b'a' + square.column(), b'1' + square.row()].map(char::from);
        let transcript = entry.squares.iter().flat_map(spell).collect();
        let start = (!entry.has_usual_start()).then_some(entry.start);
        Self(transcript, entry.finish.into(), entry.labels, start)
    }

    /// `own` gives the label for each that a row can have.
    fn read(self, own: &[Label]) -> Option<Entry> {
        let Self(transcript, finish, mut labels, start) = self;
        let mut squares = ArrayVec::new();
        for pair in transcript.as_bytes().chunks(2) {
            let &[column, row] = pair else { return None };
            squares
                .try_push(Square::new(column.wrapping_sub(b'a'), row.wrapping_sub(b'1'))?)
                .ok()?;
        }
        for label in &mut labels {
            *label = *own.get(*label as usize)?;
        }
        let start = start.unwrap_or(GameKind::Othello.start());
        Some(Entry { start, squares, labels, finish: finish.into() })
    }
}

impl Serialize for Collection {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let games = self.entries.iter().map(Row::of).collect();
        Stored { labels: self.labels.texts().into(), games }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Collection {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (stored, mut labels) = (Stored::deserialize(deserializer)?, Labels::default());
        let own = Vec::from_iter(stored.labels.iter().map(|text| labels.add(text)));
        let entries: Option<_> = stored.games.into_iter().map(|row| row.read(&own)).collect();
        Ok(Self { labels, entries: entries.ok_or(D::Error::custom("a game is damaged"))? })
    }
}
