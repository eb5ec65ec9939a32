//! What players are called who have not given a name.

use super::players::{Players, Seat, lone_human};
use crossflip_core::{GameKind, Side};
use crossflip_engine::{MinimaxConfig, Opponent};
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
    /// What a side is called if nobody has typed its name.
    pub(super) fn default_name(&self, game: GameKind, side: Side) -> DefaultName {
        let Self::Seated(seating) = self else { return DefaultName::Side(game, side) };
        match seating.seats[side.index()] {
            Seat::Remote => DefaultName::Friend,
            Seat::Computer(level) => DefaultName::Computer(level),
            Seat::Human if lone_human(seating.seats).is_some() => DefaultName::You,
            Seat::Human => DefaultName::Side(game, side),
        }
    }
}

/// What a built player is called. `unnamed` describes it, and also tells it from one of the
/// `levels` that has its name.
pub fn built_player_name(
    config: &MinimaxConfig,
    unnamed: String,
    levels: &[impl AsRef<str>],
) -> String {
    match config.name.trim() {
        "" => unnamed,
        name if levels.iter().any(|it| it.as_ref().eq_ignore_ascii_case(name)) => {
            format!("{name} ({unnamed})")
        }
        name => name.to_owned(),
    }
}

/// The default names in the reader's language, so that a search finds what the page shows.
/// A request carries them, since the library knows no language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NameTranslations {
    /// All but the built players, of whom there is no list.
    pub known: Vec<(DefaultName, String)>,
    pub computer: String,
    /// Easy, Medium and the others.
    pub levels: Vec<String>,
    /// What a built player without a name is called, by its depth.
    pub unnamed: Vec<String>,
}

impl NameTranslations {
    pub fn translate(&self, name: DefaultName) -> String {
        if let DefaultName::Computer(Opponent::Built(config)) = name {
            let unnamed =
                self.unnamed.get(usize::from(config.depth())).cloned().unwrap_or_default();
            return format!(
                "{} ({})",
                self.computer,
                built_player_name(&config, unnamed, &self.levels)
            );
        }
        let found = self.known.iter().find(|(known, _)| *known == name);
        found.map(|(_, text)| text.clone()).unwrap_or_default()
    }
}
