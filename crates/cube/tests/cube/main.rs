//! The cube's players and proofs, checked with the core's rules and its plain minimax.

mod analysis;
mod forced_wins;
mod levels;

use crossflip_core::cube::weights::LineWeights;
use crossflip_core::minimax::Minimax;
use crossflip_core::{Cube, Game, Move, Side, Squares};
use fastrand::Rng;

/// The position after `moves`, which must all be legal.
fn after(position: &Cube, moves: &[Move]) -> Cube {
    moves.iter().fold(*position, |position, &mv| position.play(mv).unwrap())
}

/// A random unfinished position with `empties` empty cells, in which a side may have threats.
fn random_position(empties: u8, rng: &mut Rng) -> Cube {
    let mut position = Cube::start(Side::BOTH[rng.usize(..2)]);
    while position.empties().size() > empties {
        let (wins, blocks) =
            (position.threats(position.turn()), position.threats(position.turn().other()));
        let choices: [Squares; 2] = [blocks & !wins, position.empties() & !wins];
        position = match choices.into_iter().find_map(|cells| rng.choice(Vec::from_iter(cells))) {
            Some(cell) => position.play_unchecked(Move::Place(cell)),
            None => Cube::start(position.turn()),
        };
    }
    position
}

/// The value for the side to move by the core's minimax, `depth` moves ahead.
fn minimax(position: &Cube, depth: u8) -> i32 {
    Minimax::new(LineWeights).search(position, depth).value
}
