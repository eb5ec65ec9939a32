//! A person's corrections to a game's players, event, date and result.
//!
//! They lie over what the game came with, which never changes. A record's id is a hash of that,
//! and the statistics, the rating and the running score read only that.

use crate::{DefaultName, Game, GameFacts, Players, RecordLabels};
use crossflip_core::{GameKind, Side};
use crossflip_records::Ending;
use serde::{Deserialize, Serialize};

/// The latest edit of one field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit<T> {
    /// Milliseconds since 1970, in UTC.
    pub at: u64,
    /// `None` if the field was emptied.
    pub value: Option<T>,
}

/// Each field is edited and merged by itself, so two tabs can change different ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DetailEdits {
    pub players: [Option<Edit<String>>; 2],
    pub event: Option<Edit<String>>,
    pub date: Option<Edit<String>>,
    pub ending: Option<Edit<Ending>>,
}

impl DetailEdits {
    /// Takes the later edit of each field. Equal times are settled by the values, so that the order
    /// of merging makes no difference.
    pub(super) fn merge(&mut self, other: &Self) {
        fn take_later<T: Clone + Serialize>(ours: &mut Option<Edit<T>>, theirs: &Option<Edit<T>>) {
            let rank = |edit: &Edit<T>| (edit.at, crate::encode(&edit.value));
            if theirs.as_ref().map(rank) > ours.as_ref().map(rank) {
                ours.clone_from(theirs);
            }
        }
        for (ours, theirs) in self.players.iter_mut().zip(&other.players) {
            take_later(ours, theirs);
        }
        take_later(&mut self.event, &other.event);
        take_later(&mut self.date, &other.date);
        take_later(&mut self.ending, &other.ending);
    }
}

fn edited<T: Clone>(edit: &Option<Edit<T>>, original: Option<T>) -> Option<T> {
    edit.as_ref().map_or(original, |edit| edit.value.clone())
}

impl GameFacts {
    /// The players, event, date and stated result, as they are shown and exported. A game played
    /// here has only the names that people typed, and no stated result.
    pub fn details(&self) -> RecordLabels {
        let RecordLabels { players: [first, second], date, event, ending } = match &self.players {
            Players::Named(labels) => labels.clone(),
            Players::Seated(seating) => RecordLabels {
                players: Side::BOTH.map(|side| seating.name(side)),
                date: self.first_saved.map(|time| time.date()),
                ..RecordLabels::default()
            },
        };
        let edits = &self.edits;
        RecordLabels {
            players: [edited(&edits.players[0], first), edited(&edits.players[1], second)],
            date: edited(&edits.date, date),
            event: edited(&edits.event, event),
            ending: edited(&edits.ending, ending).filter(|_| self.seating().is_none()),
        }
    }

    /// The name of a side as it is shown, if it has one.
    pub fn name(&self, side: Side) -> Option<String> {
        let original = match &self.players {
            Players::Named(labels) => labels.players[side.index()].clone(),
            Players::Seated(seating) => seating.name(side),
        };
        edited(&self.edits.players[side.index()], original)
    }

    /// The names of both sides. `translate` gives those that nobody has typed.
    pub fn names(&self, game: GameKind, translate: impl Fn(DefaultName) -> String) -> [String; 2] {
        Side::BOTH.map(|side| {
            self.name(side).unwrap_or_else(|| translate(self.players.default_name(game, side)))
        })
    }

    /// Whether it is a record without names, a date, an event or a stated result.
    pub fn is_anonymous(&self) -> bool {
        self.seating().is_none() && self.details() == RecordLabels::default()
    }
}

impl Game {
    /// Edits the fields in which `new` differs from `old`. The others stay as they are, even if
    /// another tab has changed them since `old` was read.
    pub fn edit_details(&mut self, old: &RecordLabels, new: &RecordLabels, now: u64) {
        fn edit<T: Clone + PartialEq>(
            field: &mut Option<Edit<T>>,
            [old, new]: [&Option<T>; 2],
            now: u64,
        ) {
            if old != new {
                let at = field.as_ref().map_or(now, |last| now.max(last.at.saturating_add(1)));
                *field = Some(Edit { at, value: new.clone() });
            }
        }
        let edits = &mut self.facts.edits;
        for (side, field) in edits.players.iter_mut().enumerate() {
            edit(field, [&old.players[side], &new.players[side]], now);
        }
        edit(&mut edits.event, [&old.event, &new.event], now);
        edit(&mut edits.date, [&old.date, &new.date], now);
        edit(&mut edits.ending, [&old.ending, &new.ending], now);
    }
}
