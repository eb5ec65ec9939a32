//! Values on their way to or from a worker. JSON would do, but its code for each type is several
//! times as large, and the page's download is limited.

use super::envelope::to_json;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// `postcard`'s bytes, a character each.
pub fn pack(value: &impl Serialize) -> String {
    as_text(postcard::to_allocvec(value).expect("every part has a known length"))
}

pub fn unpack<T: DeserializeOwned>(text: &str) -> Option<T> {
    postcard::from_bytes(&as_bytes(text)).ok()
}

fn as_text(bytes: Vec<u8>) -> String {
    bytes.into_iter().map(char::from).collect()
}

fn as_bytes(text: &str) -> Vec<u8> {
    text.chars().map(|letter| letter as u8).collect()
}

/// For a stored form that leaves fields out, which only JSON can tell.
pub fn write_as_json<S: Serializer>(
    saved: &impl Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match serializer.is_human_readable() {
        true => saved.serialize(serializer),
        false => serializer.serialize_str(&to_json(saved)),
    }
}

pub fn read_as_json<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<T, D::Error> {
    match deserializer.is_human_readable() {
        true => T::deserialize(deserializer),
        false => serde_json::from_str(<&str>::deserialize(deserializer)?).map_err(D::Error::custom),
    }
}
