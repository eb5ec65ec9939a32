//! Plays steps of the ladder against simple players: `simple_players [GAMES [FIRST [LAST]]]`.

#[path = "../tests/simple/mod.rs"]
mod simple;

use crossflip_engine::{Engine, Step};
use simple::SimplePlayer;

fn main() {
    let argument = |place, usual: u32| {
        std::env::args().nth(place).map_or(usual, |text| text.parse().expect("a whole number"))
    };
    let (games, numbers) = (argument(1, 200), argument(2, 1)..=argument(3, 20));
    let mut engine = Engine::new(|| 0.0);
    println!("Score and wipe-outs in {games} games against each of {:?}", SimplePlayer::ALL);
    for step in Step::all().filter(|step| numbers.contains(&step.number().into())) {
        let cells = SimplePlayer::ALL.map(|rival| {
            let results = simple::play(&mut engine, step, rival, games);
            format!("{:5.1}% {:3}", results.score, results.wipeouts)
        });
        println!("step {:>2}: {}", step.number(), cells.join("  "));
    }
}
