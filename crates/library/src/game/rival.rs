//! Whom a running score is kept against.

use crate::{GameFacts, Seat, is_same_name, lone_human};
use crossflip_core::Side;
use crossflip_engine::{Opponent, PlayerName};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// The other player in a running score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rival {
    Computer(Opponent),
    /// Two people at this screen. The score is from the first one's side. Names may be empty.
    Friends([PlayerName; 2]),
    /// The friend of this name, who plays by link.
    ByLink(PlayerName),
}

fn is_same(one: &PlayerName, other: &PlayerName) -> bool {
    is_same_name(one.trim(), other.trim())
}

impl Rival {
    /// `None` if no person plays.
    pub fn of(seats: [Seat; 2], names: [PlayerName; 2]) -> Option<Self> {
        let Some(other) = lone_human(seats).map(|side| side.other().index()) else {
            return (seats == [Seat::Human; 2]).then_some(Self::Friends(names));
        };
        Some(seats[other].level().map_or(Self::ByLink(names[other]), Self::Computer))
    }

    /// Whether nothing tells these people from others.
    pub fn is_nameless(&self) -> bool {
        matches!(self, Self::Friends(names) if names.iter().all(|name| name.trim().is_empty()))
    }

    /// How a game ended for the person, if it was against this rival. `Greater` is a win.
    pub fn outcome(&self, facts: &GameFacts) -> Option<Ordering> {
        let seating = facts.seating().filter(|_| facts.first_saved.is_some())?;
        let side = match (self, Self::of(seating.seats, seating.names)?) {
            (Self::Computer(opponent), Self::Computer(_)) if seating.weakest == Some(*opponent) => {
                lone_human(seating.seats)
            }
            (Self::ByLink(name), Self::ByLink(played)) if is_same(name, &played) => {
                lone_human(seating.seats)
            }
            // They may have swapped colours.
            (Self::Friends([first, second]), Self::Friends(played)) => {
                Side::BOTH.into_iter().find(|side| {
                    is_same(first, &played[side.index()])
                        && is_same(second, &played[side.other().index()])
                })
            }
            _ => None,
        }?;
        Some(outcome_for(side, facts.ending?.winner()))
    }
}

/// `Greater` if `side` is the winner, and `Equal` for a draw.
pub fn outcome_for(side: Side, winner: Option<Side>) -> Ordering {
    match winner {
        None => Ordering::Equal,
        Some(winner) if winner == side => Ordering::Greater,
        Some(_) => Ordering::Less,
    }
}
