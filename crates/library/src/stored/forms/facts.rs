//! The stored form of [`GameFacts`].

use super::details::StoredDetails;
use super::notation::StoredSide;
use super::players::{StoredLabels, StoredSeating};
use crate::{DetailEdits, GameFacts, Players, Timestamp};
use crossflip_records::Ending;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct StoredFacts {
    players: StoredPlayers,
    ending: Option<StoredEnding>,
    kept: Option<StoredTimestamp>,
    touched: u64,
    steered: u64,
    binned: u64,
    restored: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reopened: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    details: Option<StoredDetails>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredPlayers {
    Seated(Box<StoredSeating>),
    Named(StoredLabels),
}

#[derive(Serialize, Deserialize)]
struct StoredEnding {
    winner: Option<StoredSide>,
    discs: Option<[u8; 2]>,
    at: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredTimestamp {
    utc: u64,
    zone: i16,
}

impl From<&GameFacts> for StoredFacts {
    fn from(facts: &GameFacts) -> Self {
        Self {
            players: match &facts.players {
                Players::Seated(seating) => {
                    StoredPlayers::Seated(StoredSeating::new(seating, facts.ending).into())
                }
                Players::Named(labels) => StoredPlayers::Named(labels.into()),
            },
            ending: facts.ending.map(|ending| StoredEnding {
                winner: ending.winner().map(Into::into),
                discs: ending.discs(),
                at: facts.ended_at,
            }),
            kept: facts.first_saved.map(|time| StoredTimestamp { utc: time.utc, zone: time.zone }),
            touched: facts.edited_at,
            steered: facts.main_chosen_at,
            binned: facts.binned_at,
            restored: facts.restored_at,
            reopened: Some(facts.reopened_at).filter(|&time| time > 0),
            details: (facts.edits != DetailEdits::default()).then(|| facts.edits.clone().into()),
        }
    }
}

impl From<StoredFacts> for GameFacts {
    fn from(stored: StoredFacts) -> Self {
        let (early_ending, players) = match stored.players {
            StoredPlayers::Seated(seating) => {
                (seating.early_ending(), Players::Seated(Box::new((*seating).into())))
            }
            StoredPlayers::Named(labels) => (None, Players::Named(labels.into())),
        };
        Self {
            players,
            edits: stored.details.map(Into::into).unwrap_or_default(),
            ending: stored.ending.as_ref().map(|&StoredEnding { winner, discs, .. }| {
                early_ending.unwrap_or(Ending::PlayedOut { winner: winner.map(Into::into), discs })
            }),
            ended_at: stored.ending.map_or(0, |ending| ending.at),
            first_saved: stored.kept.map(|time| Timestamp::new(time.utc, time.zone)),
            edited_at: stored.touched,
            main_chosen_at: stored.steered,
            binned_at: stored.binned,
            restored_at: stored.restored,
            reopened_at: stored.reopened.unwrap_or(0),
        }
    }
}
