//! The user interface's side of the NBoard protocol, for `match` and `solve`.

use crate::clock::now_ms;
use anyhow::{Context, Result, bail, ensure};
use crossflip_core::{Game, Move, Othello};
use crossflip_engine::nboard::{self, DEFAULT_THINK_MS, Session, Strength};
use crossflip_engine::{Engine, Level};
use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

/// An engine that can be asked for moves.
pub struct Player {
    name: String,
    link: Link,
}

enum Link {
    BuiltIn { session: Box<Session>, replies: VecDeque<String> },
    Program { child: Child, input: ChildStdin, output: BufReader<ChildStdout> },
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
    /// Starts a level (`hard`), Max with a time in milliseconds (`max:200`), a search of a fixed
    /// depth (`depth:8`) or else a command line.
    pub fn start(name: &str, seed: u64) -> Result<Self> {
        let link = match built_in(name)? {
            Some(strength) => {
                let session = Box::new(Session::new(Engine::new(now_ms), strength, seed));
                Link::BuiltIn { session, replies: VecDeque::new() }
            }
            None => spawn(name).with_context(|| {
                format!("\"{name}\" is neither a level nor a command that can be started")
            })?,
        };
        let mut player = Self { name: name.to_owned(), link };
        player.send("nboard 2")?;
        Ok(player)
    }

    pub fn send(&mut self, line: &str) -> Result<()> {
        match &mut self.link {
            Link::BuiltIn { session, replies } => {
                session.answer(line, &mut |reply| replies.push_back(reply.to_owned()));
                Ok(())
            }
            Link::Program { input, .. } => input
                .write_all(format!("{line}\n").as_bytes())
                .with_context(|| format!("\"{}\" ended without answering", self.name)),
        }
    }

    fn receive(&mut self) -> Result<String> {
        let line = match &mut self.link {
            Link::BuiltIn { replies, .. } => replies.pop_front(),
            Link::Program { output, .. } => output.lines().next().transpose()?,
        };
        let line = line.with_context(|| format!("\"{}\" ended without answering", self.name))?;
        if let Some(problem) = line.strip_prefix("status error: ") {
            bail!("\"{}\" refused {problem}", self.name);
        }
        Ok(line)
    }

    /// Asks for a move in `position` and checks that it is legal.
    pub fn ask(&mut self, position: &Othello) -> Result<Answer> {
        self.send(&format!("set game {}", nboard::write_game(position)))?;
        // The clock starts only once the engine is ready.
        self.send("ping 1")?;
        while !self.receive()?.starts_with("pong") {}

        let (began, mut nodes) = (Instant::now(), 0);
        self.send("go")?;
        loop {
            let line = self.receive()?;
            // Some engines part the move from its score by a space instead of a slash.
            let fields: Vec<_> = line.split(['/', ' ']).filter(|field| !field.is_empty()).collect();
            match fields[..] {
                ["nodestats", count, ..] => nodes = count.parse().unwrap_or(0),
                ["===", mv, ref rest @ ..] => {
                    let legal = nboard::read_move(mv).ok().filter(|&mv| position.play(mv).is_ok());
                    let mv = legal.with_context(|| {
                        format!("\"{}\" played the illegal move {mv}", self.name)
                    })?;
                    let score = rest.first().and_then(|score| score.parse().ok());
                    return Ok(Answer { mv, score, nodes, time: began.elapsed() });
                }
                _ => {}
            }
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if let Link::Program { child, .. } = &mut self.link {
            // It may have ended by itself.
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

fn built_in(name: &str) -> Result<Option<Strength>> {
    Ok(match name.split_once(':') {
        Some(("max", time)) => {
            let think_ms = time.parse().context("max:MS needs a time in milliseconds")?;
            Some(Strength::Level(Level::Max, think_ms))
        }
        Some(("depth", depth)) => {
            Some(Strength::Depth(depth.parse().context("depth:N needs a depth")?))
        }
        _ => name.parse().ok().map(|level| Strength::Level(level, DEFAULT_THINK_MS)),
    })
}

fn spawn(command_line: &str) -> Result<Link> {
    let words = shlex::split(command_line).context("a quote is not closed")?;
    ensure!(!words.is_empty(), "it is empty");
    let mut command = Command::new(&words[0]);
    let mut child =
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (input, output) = child.stdin.take().zip(child.stdout.take()).context("it has no pipes")?;
    Ok(Link::Program { child, input, output: BufReader::new(output) })
}
