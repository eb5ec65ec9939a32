//! `crossflip solve`

use crate::player::{Answer, Player};
use crate::problems::{Problem, ProblemArgs};
use crate::progress;
use crate::resources::{ResourceArgs, all_cores};
use anyhow::{Context, Result, ensure};
use crossflip_core::{History, Move};
use crossflip_engine::{Engine, Limits, Threads};
use indicatif::ProgressBar;
use std::io::Write;
use std::time::{Duration, Instant};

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

impl Args {
    fn threads(&self) -> Threads {
        self.resources.threads_or(Threads::Always(all_cores()))
    }
}

enum Solver {
    Own(Box<Engine>),
    Other(Player),
}

impl Solver {
    fn start(args: &Args) -> Result<Self> {
        let Some(command) = &args.engine else {
            return Ok(Self::Own(Box::new(args.resources.engine(args.threads())?)));
        };
        // A solve can take hours.
        let mut player = Player::start(command, 0, Duration::MAX)?;
        player.send_if_nboard("set depth 60")?;
        Ok(Self::Other(player))
    }

    fn solve(
        &mut self,
        Problem { line, position, .. }: &Problem,
        bar: &ProgressBar,
    ) -> Result<Answer> {
        bar.set_message(format!("line {line}"));
        let engine = match self {
            Self::Own(engine) => engine,
            Self::Other(player) => return player.ask(&History::new(*position)),
        };
        let (began, empties) = (Instant::now(), position.empties().size());
        let discs = |score: i32| f64::from(score) / 100.0;
        let report = engine.search(position, Limits::default(), &mut |report| {
            let (depth, best) = (report.depth, &report.lines[0]);
            let (mv, score) = (best.moves[0], discs(best.score));
            bar.set_message(format!("line {line}: {mv} {score:+.1} at depth {depth}/{empties}"));
        });
        let (best, nodes) = (&report.lines[0], report.nodes);
        Ok(Answer {
            mv: best.moves[0],
            score: Some(discs(best.score)),
            nodes,
            time: began.elapsed(),
        })
    }
}

/// Whether the file bears out that `mv` is best and worth `score`; `None` if it does not say.
fn confirms(problem: &Problem, mv: Move, score: i32) -> Option<bool> {
    let best = problem.best_score()?;
    Some(score == best && problem.score_of(mv).is_none_or(|worth| worth == best))
}

pub fn run(args: &Args) -> Result<()> {
    let (_, problems) = args.problems.read()?;
    let mut solver = Solver::start(args)?;
    let mut out = std::io::stdout();
    writeln!(out, " line empties move score  seconds         nodes")?;
    let (mut total_seconds, mut total_nodes, mut wrong) = (0.0, 0, 0);
    let bar = progress::bar(problems.len(), "positions");
    for problem in problems {
        let empties = problem.position.empties().size();
        let answer = solver.solve(&problem, &bar)?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Command;
    use clap::Parser;

    #[test]
    fn it_uses_all_cores_unless_the_flag_says_otherwise() {
        for (flags, count) in [("", all_cores()), ("--threads 77", 77.try_into().unwrap())] {
            let command =
                Command::parse_from(format!("crossflip solve - {flags}").split_whitespace());
            assert!(
                matches!(command, Command::Solve(args) if args.threads() == Threads::Always(count))
            );
        }
    }
}
