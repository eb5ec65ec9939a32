//! The archive of eOthello's games, which gives each game's variant as a number.

use serde_json::value::RawValue;

/// Any JSON may have a `type`, so it counts only in an object that has all of these.
const KEYS: [&str; 5] = ["no", "type", "players", "scores", "moves"];

/// The name of the variant, if an object with these `members` is one of the archive's games.
pub fn variant(members: &[(String, &RawValue)]) -> Option<&'static str> {
    let get = |key: &str| members.iter().find(|(other, _)| other == key).map(|it| it.1.get());
    match get("type").filter(|_| KEYS.into_iter().all(|key| get(key).is_some()))? {
        "0" => Some("8x8"),
        "1" => Some("anti"),
        "2" => Some("10x10"),
        "3" => Some("octagon"),
        _ => None,
    }
}
