//! `crossflip solve`

use crate::input;
use crate::player::Player;
use anyhow::{Context, Result, ensure};
use crossflip_core::{Game, History, Move, Othello, Position};
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    /// Positions in OBF, one a line: 64 cells, the mover, and optionally `; move:score; ...`.
    /// - is standard input
    file: PathBuf,
    /// Solve only the first N positions
    #[arg(long, value_name = "N")]
    first: Option<usize>,
    /// Let this NBoard command solve them
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,
}

struct Problem {
    position: Othello,
    /// The moves that the file scores.
    scores: Vec<(Move, i32)>,
}

impl Problem {
    fn read(line: &str) -> Result<Self> {
        let mut fields = line.split(';').map(str::trim);
        let board: Position = fields.next().unwrap_or_default().parse()?;
        let position = board.othello().context("the board does not have 64 cells")?;
        ensure!(position.outcome().is_none(), "the game is over");
        let scored = |(mv, score): (&str, &str)| {
            let score =
                score.trim().parse().with_context(|| format!("\"{score}\" is not a score"))?;
            Ok((crossflip_engine::nboard::read_move(mv)?, score))
        };
        let scores = fields.filter_map(|field| field.split_once(':')).map(scored);
        Ok(Self { position, scores: scores.collect::<Result<_>>()? })
    }

    /// Whether the file bears out that `mv` is best and worth `score`; `None` if it does not say.
    fn confirms(&self, mv: Move, score: i32) -> Option<bool> {
        let best = self.scores.iter().map(|&(_, score)| score).max()?;
        Some(
            score == best
                && self.scores.iter().all(|&(listed, worth)| listed != mv || worth == best),
        )
    }
}

pub fn run(args: &Args) -> Result<()> {
    let (path, text) = input::text(&args.file)?;
    let lines = text.lines().map(|line| line.split('%').next().unwrap_or_default().trim());
    let problems = (1..).zip(lines).filter(|(_, line)| !line.is_empty()).map(|(number, line)| {
        Ok((number, Problem::read(line).with_context(|| format!("{path}, line {number}"))?))
    });
    let problems: Vec<_> =
        problems.take(args.first.unwrap_or(usize::MAX)).collect::<Result<_>>()?;
    ensure!(!problems.is_empty(), "{path} holds no position");

    // A solve can take hours.
    let mut solver = Player::start(args.engine.as_deref().unwrap_or("max"), 0, Duration::MAX)?;
    solver.send_if_nboard("set depth 60")?;
    let mut out = std::io::stdout();
    writeln!(out, " line empties move score  seconds         nodes")?;
    let (mut total_seconds, mut total_nodes, mut wrong) = (0.0, 0, 0);
    for (number, problem) in problems {
        let answer = solver.ask(&History::new(problem.position))?;
        let score = answer.score.context("the engine gave no score")?.round() as i32;
        let confirmed = problem.confirms(answer.mv, score);
        let verdict = confirmed.map_or("", |right| if right { "  ok" } else { "  WRONG" });
        let (empties, mv) = (problem.position.empties().size(), answer.mv.to_string());
        let (seconds, nodes) = (answer.time.as_secs_f64(), answer.nodes);
        writeln!(
            out,
            "{number:5} {empties:7} {mv:>4} {score:+5} {seconds:8.3} {nodes:13}{verdict}"
        )?;
        total_seconds += seconds;
        total_nodes += nodes;
        wrong += usize::from(confirmed == Some(false));
    }
    let speed = total_nodes as f64 / total_seconds / 1e6;
    writeln!(out, "total {total_seconds:27.3} {total_nodes:13}  {speed:.1} M nodes/s")?;
    ensure!(wrong == 0, "{wrong} of the answers differ from the file's");
    Ok(())
}
