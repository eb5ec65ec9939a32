//! `crossflip accuracy`

use crate::player::Player;
use crate::problems::ProblemArgs;
use crate::progress;
use anyhow::{Context, Result};
use crossflip_core::History;
use indicatif::ProgressIterator;
use std::io::Write;
use std::num::NonZeroU64;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    problems: ProblemArgs,
    /// The nodes to search in each position
    #[arg(long, value_name = "N", default_value = "590000")]
    nodes: NonZeroU64,
    /// Ask this NBoard command instead, which sets its own limits
    #[arg(long, value_name = "COMMAND", conflicts_with = "nodes")]
    engine: Option<String>,
}

/// The engine's answer beside the file's.
struct Measurement {
    score: f64,
    truth: f64,
    is_best_move: bool,
    nodes: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (path, problems) = args.problems.read()?;
    let mut truths = Vec::new();
    for problem in &problems {
        truths.push(problem.truth().with_context(|| format!("{path}, line {}", problem.line))?);
    }
    let name = args.engine.clone().unwrap_or_else(|| format!("nodes:{}", args.nodes));
    let (mut guesses, bar) = (Vec::new(), progress::bar(problems.len(), "positions"));
    for (problem, truth) in problems.iter().zip(truths).progress_with(bar) {
        // An engine that has searched a neighbouring position would have a head start.
        let mut engine = Player::start(&name, 0, Duration::MAX)?;
        let answer = engine.ask(&History::new(problem.position))?;
        guesses.push(Measurement {
            score: answer.score.context("the engine gave no score")?,
            truth: truth.into(),
            is_best_move: problem.score_of(answer.mv) == Some(truth),
            nodes: answer.nodes,
        });
    }
    Ok(write!(std::io::stdout(), "{}", summary(&guesses))?)
}

fn summary(guesses: &[Measurement]) -> String {
    let mean =
        |of: fn(&Measurement) -> f64| guesses.iter().map(of).sum::<f64>() / guesses.len() as f64;
    // The factor that brings the scores closest to the truth, by least squares.
    let factor = mean(|guess| guess.truth * guess.score) / mean(|guess| guess.score.powi(2));
    format!(
        "{} positions, {:.0} nodes each\n\
         mean error of the score  {:.2}\n\
         plays a best move        {:.1}%\n\
         truth over score         {}\n",
        guesses.len(),
        mean(|guess| guess.nodes as f64),
        mean(|guess| (guess.score - guess.truth).abs()),
        mean(|guess| if guess.is_best_move { 100.0 } else { 0.0 }),
        if factor.is_finite() { format!("{factor:.3}") } else { "none: all scores are 0".into() },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_figures_follow_their_definitions() {
        let guesses =
            [(4.0, 6.0, true), (-2.0, -2.0, false), (0.0, -4.0, true), (10.0, 10.0, true)].map(
                |(score, truth, is_best_move)| Measurement { score, truth, is_best_move, nodes: 7 },
            );
        let printed = summary(&guesses);
        let figures = printed.lines().skip(1).filter_map(|line| line.split(' ').next_back());
        assert_eq!(figures.collect::<Vec<_>>(), ["1.50", "75.0%", "1.067"]);
    }
}
