//! What players are called who have not given a name.

use super::players::{Players, Seat, lone_human};
use crossflip_core::{GameKind, Side};
use crossflip_engine::Opponent;
use serde::{Deserialize, Serialize};

/// What stands in for a name. The page puts it into the reader's language.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a built player is large, and this is copied rarely")]
pub enum DefaultName {
    You,
    Friend,
    Side(GameKind, Side),
    Computer(Opponent),
}

impl Players {
    /// The names of both sides. `translate` gives those that nobody has typed.
    pub fn names(&self, game: GameKind, translate: impl Fn(DefaultName) -> String) -> [String; 2] {
        Side::BOTH.map(|side| {
            let (typed, default) = match self {
                Self::Named(labels) => {
                    (labels.players[side.index()].clone(), DefaultName::Side(game, side))
                }
                Self::Seated(seating) => (
                    seating.name(side),
                    match seating.seats[side.index()] {
                        Seat::Remote => DefaultName::Friend,
                        Seat::Computer(level) => DefaultName::Computer(level),
                        Seat::Human if lone_human(seating.seats).is_some() => DefaultName::You,
                        Seat::Human => DefaultName::Side(game, side),
                    },
                ),
            };
            typed.unwrap_or_else(|| translate(default))
        })
    }
}

/// The default names in the reader's language, so that a search finds what the page shows.
/// A request carries them, since the library knows no language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NameTranslations {
    /// All but the built players, of whom there is no list.
    pub known: Vec<(DefaultName, String)>,
    pub computer: String,
    /// What a built player without a name is called, by its depth.
    pub unnamed: Vec<String>,
}

impl NameTranslations {
    pub fn translate(&self, name: DefaultName) -> String {
        if let DefaultName::Computer(Opponent::Built(config)) = name {
            let unnamed = self.unnamed.get(usize::from(config.depth())).map(String::as_str);
            let name = Some(config.name.trim()).filter(|name| !name.is_empty()).or(unnamed);
            return format!("{} ({})", self.computer, name.unwrap_or_default());
        }
        let found = self.known.iter().find(|(known, _)| *known == name);
        found.map(|(_, text)| text.clone()).unwrap_or_default()
    }
}
