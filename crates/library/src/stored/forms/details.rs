//! The stored form of [`DetailEdits`].

use super::notation::StoredSide;
use crate::{DetailEdits, Edit};
use crossflip_records::Ending;
use serde::{Deserialize, Serialize};

/// Each field that has been edited, as the time of the edit and the value.
#[derive(Serialize, Deserialize)]
pub struct StoredDetails {
    players: [StoredEdit<String>; 2],
    event: StoredEdit<String>,
    date: StoredEdit<String>,
    result: StoredEdit<StoredOutcome>,
}

type StoredEdit<T> = Option<(u64, Option<T>)>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredOutcome {
    Stated { winner: Option<StoredSide>, discs: Option<[u8; 2]> },
    Resigned(StoredSide),
    OutOfTime(StoredSide),
}

impl From<Ending> for StoredOutcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Resigned(loser) => Self::Resigned(loser.into()),
            Ending::OutOfTime(loser) => Self::OutOfTime(loser.into()),
            Ending::PlayedOut { winner, discs } | Ending::Stated { winner, discs } => {
                Self::Stated { winner: winner.map(Into::into), discs }
            }
        }
    }
}

impl From<StoredOutcome> for Ending {
    fn from(stored: StoredOutcome) -> Self {
        match stored {
            StoredOutcome::Resigned(loser) => Self::Resigned(loser.into()),
            StoredOutcome::OutOfTime(loser) => Self::OutOfTime(loser.into()),
            StoredOutcome::Stated { winner, discs } => {
                Self::Stated { winner: winner.map(Into::into), discs }
            }
        }
    }
}

fn store<T, Stored: From<T>>(edit: Option<Edit<T>>) -> StoredEdit<Stored> {
    edit.map(|Edit { at, value }| (at, value.map(Into::into)))
}

fn restore<Stored, T: From<Stored>>(stored: StoredEdit<Stored>) -> Option<Edit<T>> {
    stored.map(|(at, value)| Edit { at, value: value.map(Into::into) })
}

impl From<DetailEdits> for StoredDetails {
    fn from(DetailEdits { players, event, date, ending }: DetailEdits) -> Self {
        Self {
            players: players.map(store),
            event: store(event),
            date: store(date),
            result: store(ending),
        }
    }
}

impl From<StoredDetails> for DetailEdits {
    fn from(StoredDetails { players, event, date, result }: StoredDetails) -> Self {
        Self {
            players: players.map(restore),
            event: restore(event),
            date: restore(date),
            ending: restore(result),
        }
    }
}
