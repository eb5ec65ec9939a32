//! `v2.studied`, in which earlier releases remembered the records that were opened last: at
//! first a single one, and later a list of five.

use super::envelope::{StoredForm, from_stored, parse, to_stored};
use super::forms::game::StoredGame;
use crate::{Game, GameId};
use serde_json::value::RawValue;

/// The games are left as JSON, so that one that cannot be read does not spoil the others.
type Items = Vec<Box<RawValue>>;

impl StoredForm for Items {}
impl StoredForm for Box<RawValue> {}

/// Each of its games. For one that cannot be read, the error is a value that holds only that game.
pub fn read(value: &str) -> Vec<Result<Game, String>> {
    let Some(items) = items(value) else { return vec![Err(value.to_owned())] };
    items.into_iter().map(|item| game(&item).ok_or_else(|| to_stored(&vec![item]))).collect()
}

/// The value without the games that have these ids.
pub fn without(value: &str, ids: &[GameId]) -> Option<String> {
    let mut items = items(value)?;
    items.retain(|item| !game(item).is_some_and(|game| ids.contains(&game.id())));
    Some(to_stored(&items))
}

fn game(item: &RawValue) -> Option<Game> {
    parse::<StoredGame>(item.get()).ok()?.restore()
}

fn items(value: &str) -> Option<Items> {
    from_stored(value).or_else(|_| from_stored(value).map(|only| vec![only])).ok()
}
