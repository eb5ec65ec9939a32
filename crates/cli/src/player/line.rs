//! A program that reads a position on one line, and answers with a square.
//!
//! Beginners write these, so every message says what to try next.

use super::program::{Program, ProgramError};
use crate::messages::DetailedError;
use anyhow::{Context, Result};
use crossflip_core::{Game, Move, Position, Square};
use itertools::Itertools;
use std::time::{Duration, Instant};

/// The most of a wrong answer that a message quotes.
const QUOTED_CHARS: usize = 60;

const SQUARE_NAMES: &str =
    "A square is a letter for the column and a digit for the row, with a1 at the top left.";
const CELL_NAMES: &str = "A cell is a digit for the layer, a letter for the column and a digit for the row, such as 2b3.";
const ONLY_THE_ANSWER: &str = "Every line that it prints counts as an answer, so send anything else \
                               to standard error (Python: print(text, file=sys.stderr), JavaScript: \
                               console.error(text)).";
const NO_PASSING: &str = "It never has to pass, because it is asked only when it has a legal move.";
const SWAPPED: &str = "Has it swapped row and column? The letter is the column.";
const REPEATED: &str =
    "That was also its last answer. Does it read each new line, and print one line for it?";
const CAUSES_OF_SILENCE: [&str; 5] = [
    "The usual causes:",
    "- It does not flush its output (Python: print(square, flush=True)), or does not end the answer \
     with a new line.",
    "- It waits for a second line, or for the end of its input. It must answer each line at once.",
    "- It is in an endless loop.",
    "- It is only slow. --timeout allows more time.",
];

/// What a program has done wrong, and what its author can do about it.
struct Fault {
    /// It follows the program's name.
    what: String,
    advice: Vec<&'static str>,
}

pub struct LinePlayer {
    command_line: String,
    timeout: Duration,
    program: Program,
    /// What it has answered last since it was started.
    last_answer: Option<Square>,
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
        let fault = match self.exchange(&position.board_string()) {
            Ok(answer) => match self.check(&answer, position) {
                Ok(square) => {
                    self.last_answer = Some(square);
                    return Ok((Move::Place(square), began.elapsed()));
                }
                Err(fault) => fault,
            },
            Err(ProgramError::Ended) => match self.program.exit_status() {
                // A program without a loop answers once, and is run again for each move.
                Some(status) if status.success() && self.last_answer.is_some() => {
                    *self = Self::start(&self.command_line, self.timeout)?;
                    return self.ask(position);
                }
                Some(status) if !status.success() => Fault {
                    what: format!("crashed ({status})"),
                    advice: vec!["Its own error message, if it gave one, is above this one."],
                },
                _ => Fault {
                    what: "ended without answering".to_owned(),
                    advice: vec![if position.kind().layers() > 1 {
                        "It must print a cell, such as 2b3."
                    } else {
                        "It must print a square, such as b2."
                    }],
                },
            },
            Err(ProgramError::Silent(timeout)) => Fault {
                what: format!("did not answer within {} s", timeout.as_secs()),
                advice: CAUSES_OF_SILENCE.to_vec(),
            },
            Err(error @ ProgramError::Unreadable(_)) => {
                Fault { what: error.to_string(), advice: vec![ONLY_THE_ANSWER] }
            }
        };
        Err(self.report(fault, position).into())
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

    fn check(&self, answer: &str, position: &Position) -> Result<Square, Fault> {
        let (game, notation) = (position.kind(), &position.rules().notation);
        let square = notation.read_square(answer).filter(|&it| game.squares().contains(it));
        let Some(square) = square else {
            let quoted = String::from_iter(answer.chars().take(QUOTED_CHARS));
            let is_pass = answer.eq_ignore_ascii_case("pass");
            return Err(Fault {
                what: format!("answered “{quoted}”, which is not a square on the board"),
                advice: if is_pass {
                    vec![NO_PASSING]
                } else {
                    vec![if game.layers() > 1 { CELL_NAMES } else { SQUARE_NAMES }, ONLY_THE_ANSWER]
                },
            });
        };
        let is_legal = |square| position.legal_squares().contains(square);
        if is_legal(square) {
            return Ok(square);
        }
        let is_taken = position.piece_at(square).is_some();
        let why = if is_taken { "is already taken" } else { "flips no discs" };
        let (layer, column, row) = game.coordinates(square);
        let is_swapped = game.square_at(layer, row, column).is_some_and(is_legal);
        let guesses = [(is_swapped, SWAPPED), (self.last_answer == Some(square), REPEATED)];
        Err(Fault {
            what: format!("played {}, which {why}", notation.square_name(square)),
            advice: guesses.into_iter().filter_map(|(fits, it)| fits.then_some(it)).collect(),
        })
    }

    fn report(&self, Fault { what, advice }: Fault, position: &Position) -> DetailedError {
        let mut details = Vec::from_iter(advice.into_iter().map(str::to_owned));
        details.push(format!("The last line that it was sent: {}", position.board_string()));
        details.extend(labelled_rows(position));
        details.push(format!(
            "The legal moves were: {}",
            position.legal_squares().map(|it| position.rules().notation.square_name(it)).join(" ")
        ));
        DetailedError { summary: format!("\"line:{}\" {what}", self.command_line), details }
    }
}

/// The board in the characters that the program reads, with the names of its columns and rows.
fn labelled_rows(position: &Position) -> Vec<String> {
    let (line, size) = (position.board_string(), usize::from(position.kind().size()));
    let has_layers = position.kind().layers() > 1;
    let mut rows = vec![format!("    {}", ('a'..='z').take(size).join(" "))];
    for row in 0..size * usize::from(position.kind().layers()) {
        let cells = line[row * size..][..size].chars().join(" ");
        let layer = if has_layers && row % size == 0 {
            format!("  layer {}", row / size + 1)
        } else {
            String::new()
        };
        rows.push(format!("  {} {cells}{layer}", row % size + 1));
    }
    rows
}
