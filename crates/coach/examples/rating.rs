//! Has each step of the ladder play the opponents that the rating picks, as a new player would.

use crossflip_coach::Rating;
use crossflip_core::{Game, GameKind, Side};
use crossflip_engine::{Engine, Step};
use fastrand::Rng;

const PLAYERS_A_STEP: usize = 10;
const GAMES: usize = 10;

fn main() {
    let (mut engine, mut rng) = (Engine::new(|| 0.0), Rng::with_seed(1));
    let mut totals = [0; 3];
    println!(
        "Of {PLAYERS_A_STEP} players: met their own step in {GAMES} games; end on it; end within one step"
    );
    for player in Step::all() {
        let mut counts = [0; 3];
        for _ in 0..PLAYERS_A_STEP {
            let (mut rating, mut has_met) = (Rating::default(), false);
            for side in Side::BOTH.into_iter().cycle().take(GAMES) {
                let rival = rating.fair_step();
                rating = rating
                    .after(rival.into(), margin(&mut engine, [player, rival], side, &mut rng));
                has_met |= rival == player || rating.fair_step() == player;
            }
            let gap = rating.fair_step().number().abs_diff(player.number());
            for (index, holds) in [has_met, gap == 0, gap <= 1].into_iter().enumerate() {
                counts[index] += usize::from(holds);
                totals[index] += usize::from(holds);
            }
        }
        println!("step {:>2}: {counts:?}", player.number());
    }
    println!("in all, of {}: {totals:?}", PLAYERS_A_STEP * Step::all().count());
}

/// The first player's, who plays `side`.
fn margin(engine: &mut Engine, players: [Step; 2], side: Side, rng: &mut Rng) -> i32 {
    let mut position = GameKind::Othello.start();
    loop {
        let mover = players[usize::from(position.turn() != side)].into();
        match engine.choose(&position, mover, 0, rng.u64(..), &mut |_| {}) {
            Some(mv) => position = position.play_unchecked(mv),
            None => return position.outcome().map_or(0, |outcome| outcome.margin_for(side)),
        }
    }
}
