//! Prints how strong Easy, Medium and Hard are, and how long they think.

#[path = "../tests/matches/mod.rs"]
mod matches;

use crossflip_engine::{Level, basic_levels};
use std::time::{Duration, Instant};

fn main() {
    println!("Tic-tac-toe: how often a casual player who moves first wins");
    for (level, _) in matches::RUNGS {
        println!("{level:<7}{:5.1}%", 100.0 * matches::casual_win_chance(level));
    }

    println!("\nOthello: {} games against the level below", matches::GAMES);
    for (level, rival) in matches::RUNGS {
        let mut times = Vec::new();
        let results @ [wins, draws, losses] = matches::play_match(rival, |position, rng| {
            let started = Instant::now();
            let mv = basic_levels::choose(position, level, rng);
            times.push(started.elapsed());
            mv
        });
        println!(
            "{level:<7}v {:<7}{:5.1}%  +{wins} ={draws} -{losses}  a move: mean {:.1?}, slowest {:.1?}",
            rival.map_or("random", Level::name),
            matches::percent(results),
            times.iter().sum::<Duration>() / times.len() as u32,
            times.iter().max().copied().unwrap_or_default(),
        );
    }
}
