//! `crossflip solve`

use crate::player::Player;
use crate::problems::{Problem, ProblemArgs};
use crate::progress;
use crate::resources::{ResourceArgs, all_cores};
use anyhow::{Context, Result, ensure};
use crossflip_core::{History, Move};
use crossflip_engine::Threads;
use crossflip_engine::nboard::{Session, Strength};
use std::io::Write;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    problems: ProblemArgs,
    /// Let this NBoard command solve them
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["threads", "hash"])]
    engine: Option<String>,
    #[command(flatten)]
    resources: ResourceArgs,
}

/// Whether the file bears out that `mv` is best and worth `score`; `None` if it does not say.
fn confirms(problem: &Problem, mv: Move, score: i32) -> Option<bool> {
    let best = problem.best_score()?;
    Some(score == best && problem.score_of(mv).is_none_or(|worth| worth == best))
}

pub fn run(args: &Args) -> Result<()> {
    let (_, problems) = args.problems.read()?;
    let mut solver = match &args.engine {
        // A solve can take hours.
        Some(command) => Player::start(command, 0, Duration::MAX)?,
        None => {
            let engine = args.resources.engine(Threads::Always(all_cores()))?;
            Player::built_in(Session::new(engine, Strength::Depth(u8::MAX), 0))
        }
    };
    solver.send_if_nboard("set depth 60")?;
    let mut out = std::io::stdout();
    writeln!(out, " line empties move score  seconds         nodes")?;
    let (mut total_seconds, mut total_nodes, mut wrong) = (0.0, 0, 0);
    let bar = progress::bar(problems.len(), "positions");
    for problem in problems {
        let empties = problem.position.empties().size();
        bar.set_message(format!("solving line {}, with {empties} empty squares", problem.line));
        let answer = solver.ask(&History::new(problem.position))?;
        let score = answer.score.context("the engine gave no score")?.round() as i32;
        let confirmed = confirms(&problem, answer.mv, score);
        let verdict = confirmed.map_or("", |right| if right { "  ok" } else { "  WRONG" });
        let mv = answer.mv.to_string();
        let (number, seconds, nodes) = (problem.line, answer.time.as_secs_f64(), answer.nodes);
        let row = format!("{number:5} {empties:7} {mv:>4} {score:+5} {seconds:8.3} {nodes:13}");
        bar.inc(1);
        bar.suspend(|| writeln!(out, "{row}{verdict}"))?;
        total_seconds += seconds;
        total_nodes += nodes;
        wrong += usize::from(confirmed == Some(false));
    }
    bar.finish_and_clear();
    let speed = total_nodes as f64 / total_seconds / 1e6;
    writeln!(out, "total {total_seconds:27.3} {total_nodes:13}  {speed:.1} M nodes/s")?;
    ensure!(wrong == 0, "{wrong} of the answers differ from the file's");
    Ok(())
}
