//! Merging arriving entries with what the library has. Nothing is ever simply overwritten.

use super::request::Stored;
use super::shelves::{Values, Writes};
use crate::model::{Clock, Deletions, Game};
use crate::saved::{Arrival, Entry, Pair, keys};

/// Entries that have been read, and wait for the library's values to be merged with.
pub struct Delivery {
    arrivals: Vec<Arrival>,
    unreadable: Vec<Pair>,
    deletions: Deletions,
}

impl Delivery {
    pub fn read(entries: Vec<Pair>, deletions: Deletions, now: Clock) -> Self {
        let mut delivery = Self { arrivals: Vec::new(), unreadable: Vec::new(), deletions };
        for (key, value) in entries {
            match Arrival::read(&key, &value, now) {
                Ok(arrival) => delivery.arrivals.extend(arrival),
                Err(_) => delivery.unreadable.push((key, value)),
            }
        }
        delivery
    }

    /// The keys whose values [`merge`](Self::merge) needs.
    pub fn keys(&self) -> Vec<String> {
        let former = self.arrivals.iter().filter_map(|arrival| arrival.former_id);
        let own = self.arrivals.iter().map(|arrival| arrival.entry.key());
        own.chain(former.map(|id| keys::of(keys::GAME, id))).collect()
    }

    pub fn merge(&self, mut values: Values) -> (Writes, Stored) {
        let (mut writes, mut stored) = (Writes::new(), Stored::default());
        for arrival in &self.arrivals {
            let entry = under_former_id(arrival, &values).unwrap_or_else(|| arrival.entry.clone());
            let key = entry.key();
            let before = values.remove(&key);
            let known = before.as_ref().and_then(|value| Entry::read(&key, value));
            let merged = known
                .clone()
                .and_then(|mut known| known.merge(&entry, self.deletions).then_some(known));
            let held = known.as_ref().map_or(0, Entry::collected);
            let collected = merged.as_ref().unwrap_or(&entry).collected() - held;
            let value = match (merged, &before) {
                (Some(merged), Some(before))
                    if arrival.is_undated && has_same_moves(&merged, known.as_ref()) =>
                {
                    before.clone()
                }
                (Some(merged), _) => merged.seal(),
                (None, Some(displaced)) => {
                    writes.push((keys::aside(&key, displaced), Some(displaced.clone())));
                    entry.seal()
                }
                (None, None) => entry.seal(),
            };
            stored.new_games += usize::from(before.is_none() && key.starts_with(keys::GAME));
            stored.collected += collected;
            stored.news += collected.max((before.as_ref() != Some(&value)).into());
            writes.push((key.clone(), Some(value.clone())));
            values.insert(key, value);
        }
        for (key, value) in &self.unreadable {
            match self.deletions {
                Deletions::Honoured => stored.unreadable.push(key.clone()),
                // A backup may be gone tomorrow, and a later release may be able to read this.
                Deletions::Undone => writes.push((keys::aside(key, value), Some(value.clone()))),
            }
        }
        (writes, stored)
    }
}

/// An old tab lists a game under a new id when it ends. If it was migrated before that, it stays one.
fn under_former_id(arrival: &Arrival, values: &Values) -> Option<Entry> {
    let id = arrival.former_id.filter(|_| !values.contains_key(&arrival.entry.key()))?;
    let key = keys::of(keys::GAME, id);
    let known = Entry::read(&key, values.get(&key)?)?.into_game()?;
    let game = arrival.entry.clone().into_game()?;
    let is_same = known.tree().start() == game.tree().start()
        && (known.facts().ending.is_none() || known.main() == game.main());
    is_same.then(|| Entry::Game(game.with_id(id).into()))
}

fn has_same_moves(merged: &Entry, known: Option<&Entry>) -> bool {
    let moves = |game: &Game| (game.tree().clone(), game.main().clone());
    matches!((merged, known), (Entry::Game(one), Some(Entry::Game(other))) if moves(one) == moves(other))
}
