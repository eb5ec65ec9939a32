//! `v2.studied`, in which earlier releases remembered the records that were opened last: at
//! first a single one, and later a list of five.

use super::envelope::{from_stored, parse, to_stored};
use crate::{Game, GameId};
use serde_json::value::RawValue;

/// Each of its games. One that cannot be read comes as a value of its own, to be set aside.
pub fn read(value: &str) -> Vec<Result<Game, String>> {
    let Some(items) = items(value) else { return vec![Err(value.to_owned())] };
    items.iter().map(|item| parse(item.get()).map_err(|_| to_stored(&[item]))).collect()
}

/// The value without the games that have these ids.
pub fn without(value: &str, ids: &[GameId]) -> Option<String> {
    let mut items = items(value)?;
    items.retain(|item| !parse(item.get()).is_ok_and(|game: Game| ids.contains(&game.id())));
    Some(to_stored(&items))
}

fn items(value: &str) -> Option<Vec<Box<RawValue>>> {
    from_stored(value).or_else(|_| from_stored(value).map(|only| vec![only])).ok()
}
