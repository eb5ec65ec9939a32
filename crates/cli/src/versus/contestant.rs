//! One of the two players of a match.

use crate::clock::now_ms;
use crate::messages::DetailedError;
use crate::player::{LinePlayer, Player};
use anyhow::{Context, Result, bail};
use crossflip_core::{GameKind, History, Move};
use crossflip_engine::nboard::DEFAULT_THINK_MS;
use crossflip_engine::{Engine, Level, Opponent, UnknownOpponent};
use fastrand::Rng;
use itertools::Itertools;
use std::time::{Duration, Instant};

const ENGINE_TIMEOUT: Duration = Duration::from_secs(60);
/// Silence is more often a mistake than deep thought, and a pupil should soon hear of it.
const LINE_TIMEOUT: Duration = Duration::from_secs(10);

pub enum Contestant {
    /// It speaks NBoard or GTP, which know only Othello.
    Engine {
        player: Player,
        has_answered: bool,
    },
    Line(LinePlayer),
    /// A level or a built player, in a game that those protocols do not know.
    Computer(Opponent, Rng),
    /// A level that needs the strong engine in such a game, with its time for a move.
    Strong {
        engine: Box<Engine>,
        level: Opponent,
        think_ms: u32,
        rng: Rng,
    },
}

impl Contestant {
    pub fn start(name: &str, game: GameKind, seed: u64, timeout: Option<Duration>) -> Result<Self> {
        if let Some(command_line) = name.strip_prefix("line:") {
            return LinePlayer::start(command_line, timeout.unwrap_or(LINE_TIMEOUT))
                .map(Self::Line);
        }
        let has_protocols = match game {
            GameKind::Othello => true,
            GameKind::TicTacToe | GameKind::Othello6 | GameKind::Anti | GameKind::Cube => false,
        };
        if has_protocols {
            return match Player::start(name, seed, timeout.unwrap_or(ENGINE_TIMEOUT)) {
                Ok(player) => Ok(Self::Engine { player, has_answered: false }),
                Err(error) if error.is::<std::io::Error>() => Err(suggest_line(&error)),
                Err(error) => Err(error),
            };
        }
        let (level, think_ms) = match name.split_once(':') {
            Some((level @ "max", time)) => {
                (level, time.parse().context("max:MS needs a time in milliseconds")?)
            }
            _ => (name, DEFAULT_THINK_MS),
        };
        match Opponent::parse_for(level, game) {
            Ok(level) if level.plays(game) && level.needs_engine() => {
                let (engine, rng) = (Box::new(Engine::new(now_ms)), Rng::with_seed(seed));
                Ok(Self::Strong { engine, level, think_ms, rng })
            }
            Ok(opponent) if opponent.plays(game) => {
                Ok(Self::Computer(opponent, Rng::with_seed(seed)))
            }
            Err(UnknownOpponent::MinimaxConfig(error)) if name.starts_with("minimax_") => {
                Err(error.into())
            }
            _ => bail!(
                "\"{name}\" does not play {}. Choose {}, a built player, or line: followed by the \
                 command that runs your program, as in \"line:python3 player.py\"",
                game.rules().name,
                Level::of(game).iter().join(", ")
            ),
        }
    }

    /// Its move at the end of `game`, and the time that it took.
    pub fn ask(&mut self, game: &History) -> Result<(Move, Duration)> {
        match self {
            Self::Engine { player, has_answered } => {
                let answer = player
                    .ask(game)
                    .with_context(|| format!("after {}", game.transcript()))
                    .map_err(|error| if *has_answered { error } else { suggest_line(&error) })?;
                *has_answered = true;
                Ok((answer.mv, answer.time))
            }
            Self::Line(player) => player.ask(&game.end()),
            Self::Computer(opponent, rng) => {
                let began = Instant::now();
                let mv = opponent.choose_unaided(&game.end(), rng.u64(..));
                Ok((mv.context("the game is over")?, began.elapsed()))
            }
            Self::Strong { engine, level, think_ms, rng } => {
                let began = Instant::now();
                let mv = engine.choose(&game.end(), *level, *think_ms, rng.u64(..), &mut |_| {});
                Ok((mv.context("the game is over")?, began.elapsed()))
            }
        }
    }
}

/// Without `line:`, a pupil's program is taken for an NBoard engine, and fails before its first move.
fn suggest_line(error: &anyhow::Error) -> anyhow::Error {
    let advice = "If it is a program that reads a board and prints a square, put line: before its \
                  command and quotes around both, as in \"line:python3 player.py\".";
    DetailedError { summary: format!("{error:#}"), details: vec![advice.to_owned()] }.into()
}
