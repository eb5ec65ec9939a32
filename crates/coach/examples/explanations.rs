//! Counts the mistakes and blunders that get an explanation, and gives each theme the swap test.
//!
//! Reads Othello games from standard input, one transcript a line. `--endings` leaves out all but
//! their last moves, which is quick enough for the many games that a rare theme needs.

mod transcripts;

use crossflip_coach::{Judgement, Theme, Verdict, explain, judge};
use crossflip_engine::Engine;
use std::collections::BTreeMap;
use std::error::Error;

const ENDING_EMPTIES: u8 = 14;

fn main() -> Result<(), Box<dyn Error>> {
    let endings_only = match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => false,
        [flag] if flag == "--endings" => true,
        _ => return Err("the only option is --endings".into()),
    };
    let mut engine = Engine::new(|| 0.0);
    // How often a theme blames the mistake, and how often it would blame the best move.
    let mut blamed: BTreeMap<Theme, [u32; 2]> = BTreeMap::new();
    // For each mistake: whether it is in the first 30 moves, and whether it is explained.
    let mut mistakes = Vec::new();
    for transcript in std::io::stdin().lines() {
        let game = transcripts::replay(transcript?.trim())?;
        for (position, &mv) in game.positions().zip(game.moves()) {
            if endings_only && position.empties().size() > ENDING_EMPTIES {
                continue;
            }
            let Judgement { best, played, verdict, .. } = judge(&mut engine, &position, mv);
            if verdict >= Some(Verdict::Mistake) {
                let found =
                    [explain(&position, &best, &played), explain(&position, &played, &best)];
                mistakes.push((position.empties().size() > 30, found[0].is_some()));
                for (way, found) in found.into_iter().enumerate() {
                    found.inspect(|it| blamed.entry(it.point.theme()).or_default()[way] += 1);
                }
            }
        }
    }
    for (label, early_only) in [("all moves", false), ("the first 30", true)] {
        let counted =
            Vec::from_iter(mistakes.iter().filter(|(is_early, _)| *is_early || !early_only));
        if counted.is_empty() {
            continue;
        }
        let explained = counted.iter().filter(|(_, is_explained)| *is_explained).count();
        let share = 100.0 * explained as f64 / counted.len() as f64;
        println!("{label}: {explained} of {} explained, {share:.1}%", counted.len());
    }
    for (theme, [right, wrong]) in blamed {
        println!("{:<10}{right:>4}{wrong:>4}{:>5}%", theme.name(), 100 * right / (right + wrong));
    }
    Ok(())
}
