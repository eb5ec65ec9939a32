//! Who plays a game.

use crate::{GameClock, GameFacts};
use crossflip_core::Side;
use crossflip_engine::{Opponent, PlayerName};
use crossflip_records::Ending;
use serde::{Deserialize, Serialize};

/// Who makes the moves of one side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Seat {
    /// A person at this screen.
    Human,
    Computer(Opponent),
    /// A friend elsewhere, whose moves come by link.
    Remote,
}

impl Seat {
    /// The seat of a computer opponent.
    pub fn of(opponent: impl Into<Opponent>) -> Self {
        Self::Computer(opponent.into())
    }

    /// The computer that has this seat, if one does.
    pub fn level(self) -> Option<Opponent> {
        match self {
            Self::Human | Self::Remote => None,
            Self::Computer(level) => Some(level),
        }
    }
}

/// The person's side, if exactly one person plays here.
pub fn lone_human(seats: [Seat; 2]) -> Option<Side> {
    match seats {
        [Seat::Human, Seat::Computer(_) | Seat::Remote] => Some(Side::First),
        [Seat::Computer(_) | Seat::Remote, Seat::Human] => Some(Side::Second),
        _ => None,
    }
}

/// A person's side and opponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub side: Side,
    pub opponent: Seat,
}

impl Lineup {
    pub fn seats(self) -> [Seat; 2] {
        Side::BOTH.map(|side| if side == self.side { Seat::Human } else { self.opponent })
    }

    /// The side that counts as "you". Between two people it is the first.
    pub fn own_side(self) -> Side {
        if self.opponent == Seat::Human { Side::First } else { self.side }
    }

    pub fn is_against_computer(self) -> bool {
        self.opponent.level().is_some()
    }
}

/// Who played a game, which also tells where it came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Players {
    /// The game was played on this page.
    Seated(Box<Seating>),
    /// The game is a record from elsewhere.
    Named(RecordLabels),
}

impl GameFacts {
    /// The person's side, if they played alone or exactly one player has one of their names.
    pub fn own_side(&self, names: &[String]) -> Option<Side> {
        let is_own = |player: &Option<String>| {
            player
                .as_ref()
                .is_some_and(|player| names.iter().any(|name| is_same_name(name, player)))
        };
        match &self.players {
            Players::Seated(seating) => lone_human(seating.seats),
            Players::Named(_) => match Side::BOTH.map(|side| is_own(&self.name(side))) {
                [true, false] => Some(Side::First),
                [false, true] => Some(Side::Second),
                _ => None,
            },
        }
    }
}

/// The name to show for a seat: `None` if it is blank, or if the computer has the seat.
pub fn shown_name(seat: Seat, name: &PlayerName) -> Option<String> {
    Some(name.trim().to_owned()).filter(|name| !name.is_empty() && seat.level().is_none())
}

/// Players' names are compared without regard to case.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// How the person got their side in a game by link. A link that they open may be one that they sent
/// from another browser, so a side that comes from a link can be wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum SideOrigin {
    /// They began the game here.
    #[default]
    Chosen,
    /// A link gave it to them.
    Link,
    /// A link gave it to them, and they have since moved for it here.
    LinkAndMove,
}

/// Help that keeps a game from being rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    /// A handicap, a chosen opening or a position.
    GivenStart,
    /// Auto mode made moves.
    Auto,
    /// A move was taken back and played again.
    Undo,
    Hint,
    /// The coach warned of a blunder.
    Coach,
    /// The game was looked into with Study, a review, the explorer or the lab.
    Analysis,
}

/// The players of a game played here, with their clock and the help that they had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seating {
    /// By side. If the computer's level was changed during the game, this has the level that moved
    /// last.
    pub seats: [Seat; 2],
    /// The lowest level that has moved against the person. The result counts as one against that
    /// level.
    pub weakest: Option<Opponent>,
    /// Whether any [`Help`] had a part in the game.
    pub helped: bool,
    /// The first help that was used. Earlier releases stored only `helped`.
    pub first_help: Option<Help>,
    /// How many moves had been made for the person, by a given start or by auto mode.
    pub given: usize,
    /// The names that people typed, by side. Each may be empty.
    pub names: [PlayerName; 2],
    pub clock: Option<GameClock>,
    /// In a game by link: whether it has ended here, and no link with its last move has been made.
    pub is_result_unsent: bool,
    pub side_origin: SideOrigin,
}

impl Seating {
    pub fn new(seats: [Seat; 2], helped: bool) -> Self {
        Self {
            seats,
            weakest: None,
            helped,
            first_help: None,
            given: 0,
            names: Default::default(),
            clock: None,
            is_result_unsent: false,
            side_origin: SideOrigin::Chosen,
        }
    }

    /// See [`shown_name`].
    pub fn name(&self, side: Side) -> Option<String> {
        shown_name(self.seats[side.index()], &self.names[side.index()])
    }

    /// Records that help was used.
    pub fn note_help(&mut self, help: Help) {
        if !std::mem::replace(&mut self.helped, true) {
            self.first_help = Some(help);
        }
    }

    /// Takes from another copy any help, the later clock and the weaker opponent.
    pub fn merge(&mut self, other: &Self) {
        self.helped |= other.helped;
        self.first_help = self.first_help.into_iter().chain(other.first_help).min();
        self.given = self.given.max(other.given);
        self.clock = GameClock::later(self.clock.as_ref(), other.clock.as_ref()).cloned();
        self.note_opponent(other.weakest);
    }

    /// Records that `opponent` has moved, for [`weakest`](Self::weakest).
    pub fn note_opponent(&mut self, opponent: Option<Opponent>) {
        self.weakest = self.weakest.into_iter().chain(opponent).min_by_key(|known| known.rating());
    }
}

/// What a record says besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecordLabels {
    pub players: [Option<String>; 2],
    pub date: Option<String>,
    pub event: Option<String>,
    /// As [`Record::ending`](crossflip_records::Record::ending).
    pub ending: Option<Ending>,
}

impl RecordLabels {
    /// The event and the date. The date is left out if the name of the event contains it.
    pub fn occasion(&self) -> impl Iterator<Item = &str> {
        let event = self.event.as_deref();
        let date =
            self.date.as_deref().filter(|date| !event.is_some_and(|event| event.contains(date)));
        event.into_iter().chain(date)
    }
}
