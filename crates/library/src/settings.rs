//! The choices that are remembered.

use crate::{Lineup, Seat, is_same_name};
use crossflip_coach::{Grade, PuzzleSource};
use crossflip_core::GameKind;
use crossflip_engine::Name;
use serde::{Deserialize, Serialize};

/// The thinking times that Max offers.
pub const THINK_MS: [u32; 4] = [250, 1_000, 3_000, 10_000];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ColourScheme {
    System,
    Light,
    Dark,
}

/// Who starts in tic-tac-toe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Starter {
    You,
    Opponent,
    Random,
}

/// The speed of auto mode.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AutoSpeed {
    Slow,
    Normal,
    Fast,
}

impl AutoSpeed {
    pub fn pause_ms(self) -> u32 {
        match self {
            Self::Slow => 2_000,
            Self::Normal => 800,
            Self::Fast => 150,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The game that the page opens on.
    pub game: GameKind,
    /// A language tag; without one, the browser's language is used.
    pub language: Option<String>,
    pub theme: ColourScheme,
    pub show_legal_moves: bool,
    pub auto_pass: bool,
    pub sound: bool,
    pub shortcuts: bool,
    pub starter: Starter,
    pub speed: AutoSpeed,
    pub think_ms: u32,
    pub balanced_start: bool,
    pub puzzles: PuzzleSource,
    /// Whether the coach speaks up after a blunder.
    pub coach_warns: bool,
    /// In auto mode.
    pub shows_lead: bool,
    pub shows_thoughts: bool,
    /// Those of two friends at this screen, by side.
    pub names: [Name; 2],
    /// The one that a game by link tells the friend.
    pub own_name: Name,
    /// Whom the trainer follows, as parts of an address.
    pub sparring: String,
    /// What the person is called in records.
    pub own_names: Vec<String>,
    /// The collection that the insights open on. Without one, they open on My games.
    pub own_collection: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: GameKind::Othello,
            language: None,
            theme: ColourScheme::System,
            show_legal_moves: true,
            auto_pass: false,
            sound: true,
            shortcuts: true,
            starter: Starter::You,
            speed: AutoSpeed::Normal,
            think_ms: 1_000,
            balanced_start: false,
            puzzles: PuzzleSource::Fresh(Grade::Easy),
            coach_warns: false,
            shows_lead: false,
            sparring: String::new(),
            names: Default::default(),
            own_name: Name::new(),
            shows_thoughts: false,
            own_names: Vec::new(),
            own_collection: None,
        }
    }
}

impl Settings {
    /// The names of a game between these players, which so far has the names `known`.
    pub fn names_for(&self, lineup: Lineup, mut known: [Name; 2]) -> [Name; 2] {
        match lineup.opponent {
            Seat::Human => known = self.names,
            Seat::Remote => known[lineup.side.index()] = self.own_name,
            Seat::Computer(_) => {}
        }
        known
    }

    pub fn is_own(&self, name: &str) -> bool {
        self.own_names.iter().any(|known| is_same_name(known, name))
    }

    /// Makes `name` one of the person's, or not.
    pub fn claim(&mut self, name: &str, is_own: bool) {
        if self.is_own(name) != is_own {
            self.own_names.retain(|known| !is_same_name(known, name));
            self.own_names.extend(is_own.then(|| name.to_owned()));
        }
    }
}
