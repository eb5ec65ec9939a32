//! Everyone that the computer can be: the levels, the steps of the ladder, and built players.

use crate::games::deepest_game;
use crate::{Engine, Level, MinimaxConfig, MinimaxConfigError, SearchReport, Step, basic_levels};
use crossflip_core::{GameKind, Move, Position};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Where Easy to Max stand in Othello. docs/measurements.md has the matches.
const LEVEL_RATINGS: [u16; 5] = [220, 800, 1210, 1750, 2300];

/// As text it is its name, such as `easy` or `step12`, or else its [`MinimaxConfig`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Opponent {
    /// Easy to Max.
    Level(Level),
    /// Othello only.
    Step(Step),
    /// A player that someone has built.
    Built(MinimaxConfig),
}

impl Opponent {
    /// Its strength in Othello on Crossflip's own scale, where step `n` is `100 n`. A built
    /// player's is not known, and counts as 0.
    pub fn rating(self) -> u16 {
        match self {
            Self::Level(level) => LEVEL_RATINGS[level as usize],
            Self::Step(step) => 100 * u16::from(step.number()),
            Self::Built(_) => 0,
        }
    }

    /// Whether it plays `game`.
    pub fn plays(self, game: GameKind) -> bool {
        match self {
            Self::Level(level) => Level::of(game).contains(&level),
            Self::Step(_) => game.rules().tools.ladder,
            Self::Built(config) => config.plays(game),
        }
    }

    /// Whether it needs an [`Engine`] to play Othello.
    pub fn needs_engine(self) -> bool {
        match self {
            Self::Level(level) => level > Level::Hard,
            Self::Step(step) => step.needs_engine(),
            Self::Built(_) => false,
        }
    }

    /// Its move, unless the game is over or it [needs an engine](Self::needs_engine).
    pub fn choose_unaided(self, position: &Position, seed: u64) -> Option<Move> {
        let mut rng = Rng::with_seed(seed);
        match self {
            _ if self.needs_engine() => None,
            Self::Level(level) => basic_levels::choose(position, level, &mut rng),
            Self::Step(step) => {
                let game = position.othello()?;
                step.choose(&game, step.unaided_values(&game)?, seed)
            }
            Self::Built(config) => basic_levels::one_of(&config.favourites(position), &mut rng),
        }
    }
}

impl Engine {
    /// The move of `opponent`, or `None` if the game is over or is not one that it plays. Only Max
    /// uses `think_ms`, and only Expert and Max report `progress`.
    pub fn choose(
        &mut self,
        position: &Position,
        opponent: Opponent,
        think_ms: u32,
        seed: u64,
        progress: &mut dyn FnMut(&SearchReport),
    ) -> Option<Move> {
        match opponent {
            Opponent::Level(level) => {
                self.choose_for_level(position, level, think_ms, seed, progress)
            }
            Opponent::Built(_) => opponent.choose_unaided(position, seed),
            Opponent::Step(step) => {
                let game = position.othello()?;
                step.choose(&game, step.move_values(self, &game), seed)
            }
        }
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<Step> for Opponent {
    fn from(step: Step) -> Self {
        Self::Step(step)
    }
}

impl From<MinimaxConfig> for Opponent {
    fn from(config: MinimaxConfig) -> Self {
        Self::Built(config)
    }
}

/// A text that is no opponent's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnknownOpponent {
    /// It is no name either.
    #[error("\"{0}\" is not a level: choose easy, medium, hard, expert or max, or step1 to step20")]
    Name(String),
    /// It is meant for a built player.
    #[error(transparent)]
    MinimaxConfig(MinimaxConfigError),
}

impl Opponent {
    /// [`from_str`](Self::from_str), where a built player must be shallow enough for `game`.
    pub fn parse_for(text: &str, game: GameKind) -> Result<Self, UnknownOpponent> {
        let mut all = Level::ALL.into_iter().map(Self::Level).chain(Step::all().map(Self::Step));
        match MinimaxConfig::parse_for(text, game) {
            Ok(config) => Ok(config.into()),
            Err(MinimaxConfigError::Other) => all
                .find(|it| it.to_string().eq_ignore_ascii_case(text))
                .ok_or_else(|| UnknownOpponent::Name(text.to_owned())),
            Err(error) => Err(UnknownOpponent::MinimaxConfig(error)),
        }
    }
}

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    fn from_str(name: &str) -> Result<Self, UnknownOpponent> {
        Self::parse_for(name, deepest_game())
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Step(step) => f.pad(&format!("step{}", step.number())),
            Self::Built(config) => config.fmt(f),
        }
    }
}

impl From<Opponent> for String {
    fn from(opponent: Opponent) -> Self {
        opponent.to_string()
    }
}

impl TryFrom<String> for Opponent {
    type Error = UnknownOpponent;

    fn try_from(name: String) -> Result<Self, UnknownOpponent> {
        name.parse()
    }
}
