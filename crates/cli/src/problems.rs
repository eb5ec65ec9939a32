//! Files of positions in OBF, which `solve` and `accuracy` read.

use crate::input;
use anyhow::{Context, Result, ensure};
use crossflip_core::{Game, Move, Othello, Position};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct ProblemArgs {
    /// Positions in OBF, one a line: 64 cells, the mover, and `; move:score; ...` where known.
    /// - is standard input
    file: PathBuf,
    /// Take only the first N positions
    #[arg(long, value_name = "N")]
    first: Option<usize>,
}

pub struct Problem {
    /// Its line in the file.
    pub line: usize,
    pub position: Othello,
    /// The moves that the file scores.
    scores: Vec<(Move, i32)>,
}

impl ProblemArgs {
    /// The file's name and its problems, of which there is at least one.
    pub fn read(&self) -> Result<(String, Vec<Problem>)> {
        let (path, text) = input::text(&self.file)?;
        let lines = text.lines().map(|line| line.split('%').next().unwrap_or_default().trim());
        let problems =
            (1..).zip(lines).filter(|(_, line)| !line.is_empty()).map(|(number, line)| {
                Problem::read(number, line).with_context(|| format!("{path}, line {number}"))
            });
        let problems: Vec<_> =
            problems.take(self.first.unwrap_or(usize::MAX)).collect::<Result<_>>()?;
        ensure!(!problems.is_empty(), "{path} holds no position");
        Ok((path.to_string(), problems))
    }
}

impl Problem {
    fn read(line: usize, text: &str) -> Result<Self> {
        let mut fields = text.split(';').map(str::trim);
        let board: Position = fields.next().unwrap_or_default().parse()?;
        let position = board.othello().context("the board does not have 64 cells")?;
        ensure!(position.outcome().is_none(), "the game is over");
        let scored = |(mv, score): (&str, &str)| {
            let score =
                score.trim().parse().with_context(|| format!("\"{score}\" is not a score"))?;
            Ok((crossflip_engine::nboard::read_move(mv)?, score))
        };
        let scores = fields.filter_map(|field| field.split_once(':')).map(scored);
        Ok(Self { line, position, scores: scores.collect::<Result<_>>()? })
    }

    pub fn best_score(&self) -> Option<i32> {
        self.scores.iter().map(|&(_, score)| score).max()
    }

    /// The best score, for a caller that takes the file's word for it and so cannot notice a slip.
    pub fn truth(&self) -> Result<i32> {
        for &(mv, score) in &self.scores {
            ensure!(self.position.play(mv).is_ok(), "{mv} has a score, but is not legal");
            ensure!((-64..=64).contains(&score), "no game ends with a margin of {score}");
        }
        self.best_score().context("no move has a score")
    }

    pub fn score_of(&self, mv: Move) -> Option<i32> {
        self.scores.iter().find(|&&(listed, _)| listed == mv).map(|&(_, score)| score)
    }
}
