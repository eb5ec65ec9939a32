//! Values on their way to or from a worker. JSON would do, but its code for each type is several
//! times as large, and the page's download is limited.

use super::envelope::to_json;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
