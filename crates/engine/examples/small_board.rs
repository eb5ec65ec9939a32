//! Solves every position in which Max can leave the stored openings of 6x6 Othello, and prints what
//! that costs. These are its longest moves.

use crossflip_core::{Game, Othello, Position, Side, Variant};
use crossflip_engine::{Engine, Level, is_solved_live};
use std::collections::HashSet;

fn main() {
    let (mut engine, mut costs) = (Engine::new(|| 0.0), Vec::new());
    for max in Side::BOTH {
        let (mut waiting, mut seen) = (vec![Othello::start(Variant::Small)], HashSet::new());
        while let Some(position) = waiting.pop() {
            if position.outcome().is_some() || !seen.insert(position.canonical()) {
                continue;
            }
            if position.turn() != max || position.moves().count() == 1 {
                waiting.extend(position.moves().map(|mv| position.play_unchecked(mv)));
                continue;
            }
            let mut nodes = 0;
            engine.clear();
            let mv = engine.choose(&position.into(), Level::Max.into(), 0, 0, &mut |report| {
                nodes = report.nodes
            });
            if is_solved_live(&position) {
                costs.push((nodes, position));
            } else {
                waiting.extend(mv.map(|mv| position.play_unchecked(mv)));
            }
        }
    }
    costs.sort();
    println!("Nodes for a solve, in {} positions", costs.len());
    for (name, rank) in [("median", 50), ("99th percentile", 99), ("most", 100)] {
        let (nodes, position) = costs[(costs.len() - 1) * rank / 100];
        println!("{name}: {nodes} in {}", Position::from(position));
    }
}
