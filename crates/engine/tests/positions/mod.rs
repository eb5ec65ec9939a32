//! Seeded positions, and plain minimax as the oracle.
#![allow(dead_code, reason = "each test file uses its own part")]

use crossflip_core::minimax::Minimax;
use crossflip_core::weights::SquareWeights;
use crossflip_core::{Game, Move, Othello, Side, Squares};
use crossflip_engine::{Engine, Limits};
use fastrand::Rng;
use std::cell::Cell;

thread_local!(static CLOCK: Cell<f64> = const { Cell::new(0.0) });

/// A clock that gains a millisecond whenever it is read.
pub fn ticking() -> f64 {
    CLOCK.replace(CLOCK.get() + 1.0)
}

pub fn engine() -> Engine {
    Engine::new(|| 0.0)
}

pub fn after(transcript: &str) -> Othello {
    let moves = transcript.as_bytes().chunks(2).map(|square| str::from_utf8(square).unwrap());
    moves.fold(Othello::START, |now, square| now.play(square.parse().unwrap()).unwrap())
}

/// Every position of a game of random moves, the finished one last.
pub fn random_game(seed: u64) -> Vec<Othello> {
    let mut rng = Rng::with_seed(seed);
    let next = |position: &Othello| {
        rng.choice(position.moves().collect::<Vec<_>>()).map(|mv| position.play_unchecked(mv))
    };
    std::iter::successors(Some(Othello::START), next).collect()
}

/// Unfinished positions of random games with this many empty squares.
pub fn with_empties(count: u8) -> impl Iterator<Item = Othello> {
    let wanted = move |position: &Othello| {
        position.empties().size() == count && position.outcome().is_none()
    };
    (u64::from(count) << 32..).filter_map(move |seed| random_game(seed).into_iter().find(wanted))
}

/// Positions as games have them, with this many empty squares: after eight random moves, a shallow
/// search plays both sides.
pub fn self_played(empty_count: u8) -> impl Iterator<Item = Othello> {
    let mut engine = engine();
    with_empties(52).filter_map(move |mut position| {
        loop {
            let report = engine.search(&position, Limits::depth(3), &mut |_| {});
            let best = report.lines.first()?.moves[0];
            if position.empties().size() == empty_count {
                return Some(position);
            }
            position = position.play_unchecked(best);
        }
    })
}

/// A board that need not be reachable, with any share of the discs for Black.
pub fn arbitrary(empty_count: usize, seed: u64) -> Othello {
    let mut rng = Rng::with_seed(seed);
    let mut squares: Vec<_> = Squares(u64::MAX).collect();
    rng.shuffle(&mut squares);
    let (black, white) = squares[empty_count..].split_at(rng.usize(..=64 - empty_count));
    Othello::new(black.iter().copied().collect(), white.iter().copied().collect(), Side::First)
        .unwrap()
}

/// The mover's margin after `moves`, which must be legal and finish the game.
pub fn margin_after(position: &Othello, moves: &[Move]) -> i32 {
    let end = moves.iter().fold(*position, |now, &mv| now.play(mv).expect("a legal line"));
    end.outcome().expect("a line to the end of the game").margin_for(position.turn())
}

/// The mover's margin with best play, by the core's minimax.
pub fn true_margin(position: &Othello) -> i32 {
    let value = Minimax::new(SquareWeights).search(position, u8::MAX).value;
    value - value.signum() * crossflip_core::minimax::WIN
}
