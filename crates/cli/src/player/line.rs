//! A program that reads a position on one line, and answers with a square.
//!
//! Beginners write these, so every message says what to try next.

use super::program::{Program, ProgramError};
use anyhow::{Context, Result, bail};
use crossflip_core::{Game, Move, Position};
use itertools::Itertools;
use std::time::{Duration, Instant};

/// The most of a wrong answer that a message quotes.
const QUOTED_CHARS: usize = 60;

pub struct LinePlayer {
    command_line: String,
    timeout: Duration,
    program: Program,
    /// What it has answered last since it was started.
    last_answer: Option<Move>,
}

impl LinePlayer {
    pub fn start(command_line: &str, timeout: Duration) -> Result<Self> {
        let program = Program::spawn(command_line, timeout).with_context(|| {
            format!(
                "\"line:{command_line}\" cannot be started. After line: put the whole command that \
                 runs your program in a terminal, as in \"line:python3 player.py\". The system says"
            )
        })?;
        Ok(Self { command_line: command_line.to_owned(), timeout, program, last_answer: None })
    }

    /// Its move, and the time that it took.
    pub fn ask(&mut self, position: &Position) -> Result<(Move, Duration)> {
        let began = Instant::now();
        let problem = match self.exchange(&position.to_string()) {
            Ok(answer) => match self.read(&answer, position) {
                Ok(mv) => {
                    self.last_answer = Some(mv);
                    return Ok((mv, began.elapsed()));
                }
                Err(problem) => problem,
            },
            Err(ProgramError::Ended) => match self.program.exit_status() {
                // A program without a loop answers once, and is run again for each move.
                Some(status) if status.success() && self.last_answer.is_some() => {
                    *self = Self::start(&self.command_line, self.timeout)?;
                    return self.ask(position);
                }
                Some(status) if !status.success() => format!(
                    "crashed ({status}). Its own error message, if it gave one, is above this one."
                ),
                _ => "ended without answering. It must print a square, such as b2.".to_owned(),
            },
            Err(ProgramError::Silent(timeout)) => format!(
                "did not answer within {} s. It must answer each line as soon as it has read it, and \
                 end the answer with a new line. If it does, flush its output (in Python: \
                 print(square, flush=True)). If it is only slow, --timeout allows more time.",
                timeout.as_secs()
            ),
            Err(error @ ProgramError::Unreadable(_)) => format!("{error}."),
        };
        bail!(
            "\"line:{}\" {problem} To see it happen, run it yourself and type this line: {position}",
            self.command_line
        )
    }

    fn exchange(&mut self, question: &str) -> Result<String, ProgramError> {
        // If it has ended, it may still have printed an answer.
        _ = self.program.send(question);
        loop {
            let line = self.program.receive()?;
            if !line.trim().is_empty() {
                return Ok(line.trim().to_owned());
            }
        }
    }

    fn read(&self, answer: &str, position: &Position) -> Result<Move, String> {
        let legal = position.legal_squares().join(" ");
        let square = answer.parse().ok().filter(|&it| position.kind().squares().contains(it));
        let Some(square) = square else {
            let quoted = String::from_iter(answer.chars().take(QUOTED_CHARS));
            return Err(format!(
                "answered “{quoted}”, which is not a square on the board. Print only a letter for \
                 the column and a digit for the row, with a1 at the top left, and send anything \
                 else to standard error. The legal moves were: {legal}."
            ));
        };
        let why = match position.play(Move::Place(square)) {
            Ok(_) => return Ok(Move::Place(square)),
            Err(_) if self.last_answer == Some(Move::Place(square)) => {
                "was also its last answer. It must read each new line, and print one line for it"
            }
            Err(_) if position.piece_at(square).is_some() => "is already taken",
            Err(_) => "flips no discs",
        };
        Err(format!("played {square}, which {why}. The legal moves were: {legal}."))
    }
}
