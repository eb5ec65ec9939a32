//! The commands of GTP, and the game that they change.

use super::notation::{read_side, write_board, write_result, write_side};
use crate::clock::now_ms;
use crate::strength::StrengthArgs;
use anyhow::{Context, Result, anyhow, bail, ensure};
use crossflip_core::{Game, History, Move, Othello, Side};
use crossflip_engine::{Engine, Opponent, share_of_clock};
use fastrand::Rng;

const COMMANDS: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "list_games",
    "set_game",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "time_settings",
    "time_left",
    "showboard",
    "final_score",
];

pub struct Session {
    engine: Engine,
    level: Opponent,
    think_ms: u32,
    rng: Rng,
    game: History,
    /// The length of the game before each `play` or `genmove` that `undo` can take back.
    undo_points: Vec<usize>,
    komi: f64,
    /// What each side has at the start of a game.
    time_setting: Option<Clock>,
    clocks: [Option<Clock>; 2],
}

#[derive(Clone, Copy)]
struct Clock {
    left_ms: u32,
    /// The moves to make in that time; 0 for the rest of the game.
    moves: u32,
}

impl Session {
    pub fn new(args: &StrengthArgs) -> Result<Self> {
        Ok(Self {
            engine: args.engine()?,
            level: args.level,
            think_ms: args.think_ms(),
            rng: Rng::with_seed(args.seed()),
            game: History::new(Othello::START),
            undo_points: Vec::new(),
            komi: 0.0,
            time_setting: None,
            clocks: [None; 2],
        })
    }

    /// The answer to a command and its arguments. One that fails changes nothing.
    pub fn obey(&mut self, words: &[&str]) -> Result<String> {
        Ok(match *words {
            ["protocol_version"] => "2".to_owned(),
            ["name"] => "Crossflip".to_owned(),
            ["version"] => env!("CARGO_PKG_VERSION").to_owned(),
            ["known_command", name] => COMMANDS.contains(&name).to_string(),
            ["list_commands"] => COMMANDS.join("\n"),
            ["list_games"] => "Othello".to_owned(),
            ["showboard"] => write_board(&self.game.end()),
            ["final_score"] => {
                let outcome = self.game.end().outcome();
                write_result(outcome.context("cannot score: the game is not over")?, self.komi)
            }
            ["reg_genmove", colour] => self.choose(read_side(colour)?)?.to_string(),
            ["genmove", colour] => {
                let side = read_side(colour)?;
                let mv = self.choose(side)?;
                self.play(side, mv)?;
                mv.to_string()
            }
            _ => {
                self.obey_in_silence(words)?;
                String::new()
            }
        })
    }

    fn obey_in_silence(&mut self, words: &[&str]) -> Result<()> {
        match *words {
            ["quit"] => {}
            ["set_game", ref name @ ..] => {
                let is_othello = matches!(&*name.concat().to_lowercase(), "othello" | "reversi");
                ensure!(is_othello, "unsupported game");
            }
            ["boardsize", size] => {
                ensure!(whole_number(size)? == 8, "unacceptable size");
                self.clear_board();
            }
            ["clear_board"] => self.clear_board(),
            ["komi", komi] => self.komi = number(komi)?,
            ["play", colour, vertex] => {
                let mv = vertex.parse().map_err(|error| anyhow!("syntax error: {error}"))?;
                self.play(read_side(colour)?, mv)?;
            }
            ["undo"] => self.game.truncate(self.undo_points.pop().context("cannot undo")?),
            ["time_settings", main_time, overtime, moves] => {
                let (main, overtime) =
                    (Clock::read(main_time, "0")?, Clock::read(overtime, moves)?);
                // Overtime for no moves is GTP's way to say that there is no limit.
                let is_unlimited = overtime.left_ms > 0 && overtime.moves == 0;
                let first = if main.left_ms > 0 { main } else { overtime };
                self.time_setting = (first.left_ms > 0 && !is_unlimited).then_some(first);
                self.clocks = [self.time_setting; 2];
            }
            ["time_left", colour, seconds, moves] => {
                self.clocks[read_side(colour)?.index()] = Some(Clock::read(seconds, moves)?);
            }
            [name, ..] if COMMANDS.contains(&name) => {
                bail!("syntax error: {name} has the wrong number of arguments")
            }
            _ => bail!("unknown command"),
        }
        Ok(())
    }

    fn clear_board(&mut self) {
        self.game.truncate(0);
        self.undo_points.clear();
        self.clocks = [self.time_setting; 2];
    }

    /// The game with `side` to move: controllers may leave out the other side's forced pass.
    fn game_for(&self, side: Side) -> Result<History> {
        let mut game = self.game.clone();
        if game.end().turn() != side && game.end().outcome().is_none() {
            let mover = write_side(side.other());
            game.play(Move::Pass).map_err(|_| anyhow!("illegal move: {mover} is to move"))?;
        }
        Ok(game)
    }

    fn play(&mut self, side: Side, mv: Move) -> Result<()> {
        let mut game = self.game_for(side)?;
        // Some controllers end a game as in Go, with passes.
        if mv != Move::Pass || game.end().outcome().is_none() {
            game.play(mv).map_err(|_| anyhow!("illegal move"))?;
        }
        self.undo_points.push(self.game.moves().len());
        self.game = game;
        Ok(())
    }

    fn choose(&mut self, side: Side) -> Result<Move> {
        let position = self.game_for(side)?.end();
        let clock = &mut self.clocks[side.index()];
        let share_ms =
            clock.zip(position.othello()).map(|(clock, othello)| clock.share_ms(&othello));
        let think_ms = self.think_ms.min(share_ms.unwrap_or(u32::MAX));
        let (seed, began_ms) = (self.rng.u64(..), now_ms());
        let mv = self.engine.choose(&position, self.level, think_ms, seed, &mut |_| {});
        // Not every controller sends `time_left`. Overtime comes anew, so only main time runs down.
        if let Some(Clock { left_ms, moves: 0 }) = clock {
            *left_ms = left_ms.saturating_sub((now_ms() - began_ms) as u32);
        }
        Ok(mv.unwrap_or(Move::Pass))
    }
}

impl Clock {
    fn read(seconds: &str, moves: &str) -> Result<Self> {
        // Controllers also send fractions, and less than zero when the time is up.
        Ok(Self { left_ms: (number(seconds)? * 1000.0) as u32, moves: whole_number(moves)? })
    }

    fn share_ms(self, position: &Othello) -> u32 {
        match self.moves {
            0 => share_of_clock(*position, self.left_ms),
            // One share is spare.
            moves => self.left_ms / moves.saturating_add(1),
        }
    }
}

fn number(text: &str) -> Result<f64> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite());
    number.with_context(|| format!("syntax error: {text:?} is no number"))
}

fn whole_number(text: &str) -> Result<u32> {
    text.parse().map_err(|_| anyhow!("syntax error: {text:?} is no whole number"))
}
