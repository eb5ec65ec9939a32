//! The engine's side of the NBoard protocol, version 2, apart from any input and output.
//!
//! ```
//! use crossflip_engine::nboard::{Session, Strength};
//! use crossflip_engine::Engine;
//!
//! let mut session = Session::new(Engine::new(|| 0.0), Strength::Depth(4), 0);
//! let mut replies = Vec::new();
//! session.answer("ping 7", &mut |reply| replies.push(reply.to_owned()));
//! assert_eq!(replies, ["pong 7"]);
//! ```

mod notation;

pub use notation::{read_move, write_game, write_move};

use crate::{Engine, Level, Limits, Line, Report, bench};
use crossflip_core::{Game, Move, Othello};
use fastrand::Rng;
use notation::{write_score, write_seconds};

/// How long Max thinks unless it is told otherwise.
pub const DEFAULT_THINK_MS: u32 = 1000;
/// The depth of the score that goes with a move of a level that gives none.
const CLASSIC_SCORE_DEPTH: u8 = 2;

/// How the engine picks its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// As a level does, with the thinking time in milliseconds for Max and for hints.
    Level(Level, u32),
    /// By a search of this depth, however long it takes.
    Depth(u8),
}

/// A conversation with one user interface.
pub struct Session {
    engine: Engine,
    strength: Strength,
    rng: Rng,
    /// `None` after a game or a move that was refused: any answer would be for the wrong position.
    position: Option<Othello>,
}

type Say<'a> = &'a mut dyn FnMut(&str);

impl Session {
    /// A session at the start position.
    pub fn new(engine: Engine, strength: Strength, seed: u64) -> Self {
        Self { engine, strength, rng: Rng::with_seed(seed), position: Some(Othello::START) }
    }

    /// Makes a search answer at once with what it has, whenever `is_interrupted` says so.
    pub fn interrupt_when(&mut self, is_interrupted: fn() -> bool) {
        self.engine.is_interrupted = is_interrupted;
    }

    /// Obeys one line and hands each line of the reply to `say`. False after `quit`.
    pub fn answer(&mut self, line: &str, say: Say) -> bool {
        let (command, argument) = first_word(line);
        if let Err(problem) = self.obey(command, argument, say) {
            say(&format!("status error: {command}: {problem}"));
        }
        command != "quit"
    }

    fn obey(&mut self, command: &str, argument: &str, say: Say) -> Result<(), String> {
        match (command, first_word(argument)) {
            ("nboard", _) => say("set myname Crossflip"),
            ("set", ("depth", depth)) => {
                self.strength = Strength::Depth(count(depth)?.min(64) as u8);
            }
            ("set", ("game", ggf)) => {
                self.position = None;
                self.position = Some(notation::read_game(ggf)?);
            }
            ("move", _) => {
                let before = self.position()?;
                self.position = Some(notation::play(before, argument)?);
            }
            ("go", _) => self.go(say)?,
            ("hint", _) => self.hint(count(argument)?, say)?,
            ("ping", _) => say(format!("pong {argument}").trim_end()),
            ("learn", _) => say("learned"),
            ("bench", _) => {
                let began = (self.engine.now_ms)();
                let nodes = bench::run(&mut self.engine);
                say(&format!("nodestats {nodes} {}", self.seconds_since(began)));
            }
            // The protocol has an engine ignore what it does not know.
            _ => {}
        }
        Ok(())
    }

    fn position(&self) -> Result<Othello, &'static str> {
        self.position.ok_or("there is no position, since the last game was refused")
    }

    fn unfinished_position(&self) -> Result<Othello, &'static str> {
        Some(self.position()?)
            .filter(|position| position.outcome().is_none())
            .ok_or("the game is over")
    }

    fn go(&mut self, say: Say) -> Result<(), String> {
        let (position, began) = (self.unfinished_position()?, (self.engine.now_ms)());
        say("status thinking");
        let (mv, score, nodes) = self.pick(&position);
        let seconds = self.seconds_since(began);
        say(&format!("nodestats {nodes} {seconds}"));
        say("status");
        say(&format!("=== {}/{}/{seconds}", write_move(mv), write_score(score)));
        Ok(())
    }

    /// The move to play, its score, and the nodes that it took.
    fn pick(&mut self, position: &Othello) -> (Move, i32, u64) {
        let mut report = Report::default();
        let mv = match self.strength {
            Strength::Depth(depth) => {
                report = self.engine.search(position, Limits::depth(depth), &mut |_| {});
                report.lines[0].moves[0]
            }
            Strength::Level(level, think_ms) => {
                let (seed, mut keep) =
                    (self.rng.u64(..), |latest: &Report| report = latest.clone());
                let choice =
                    self.engine.choose(&(*position).into(), level, think_ms, seed, &mut keep);
                choice.unwrap_or(Move::Pass)
            }
        };
        if report.lines.is_empty() {
            report = self.engine.compare(position, mv, Limits::depth(CLASSIC_SCORE_DEPTH));
        }
        let line = report.lines.iter().find(|line| line.moves[0] == mv);
        (mv, line.map_or(0, |line| line.score), report.nodes)
    }

    fn hint(&mut self, wanted: usize, say: Say) -> Result<(), String> {
        let (position, began) = (self.unfinished_position()?, (self.engine.now_ms)());
        let limits = match self.strength {
            Strength::Depth(depth) => Limits::depth(depth),
            Strength::Level(_, think_ms) => Limits { millis: Some(think_ms), ..Limits::default() },
        };
        say("status thinking");
        let search = if wanted == 1 { Engine::search } else { Engine::score_moves };
        let report = search(&mut self.engine, &position, limits, &mut |report| {
            say(&format!("status thinking, depth {}", report.depth));
        });
        for Line { moves, score, exact } in report.lines.iter().take(wanted) {
            let line: String = moves.iter().copied().map(write_move).collect();
            let depth = if *exact { "100%".into() } else { report.depth.to_string() };
            say(&format!("search {line} {} 0 {depth}", write_score(*score)));
        }
        say(&format!("nodestats {} {}", report.nodes, self.seconds_since(began)));
        say("status");
        Ok(())
    }

    fn seconds_since(&self, began_ms: f64) -> String {
        write_seconds((self.engine.now_ms)() - began_ms)
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn count(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| format!("\"{text}\" is not a whole number above 0"))
}
