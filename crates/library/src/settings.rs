//! The person's settings.

use crate::{Lineup, Seat, is_same_name};
use crossflip_coach::{Grade, PuzzleSource};
use crossflip_core::GameKind;
use crossflip_engine::PlayerName;
use serde::{Deserialize, Serialize};

/// The thinking times that Max offers.
pub const THINK_MS: [u32; 4] = [250, 1_000, 3_000, 10_000];

/// Light or dark, or whichever the system uses.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ColourScheme {
    System,
    Light,
    Dark,
}

/// The colour of the Othello board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardColour {
    Green,
    Blue,
    Wood,
    Slate,
}

/// How soon the computer answers a person.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplyPace {
    Slow,
    Normal,
    Fast,
}

impl ReplyPace {
    /// The normal pause is long enough for the discs to settle.
    pub fn pause_ms(self) -> u32 {
        match self {
            Self::Slow => 1_600,
            Self::Normal => 700,
            Self::Fast => 250,
        }
    }
}

/// Who starts in tic-tac-toe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Starter {
    /// The other side starts after each finished game.
    Alternate,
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

/// The choices that all tabs share, and that are remembered between visits.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The game that the page opens on.
    pub game: GameKind,
    /// The variant that the other tab was left on, if any.
    pub other_variant: Option<GameKind>,
    /// A language tag; without one, the browser's language is used.
    pub language: Option<String>,
    pub theme: ColourScheme,
    pub board_colour: BoardColour,
    pub show_legal_moves: bool,
    pub auto_pass: bool,
    pub sound: bool,
    pub shortcuts: bool,
    pub starter: Starter,
    pub reply_pace: ReplyPace,
    pub speed: AutoSpeed,
    /// Whether auto mode begins another game after each one.
    pub keeps_playing: bool,
    pub think_ms: u32,
    pub balanced_start: bool,
    /// The set of puzzles that was chosen last.
    pub puzzles: PuzzleSource,
    /// Whether the coach speaks up after a blunder.
    pub coach_warns: bool,
    /// Whether auto mode shows who is ahead.
    pub shows_lead: bool,
    /// Whether auto mode shows what the computer thinks of its moves.
    pub shows_thoughts: bool,
    /// The names of two friends who play at this screen, by side.
    pub names: [PlayerName; 2],
    /// The person's name in games by link.
    pub own_name: PlayerName,
    /// Where the opening trainer's replies come from, written as parts of a link.
    pub trainer_source: String,
    /// What the person is called in records.
    pub own_names: Vec<String>,
    /// The collection that the insights open on. Without one, they open on My games.
    pub own_collection: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: GameKind::Othello,
            other_variant: None,
            language: None,
            theme: ColourScheme::System,
            board_colour: BoardColour::Green,
            show_legal_moves: true,
            auto_pass: false,
            sound: true,
            shortcuts: true,
            starter: Starter::Alternate,
            reply_pace: ReplyPace::Normal,
            speed: AutoSpeed::Normal,
            keeps_playing: false,
            think_ms: 1_000,
            balanced_start: false,
            puzzles: PuzzleSource::Fresh(Grade::Easy),
            coach_warns: false,
            shows_lead: true,
            trainer_source: String::new(),
            names: Default::default(),
            own_name: PlayerName::new(),
            shows_thoughts: false,
            own_names: Vec::new(),
            own_collection: None,
        }
    }
}

impl Settings {
    /// Makes `game` the one that the page opens on.
    pub fn choose_game(&mut self, game: GameKind) {
        let left = std::mem::replace(&mut self.game, game);
        if left.rules().base != game.rules().base {
            self.other_variant = Some(left).filter(|left| left.is_variant());
        }
    }

    /// The game of each tab while `shown` is on the screen: the variant that was chosen last.
    pub fn tabs(&self, shown: GameKind) -> [GameKind; GameKind::BASES.len()] {
        let chosen = [shown, self.game].into_iter().chain(self.other_variant);
        GameKind::BASES
            .map(|base| chosen.clone().find(|it| it.rules().base == base).unwrap_or(base))
    }

    /// The names for a game with this `lineup`. Any that the settings do not have come from
    /// `known`.
    pub fn names_for(&self, lineup: Lineup, mut known: [PlayerName; 2]) -> [PlayerName; 2] {
        match lineup.opponent {
            Seat::Human => known = self.names,
            Seat::Remote => known[lineup.side.index()] = self.own_name,
            Seat::Computer(_) => {}
        }
        known
    }

    /// Whether `name` is one of [`own_names`](Self::own_names).
    pub fn is_own(&self, name: &str) -> bool {
        self.own_names.iter().any(|known| is_same_name(known, name))
    }

    /// Adds `name` to [`own_names`](Self::own_names), or removes it.
    pub fn claim(&mut self, name: &str, is_own: bool) {
        if self.is_own(name) != is_own {
            self.own_names.retain(|known| !is_same_name(known, name));
            self.own_names.extend(is_own.then(|| name.to_owned()));
        }
    }
}
