//! Prints how strong Easy, Medium and Hard are, and how long they think.

#[path = "../tests/matches/mod.rs"]
mod matches;

use crossflip_core::GameKind;
use crossflip_engine::{Level, basic_levels};
use std::time::{Duration, Instant};

fn main() {
    println!("Tic-tac-toe: how often a casual player who moves first wins");
    for (level, _) in matches::RUNGS {
        println!("{level:<7}{:5.1}%", 100.0 * matches::casual_win_chance(level));
    }

    [GameKind::Othello, GameKind::Othello6, GameKind::Anti, GameKind::Cube]
        .into_iter()
        .for_each(print_matches);
}

fn print_matches(game: GameKind) {
    println!("\n{}: {} games against the level below", game.rules().name, matches::GAMES);
    for (level, rival) in matches::RUNGS {
        let mut times = Vec::new();
        let results @ [wins, draws, losses] = matches::play_match(game, rival, |position, rng| {
            let started = Instant::now();
            let mv = basic_levels::choose(position, level, rng);
            times.push(started.elapsed());
            mv
        });
        println!(
            "{level:<7}v {:<9}{:5.1}%  +{wins} ={draws} -{losses}  a move: mean {:.1?}, slowest {:.1?}",
            rival.map_or("beginner", Level::name),
            matches::percent(results),
            times.iter().sum::<Duration>() / times.len() as u32,
            times.iter().max().copied().unwrap_or_default(),
        );
    }
}
