//! The engines that `match` and `solve` ask for moves.

mod connection;
mod gtp;
mod line;
mod nboard;
mod program;

pub use line::LinePlayer;

use crate::clock::now_ms;
use anyhow::{Context, Result, anyhow};
use connection::Connection;
use crossflip_core::{Game, GameKind, History, Move, Othello};
use crossflip_engine::nboard::{DEFAULT_THINK_MS, Session, Strength, read_move};
use crossflip_engine::{Engine, Level, MinimaxConfigError, Opponent, UnknownOpponent};
use std::num::{NonZeroU8, NonZeroU64};
use std::time::Duration;

/// An engine that can be asked for moves.
pub struct Player {
    name: String,
    connection: Connection,
    protocol: Protocol,
}

enum Protocol {
    Nboard,
    Gtp(gtp::Controller),
}

pub struct Answer {
    pub mv: Move,
    /// In discs, if the engine gave one.
    pub score: Option<f64>,
    /// 0 if the engine did not say.
    pub nodes: u64,
    /// By our clock, not the engine's.
    pub time: Duration,
}

impl Player {
    /// Starts a level (`hard`, `step12`), Max with a time in milliseconds (`max:200`), a search of a fixed
    /// depth (`depth:8`) or number of nodes (`nodes:100000`), a GTP engine (`gtp:COMMAND`) or else
    /// an NBoard engine's command line, which `depth:8:` before it gives a depth. A program
    /// has `timeout` for each answer.
    pub fn start(name: &str, seed: u64, timeout: Duration) -> Result<Self> {
        let with_depth = name.strip_prefix("depth:").and_then(|rest| rest.split_once(':'));
        let (command_line, protocol) = match (name.strip_prefix("gtp:"), with_depth) {
            (Some(command_line), _) => (command_line, Protocol::Gtp(gtp::Controller::default())),
            (None, Some((_, command_line))) => (command_line, Protocol::Nboard),
            (None, None) => (name, Protocol::Nboard),
        };
        let depth = with_depth.map(|(depth, _)| depth.parse::<NonZeroU8>()).transpose();
        let depth = depth.context("depth:N:COMMAND needs a depth from 1 to 255")?;
        let connection = match built_in(command_line, seed)?.filter(|_| command_line == name) {
            Some(session) => Connection::built_in(session),
            None => Connection::spawn(command_line, timeout).with_context(|| {
                format!("\"{name}\" is neither a level nor a command that can be started")
            })?,
        };
        let mut player = Self { name: name.to_owned(), connection, protocol };
        player.send_if_nboard("nboard 2")?;
        if let Some(depth) = depth {
            player.send_if_nboard(&format!("set depth {depth}"))?;
        }
        Ok(player)
    }

    pub fn send_if_nboard(&mut self, line: &str) -> Result<()> {
        match self.protocol {
            Protocol::Nboard => self.connection.send(line).map_err(|error| self.blame(&error)),
            Protocol::Gtp(_) => Ok(()),
        }
    }

    /// Asks for the next move of `game` and checks that it is legal.
    pub fn ask(&mut self, game: &History) -> Result<Answer> {
        let position = game.end().othello().context("the game is not Othello")?;
        let answer = match &mut self.protocol {
            Protocol::Nboard => nboard::ask(&mut self.connection, &position),
            Protocol::Gtp(controller) => controller.ask(&mut self.connection, game, &position),
        };
        answer.map_err(|error| self.blame(&error))
    }

    fn blame(&self, error: &anyhow::Error) -> anyhow::Error {
        anyhow!("\"{}\" {error:#}", self.name)
    }
}

fn built_in(name: &str, seed: u64) -> Result<Option<Session>> {
    let engine = || Engine::new(now_ms);
    Ok(match name.split_once(':') {
        Some(("max", time)) => {
            let think_ms = time.parse().context("max:MS needs a time in milliseconds")?;
            Some(Session::new(engine(), Strength::Opponent(Level::Max.into(), think_ms), seed))
        }
        Some(("depth", depth)) => {
            let depth = depth.parse().context("depth:N needs a depth")?;
            Some(Session::new(engine(), Strength::Depth(depth), seed))
        }
        Some(("nodes", nodes)) => {
            let nodes: NonZeroU64 = nodes.parse().context("nodes:N needs a number above 0")?;
            let mut engine = engine();
            engine.limit_nodes(Some(nodes.get()));
            Some(Session::new(engine, Strength::Depth(u8::MAX), seed))
        }
        _ => match Opponent::parse_for(name, GameKind::Othello) {
            Ok(opponent) => {
                Some(Session::new(engine(), Strength::Opponent(opponent, DEFAULT_THINK_MS), seed))
            }
            // A program's name may begin as a built player's text does.
            Err(UnknownOpponent::MinimaxConfig(error))
                if name.starts_with("minimax_depth.")
                    || matches!(error, MinimaxConfigError::Range { .. }) =>
            {
                return Err(error.into());
            }
            Err(_) => None,
        },
    })
}

fn legal_move(position: &Othello, text: &str) -> Result<Move> {
    let legal = read_move(text).ok().filter(|&mv| position.play(mv).is_ok());
    legal.with_context(|| format!("played the illegal move {}", text.escape_debug()))
}
