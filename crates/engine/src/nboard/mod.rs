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

mod clocks;
mod notation;
mod thinking;

pub use notation::{read_move, write_game, write_move};

use crate::{Engine, Limits, Opponent};
use clocks::{Clocks, NotATime};
use crossflip_core::{Game, History, Move, Othello};
use fastrand::Rng;

/// How long Max thinks unless it is told otherwise.
pub const DEFAULT_THINK_MS: u32 = 1000;
const NO_GAME: &str = "there is no position, since the last game was refused";

/// [`DEFAULT_THINK_MS`], or all the time it takes under a limit on the `nodes`.
pub fn default_think_ms(nodes: Option<u64>) -> u32 {
    nodes.map_or(DEFAULT_THINK_MS, |_| u32::MAX)
}

/// How the engine picks its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// As this opponent does, with the thinking time in milliseconds for Max and for hints.
    Opponent(Opponent, u32),
    /// By a search of this depth, however long it takes in a game without a clock.
    Depth(u8),
}

/// A conversation with one user interface.
pub struct Session {
    engine: Engine,
    /// For `go`.
    playing: Strength,
    /// For `hint`, and for each position of `analyze`.
    studying: Limits,
    keeps_level: bool,
    analyzes_for_black: bool,
    rng: Rng,
    /// `None` after a game that was refused: any answer would be for the wrong position.
    game: Option<History>,
    clocks: Clocks,
}

type Say<'a> = &'a mut dyn FnMut(&str);

impl Session {
    /// A session at the start position.
    pub fn new(engine: Engine, playing: Strength, seed: u64) -> Self {
        let studying = match playing {
            Strength::Depth(depth) => Limits::depth(depth),
            Strength::Opponent(_, think_ms) => {
                Limits { millis: Some(think_ms), ..Limits::default() }
            }
        };
        Self {
            engine,
            playing,
            studying,
            keeps_level: false,
            analyzes_for_black: false,
            rng: Rng::with_seed(seed),
            game: Some(History::new(Othello::START)),
            clocks: Clocks::default(),
        }
    }

    /// Makes a search answer at once with what it has, whenever `is_interrupted` says so.
    pub fn interrupt_when(&mut self, is_interrupted: fn() -> bool) {
        self.engine.is_interrupted = is_interrupted;
    }

    /// Whether `go` keeps its strength after `set depth`, which then governs only `hint` and `analyze`.
    pub fn keep_level(&mut self, keeps_level: bool) {
        self.keeps_level = keeps_level;
    }

    /// Whether the scores of `analyze` are Black's, as NBoard's graph draws them, or the mover's.
    pub fn analyze_for_black(&mut self, for_black: bool) {
        self.analyzes_for_black = for_black;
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
            ("set", ("depth", depth)) => self.set_depth(count(depth)?.min(64) as u8),
            ("set", ("game", ggf)) => self.set_game(ggf, say)?,
            ("move", _) => self.play(argument, say)?,
            ("go", _) => self.go(say)?,
            ("hint", _) => self.hint(count(argument)?, say)?,
            ("analyze", _) => self.analyze(say)?,
            ("ping", _) => say(format!("pong {argument}").trim_end()),
            ("learn", _) => say("learned"),
            ("bench", _) => self.bench(say)?,
            // The protocol has an engine ignore what it does not know.
            _ => {}
        }
        Ok(())
    }

    fn set_depth(&mut self, depth: u8) {
        self.studying = Limits::depth(depth);
        if !self.keeps_level {
            self.playing = Strength::Depth(depth);
        }
    }

    fn set_game(&mut self, ggf: &str, say: Say) -> Result<(), String> {
        self.game = None;
        self.game = Some(notation::read_game(ggf)?);
        match Clocks::of_game(ggf) {
            Ok(clocks) => self.clocks = clocks,
            Err(problem) => self.drop_clocks(problem, say),
        }
        Ok(())
    }

    /// Plays the move, after a forced pass if that was left out.
    fn play(&mut self, written_move: &str, say: Say) -> Result<(), String> {
        let game = self.game.as_mut().ok_or(NO_GAME)?;
        let played = match read_move(written_move).map_err(|error| error.to_string())? {
            Move::Place(square) => game.place(square),
            Move::Pass => game.play(Move::Pass),
        };
        played.map_err(|error| error.to_string())?;
        let mover = game.end().turn().other();
        if let Err(problem) = self.clocks.charge(mover, written_move) {
            self.drop_clocks(problem, say);
        }
        Ok(())
    }

    /// The moves are sound, so the game can go on.
    fn drop_clocks(&mut self, NotATime(text): NotATime, say: Say) {
        self.clocks = Clocks::default();
        say(&format!("status playing without a clock: \"{text}\" is not a time"));
    }

    fn game(&self) -> Result<&History, &'static str> {
        self.game.as_ref().ok_or(NO_GAME)
    }

    fn unfinished_position(&self) -> Result<Othello, &'static str> {
        let end = self.game()?.end().othello();
        end.filter(|position| position.outcome().is_none()).ok_or("the game is over")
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
