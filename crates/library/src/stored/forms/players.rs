//! The stored form of who played a game.

use super::notation::{AsText, StoredLine, StoredSide};
use crate::stored::fingerprint;
use crate::{GameClock, GameId, Help, Lineup, RecordLabels, Seat, Seating, SideOrigin};
use crossflip_core::History;
use crossflip_engine::{Opponent, PlayerName};
use crossflip_records::Ending;
use serde::{Deserialize, Serialize};

stored_enum!(StoredHelp for Help {
    GivenStart = "given_start",
    Auto = "auto",
    Undo = "undo",
    Hint = "hint",
    Coach = "coach",
    Analysis = "analysis",
});

stored_enum!(StoredSideOrigin for SideOrigin {
    Chosen = "chosen",
    Link = "link",
    LinkAndMove = "link_and_move",
});

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredSeat {
    Human,
    Computer(AsText<Opponent>),
    Remote,
}

impl From<Seat> for StoredSeat {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Human => Self::Human,
            Seat::Computer(opponent) => Self::Computer(AsText(opponent)),
            Seat::Remote => Self::Remote,
        }
    }
}

impl From<StoredSeat> for Seat {
    fn from(stored: StoredSeat) -> Self {
        match stored {
            StoredSeat::Human => Self::Human,
            StoredSeat::Computer(AsText(opponent)) => Self::Computer(opponent),
            StoredSeat::Remote => Self::Remote,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredLineup {
    side: StoredSide,
    opponent: StoredSeat,
}

impl From<Lineup> for StoredLineup {
    fn from(lineup: Lineup) -> Self {
        Self { side: lineup.side.into(), opponent: lineup.opponent.into() }
    }
}

impl From<StoredLineup> for Lineup {
    fn from(stored: StoredLineup) -> Self {
        Self { side: stored.side.into(), opponent: stored.opponent.into() }
    }
}

/// The side that ran out of time, and the side that resigned.
pub fn store_early_ending(ending: Option<Ending>) -> (Option<StoredSide>, Option<StoredSide>) {
    match ending {
        Some(Ending::OutOfTime(loser)) => (Some(loser.into()), None),
        Some(Ending::Resigned(loser)) => (None, Some(loser.into())),
        Some(Ending::PlayedOut { .. } | Ending::Stated { .. }) | None => (None, None),
    }
}

pub fn read_early_ending(
    out_of_time: Option<StoredSide>,
    resigned: Option<StoredSide>,
) -> Option<Ending> {
    let out_of_time = out_of_time.map(|loser| Ending::OutOfTime(loser.into()));
    out_of_time.or(resigned.map(|loser| Ending::Resigned(loser.into())))
}

/// A [`Seating`], and also the side that lost before the last move, if one did.
#[derive(Serialize, Deserialize)]
pub struct StoredSeating {
    seats: [StoredSeat; 2],
    weakest: Option<AsText<Opponent>>,
    helped: bool,
    first_help: Option<StoredHelp>,
    #[serde(default)]
    given: usize,
    #[serde(default)]
    names: [PlayerName; 2],
    clock: Option<StoredClock>,
    out_of_time: Option<StoredSide>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<StoredSide>,
    #[serde(default)]
    is_result_unsent: bool,
    side_origin: Option<StoredSideOrigin>,
}

impl StoredSeating {
    pub fn new(seating: &Seating, ending: Option<Ending>) -> Self {
        let (out_of_time, resigned) = store_early_ending(ending);
        Self {
            seats: seating.seats.map(Into::into),
            weakest: seating.weakest.map(AsText),
            helped: seating.helped,
            first_help: seating.first_help.map(Into::into),
            given: seating.given,
            names: seating.names,
            clock: seating.clock.as_ref().map(Into::into),
            out_of_time,
            resigned,
            is_result_unsent: seating.is_result_unsent,
            side_origin: Some(seating.side_origin.into()),
        }
    }

    pub fn early_ending(&self) -> Option<Ending> {
        read_early_ending(self.out_of_time, self.resigned)
    }
}

impl From<StoredSeating> for Seating {
    fn from(stored: StoredSeating) -> Self {
        Self {
            seats: stored.seats.map(Into::into),
            weakest: stored.weakest.map(|AsText(opponent)| opponent),
            helped: stored.helped,
            first_help: stored.first_help.map(Into::into),
            given: stored.given,
            names: stored.names,
            clock: stored.clock.map(Into::into),
            is_result_unsent: stored.is_result_unsent,
            side_origin: stored.side_origin.map_or(SideOrigin::Chosen, Into::into),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredClock {
    left: [u32; 2],
    increment: u32,
    used: u32,
    #[serde(default)]
    before_increment: [Vec<(u8, u32)>; 2],
}

impl From<&GameClock> for StoredClock {
    fn from(clock: &GameClock) -> Self {
        let GameClock { left, increment, used, before_increment } = clock.clone();
        Self { left, increment, used, before_increment }
    }
}

impl From<StoredClock> for GameClock {
    fn from(StoredClock { left, increment, used, before_increment }: StoredClock) -> Self {
        Self { left, increment, used, before_increment }
    }
}

/// [`record_id`] hashes its JSON, so even a new field with a default would change stored keys.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredLabels {
    players: [Option<String>; 2],
    date: Option<String>,
    event: Option<String>,
    forfeit: Option<StoredForfeit>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredForfeit {
    Resigned(StoredSide),
    OutOfTime(StoredSide),
    /// The winner and the score of a result that is given without a reason.
    Stated(Option<StoredSide>, Option<[u8; 2]>),
}

impl From<&RecordLabels> for StoredLabels {
    fn from(labels: &RecordLabels) -> Self {
        let RecordLabels { players, date, event, ending } = labels.clone();
        let forfeit = match ending {
            Some(Ending::Resigned(loser)) => Some(StoredForfeit::Resigned(loser.into())),
            Some(Ending::OutOfTime(loser)) => Some(StoredForfeit::OutOfTime(loser.into())),
            Some(Ending::Stated { winner, discs }) => {
                Some(StoredForfeit::Stated(winner.map(Into::into), discs))
            }
            Some(Ending::PlayedOut { .. }) | None => None,
        };
        Self { players, date, event, forfeit }
    }
}

impl From<StoredLabels> for RecordLabels {
    fn from(StoredLabels { players, date, event, forfeit }: StoredLabels) -> Self {
        let ending = forfeit.map(|forfeit| match forfeit {
            StoredForfeit::Resigned(loser) => Ending::Resigned(loser.into()),
            StoredForfeit::OutOfTime(loser) => Ending::OutOfTime(loser.into()),
            StoredForfeit::Stated(winner, discs) => {
                Ending::Stated { winner: winner.map(Into::into), discs }
            }
        });
        Self { players, date, event, ending }
    }
}

/// The id of a game from a file or a link, which is a hash of its content.
pub fn record_id(line: &History, labels: &RecordLabels) -> GameId {
    fingerprint(&(StoredLine::from(line), StoredLabels::from(labels)))
}
