//! A configuration as text. It keeps to characters that a link and a shell leave alone, but for the
//! name.

use super::{
    LINES, MinimaxConfig, MoveOrder, NAME_CHARS, NUMBERS, Parameter, SQUARES, TRIPLES, clipped_name,
};
use crate::games::deepest_game;
use crossflip_core::GameKind;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

const WORD: &str = "minimax";
/// Each part with the places of its numbers, and a parameter that has their range.
const PARTS: [(&str, Range<usize>, Parameter); 5] = [
    ("depth", 0..1, Parameter::Depth),
    ("mobility", 1..2, Parameter::Mobility),
    ("weights", SQUARES..LINES, Parameter::Mobility),
    ("lines", LINES..TRIPLES, Parameter::LINES[0]),
    ("triples", TRIPLES..NUMBERS, Parameter::LINES[0]),
];
const ORDERS: [(MoveOrder, &str); 3] =
    [(MoveOrder::Good, "good"), (MoveOrder::Board, "board"), (MoveOrder::Bad, "bad")];

/// What is wrong with a configuration's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum MinimaxConfigError {
    /// It is no configuration at all.
    #[error("a built player begins with \"minimax_\"")]
    Other,
    /// A part is not understood.
    #[error(
        "\"{0}\" is no part of a built player: it has depth, mobility, weights, lines, triples, order (good, board or bad), pruning (on or off) and name (up to {NAME_CHARS} characters, without _)"
    )]
    Unknown(String),
    /// A part has too few numbers, too many, or one out of range.
    #[error("\"{part}\" needs {count} whole {} from {least} to {most}", if *count == 1 { "number" } else { "numbers" })]
    Range { part: &'static str, count: usize, least: i16, most: i16 },
}

impl MinimaxConfig {
    /// [`from_str`](Self::from_str), for a player of `game`.
    pub fn parse_for(text: &str, game: GameKind) -> Result<Self, MinimaxConfigError> {
        let mut parts = text.trim().split('_').peekable();
        if !parts.next().is_some_and(|word| word.eq_ignore_ascii_case(WORD))
            || parts.peek().is_none()
        {
            return Err(MinimaxConfigError::Other);
        }
        let mut config = Self::default();
        for part in parts {
            config.read(part, game)?;
        }
        Ok(config)
    }

    fn read(&mut self, part: &str, game: GameKind) -> Result<(), MinimaxConfigError> {
        let unknown = || MinimaxConfigError::Unknown(part.to_owned());
        let lower = part.to_ascii_lowercase();
        match lower.split_once('.').ok_or_else(unknown)? {
            ("name", name) if name.chars().count() <= NAME_CHARS => {
                self.name = clipped_name(&part[part.len() - name.len()..])
            }
            ("pruning", switch @ ("on" | "off")) => self.pruning = switch == "on",
            ("order", word) => {
                self.order = ORDERS.iter().find(|it| it.1 == word).ok_or_else(unknown)?.0
            }
            (key, values) => {
                let (part, places, parameter) =
                    PARTS.into_iter().find(|it| it.0 == key).ok_or_else(unknown)?;
                let range = parameter.range(game);
                let read = |value: &str| value.parse().ok().filter(|it| range.contains(it));
                let values = values.split('.').map(read).collect::<Option<Vec<_>>>();
                let error = MinimaxConfigError::Range {
                    part,
                    count: places.len(),
                    least: *range.start(),
                    most: *range.end(),
                };
                let values = values.filter(|values| values.len() == places.len()).ok_or(error)?;
                self.numbers[places].copy_from_slice(&values);
            }
        }
        Ok(())
    }
}

impl FromStr for MinimaxConfig {
    type Err = MinimaxConfigError;

    /// It takes any depth that any game allows.
    fn from_str(text: &str) -> Result<Self, MinimaxConfigError> {
        Self::parse_for(text, deepest_game())
    }
}

impl MoveOrder {
    /// Each with its word in a configuration's text.
    pub const NAMED: &[(Self, &str)] = &ORDERS;
}

impl fmt::Display for MinimaxConfig {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let usual = Self::default();
        f.write_str(WORD)?;
        for (part, places, _) in PARTS {
            // The depth is what a teacher looks for first.
            if part == "depth" || self.numbers[places.clone()] != usual.numbers[places.clone()] {
                write!(f, "_{part}")?;
                self.numbers[places].iter().try_for_each(|value| write!(f, ".{value}"))?;
            }
        }
        if self.order != usual.order {
            write!(f, "_order.{}", ORDERS[self.order as usize].1)?;
        }
        if !self.pruning {
            f.write_str("_pruning.off")?;
        }
        match self.name.trim() {
            "" => Ok(()),
            name => write!(f, "_name.{}", name.replace('_', " ")),
        }
    }
}

impl From<MinimaxConfig> for String {
    fn from(config: MinimaxConfig) -> Self {
        config.to_string()
    }
}

impl TryFrom<String> for MinimaxConfig {
    type Error = MinimaxConfigError;

    fn try_from(text: String) -> Result<Self, MinimaxConfigError> {
        text.parse()
    }
}
