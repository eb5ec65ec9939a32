//! Prints how long Othello puzzles take to generate, and how often weak players find the answer.

use crossflip_coach::{Grade, generate_puzzle, judge};
use crossflip_core::minimax::Minimax;
use crossflip_core::weights::WeightsAndMobility;
use crossflip_core::{Game, GameKind, Move};
use crossflip_engine::Engine;
use std::time::{Duration, Instant};

const PUZZLES: u32 = 100;

fn main() {
    let mut engine = Engine::new(|| 0.0);
    println!("{PUZZLES} puzzles a grade; solved by a guess, and by looking 1, 3 and 5 plies ahead");
    for grade in Grade::ALL {
        let (mut times, mut solved) = (Vec::new(), [0.0; 4]);
        for seed in 0..PUZZLES {
            let started = Instant::now();
            let puzzle = generate_puzzle(&mut engine, GameKind::Othello, grade, seed.into());
            times.push(started.elapsed());

            let legal: Vec<Move> = puzzle.moves().collect();
            let answer = judge(&mut engine, &puzzle, legal[0]).best.moves[0];
            let board = puzzle.othello().expect("an Othello puzzle was asked for");
            let [one, three, five] =
                [1, 3, 5].map(|depth| Minimax::new(WeightsAndMobility).best_moves(&board, depth));
            for (total, picks) in solved.iter_mut().zip([legal, one, three, five]) {
                *total += f64::from(picks.contains(&answer)) / picks.len() as f64;
            }
        }
        println!(
            "{:<7}{}  to generate: mean {:.0?}, slowest {:.0?}",
            format!("{grade:?}"),
            solved.map(|total| format!("{:4.0}%", 100.0 * total / f64::from(PUZZLES))).concat(),
            times.iter().sum::<Duration>() / PUZZLES,
            times.iter().max().copied().unwrap_or_default(),
        );
    }
}
