//! Plays Max against random moves on the 6x6 board, and prints what its live solves cost:
//! `small_board [GAMES]`.

use crossflip_core::{Game, Othello, Position, Side, Variant};
use crossflip_engine::{Engine, Level};
use fastrand::Rng;

fn main() {
    let games = std::env::args().nth(1).map_or(200, |text| text.parse().expect("a whole number"));
    let (mut engine, mut costliest) = (Engine::new(|| 0.0), Vec::new());
    for (seed, max) in (0..games).zip(Side::BOTH.into_iter().cycle()) {
        let (mut position, mut rng) = (Othello::start(Variant::Small), Rng::with_seed(seed));
        let mut worst = (0, position);
        engine.clear();
        while let Some(random) = rng.choice(Vec::from_iter(position.moves())) {
            let mut note = |report: &crossflip_engine::SearchReport| {
                worst = worst.max((report.nodes, position))
            };
            let chosen = (position.turn() == max)
                .then(|| engine.choose(&position.into(), Level::Max.into(), 0, seed, &mut note));
            position = position.play_unchecked(chosen.flatten().unwrap_or(random));
        }
        costliest.push(worst);
    }
    costliest.sort();
    println!("Nodes of each game's costliest move, in {games} games");
    for (name, rank) in [("median", 50), ("99th percentile", 99), ("most", 100)] {
        let (nodes, position) = costliest[(costliest.len() - 1) * rank / 100];
        println!("{name}: {nodes} in {}", Position::from(position));
    }
}
