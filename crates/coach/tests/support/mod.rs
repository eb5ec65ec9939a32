//! Games and oracles for the coach's tests.
#![allow(dead_code, reason = "each test file uses its own part")]

use crossflip_coach::Effort;
use crossflip_core::minimax::{Minimax, WIN};
use crossflip_core::weights::{OpenLines, WeightsAndMobility};
use crossflip_core::{Game, GameKind, History, Move, Position};
use crossflip_engine::{Engine, Level, basic_levels};
use fastrand::Rng;
use std::collections::HashSet;

/// Little enough to review many games.
pub const QUICK: Effort = Effort { nodes: 20_000, exact_empties: 10 };

/// An engine whose clock must not be read.
pub fn engine() -> Engine {
    Engine::new(|| panic!("the clock was read"))
}

/// A seeded Othello game between two levels.
pub fn game(levels: [Level; 2], seed: u64) -> History {
    let (mut history, mut rng) = (History::new(GameKind::Othello.start()), Rng::with_seed(seed));
    loop {
        let end = history.end();
        let level =
            if history.moves().len() < 6 { Level::Easy } else { levels[end.turn().index()] };
        let Some(mv) = basic_levels::choose(&end, level, &mut rng) else { return history };
        history.play(mv).unwrap();
    }
}

/// Each move of a game with the position that it was played in.
pub fn plies(history: &History) -> impl Iterator<Item = (Position, Move)> {
    history.positions().zip(history.moves().iter().copied())
}

/// Every tic-tac-toe position that can arise when X starts.
pub fn tictactoe_positions() -> HashSet<Position> {
    let (mut seen, mut waiting) = (HashSet::new(), vec![GameKind::TicTacToe.start()]);
    while let Some(position) = waiting.pop() {
        if seen.insert(position) {
            waiting.extend(position.moves().map(|mv| position.play_unchecked(mv)));
        }
    }
    seen
}

/// A line played out, each move checked.
pub fn replay(start: &Position, moves: &[Move]) -> History {
    let mut history = History::new(*start);
    moves.iter().for_each(|&mv| history.play(mv).unwrap());
    history
}

/// The final margin for the side that plays `mv`, by the core's minimax.
pub fn true_margin(position: &Position, mv: Move) -> i32 {
    let value = match position.play(mv).unwrap() {
        Position::Othello(next) | Position::Othello6(next) | Position::Anti(next) => {
            Minimax::new(WeightsAndMobility).search(&next, u8::MAX).value
        }
        Position::Cube(next) => {
            Minimax::new(crossflip_core::cube::weights::LineWeights).search(&next, u8::MAX).value
        }
        Position::TicTacToe(next) => Minimax::new(OpenLines).search(&next, u8::MAX).value,
    };
    -(value % WIN)
}
