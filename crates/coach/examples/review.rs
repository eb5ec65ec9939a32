//! Times reviews, and compares their verdicts with those of ten times the effort.
//!
//! Reads Othello games from standard input, one transcript a line, as `crossflip convert` writes
//! them. With `--time-only` it leaves out the comparison, which takes ten times as long.

mod transcripts;

use crossflip_coach::{Effort, Judgement, Verdict, judge_with, turning_point};
use crossflip_core::{Game, History};
use crossflip_engine::Engine;
use std::error::Error;
use std::time::Instant;

/// Solving takes about three times as long for each further empty square.
const TENFOLD: Effort =
    Effort { nodes: 10 * Effort::REVIEW.nodes, exact_empties: Effort::REVIEW.exact_empties + 2 };

const VERDICTS: [Option<Verdict>; 4] =
    [None, Some(Verdict::Inaccuracy), Some(Verdict::Mistake), Some(Verdict::Blunder)];

fn main() -> Result<(), Box<dyn Error>> {
    let compares = match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => true,
        [flag] if flag == "--time-only" => false,
        _ => return Err("the only option is --time-only; games come on standard input".into()),
    };
    let mut engine = Engine::new(|| 0.0);
    let mut estimated = Vec::new();
    for transcript in std::io::stdin().lines() {
        let history = transcripts::replay(transcript?.trim())?;
        let usual = review(&mut engine, &history, Effort::REVIEW);
        if compares {
            let deeper = review(&mut engine, &history, TENFOLD);
            // Forced and solved moves agree by necessity, and would flatter the figures.
            let open = history.positions().zip(usual.into_iter().zip(deeper));
            estimated.extend(open.filter_map(|(position, pair)| {
                (position.moves().count() > 1 && !pair.0.best.score.is_exact()).then_some(pair)
            }));
        }
    }
    if !estimated.is_empty() {
        print_agreement(&estimated);
    }
    Ok(())
}

fn review(engine: &mut Engine, history: &History, effort: Effort) -> Vec<Judgement> {
    let started = Instant::now();
    let plies = history.positions().zip(history.moves());
    let judgements: Vec<_> =
        plies.map(|(at, &mv)| Some(judge_with(engine, &at, mv, effort))).collect();
    println!(
        "{} moves at {:>8} nodes: {:5.1} s, turning point {}",
        history.transcript().len() / 2,
        effort.nodes,
        started.elapsed().as_secs_f64(),
        turning_point(history, &judgements).map_or("none".into(), |ply| format!("at ply {ply}")),
    );
    judgements.into_iter().flatten().collect()
}

fn print_agreement(pairs: &[(Judgement, Judgement)]) {
    let share = |what: &str, holds: &dyn Fn(&Judgement, &Judgement) -> bool| {
        let count = pairs.iter().filter(|(usual, deeper)| holds(usual, deeper)).count();
        println!("{what}: {count} ({:.1}%)", 100.0 * count as f64 / pairs.len() as f64);
    };
    let step = |judgement: &Judgement| judgement.verdict.map_or(0, |verdict| verdict as u8 + 1);
    println!("\n{} estimated moves with a choice", pairs.len());
    share("same verdict", &|usual, deeper| usual.verdict == deeper.verdict);
    share("at most a step apart", &|usual, deeper| step(usual).abs_diff(step(deeper)) <= 1);
    share("losses within 1.5 discs", &|usual, deeper| (usual.loss - deeper.loss).abs() <= 1.5);

    println!("\nrows: the review; columns: ten times the effort, in the same order");
    for row in VERDICTS {
        let count =
            |column| pairs.iter().filter(|(a, b)| (a.verdict, b.verdict) == (row, column)).count();
        let name = row.map_or("None".into(), |verdict| format!("{verdict:?}"));
        println!("{name:<11}{}", VERDICTS.map(|column| format!("{:5}", count(column))).concat());
    }
}
