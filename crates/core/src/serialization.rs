//! Serde support. Values travel as the text that people read, and are checked on the way in.

use crate::{History, Move, Position, Square};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

macro_rules! serialise_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

serialise_as_text!(Square, Move, Position);

#[derive(Serialize, Deserialize)]
struct HistoryText {
    start: Position,
    /// Separated by spaces, passes included.
    moves: String,
}

impl Serialize for History {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves: Vec<String> = self.moves().iter().map(Move::to_string).collect();
        HistoryText { start: self.start(), moves: moves.join(" ") }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for History {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = HistoryText::deserialize(deserializer)?;
        let mut history = Self::new(text.start);
        for word in text.moves.split_whitespace() {
            history.play(word.parse().map_err(D::Error::custom)?).map_err(D::Error::custom)?;
        }
        Ok(history)
    }
}
