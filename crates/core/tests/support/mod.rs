//! Seeded positions for the property tests.
#![allow(dead_code, reason = "each test file uses its own part")]

use crossflip_core::{Game, GameKind, History, Move, Othello, Side, Squares, TicTacToe};
use fastrand::Rng;
use std::collections::HashSet;

/// A game of random moves, played to the end.
pub fn random_game(kind: GameKind, rng: &mut Rng) -> History {
    let mut history = History::new(kind.start());
    while let Some(mv) = rng.choice(history.end().moves().collect::<Vec<Move>>()) {
        history.play(mv).unwrap();
    }
    history
}

/// Every position of `games` random Othello games.
pub fn played_positions(games: u64) -> Vec<Othello> {
    let game = |seed| random_game(GameKind::Othello, &mut Rng::with_seed(seed));
    let games: Vec<History> = (0..games).map(game).collect();
    games.iter().flat_map(History::positions).map(|position| position.othello().unwrap()).collect()
}

/// Boards that need not be reachable: from empty to full, and from one colour to the other.
pub fn arbitrary_positions(count: u64) -> impl Iterator<Item = Othello> {
    (0..count).map(Rng::with_seed).map(|mut rng| {
        let (filled_percent, black_percent) = (rng.u32(..=100), rng.u32(..=100));
        let mut share_of = |squares: Squares, percent| -> Squares {
            squares.filter(|_| rng.u32(..100) < percent).collect()
        };
        let filled = share_of(Squares(u64::MAX), filled_percent);
        let black = share_of(filled, black_percent);
        Othello::new(black, filled & !black, Side::BOTH[usize::from(rng.bool())]).unwrap()
    })
}

/// Every tic-tac-toe position that can arise when `first` starts.
pub fn tictactoe_positions(first: Side) -> HashSet<TicTacToe> {
    let (mut seen, mut waiting) = (HashSet::new(), vec![TicTacToe::start(first)]);
    while let Some(position) = waiting.pop() {
        if seen.insert(position) {
            waiting.extend(position.moves().map(|mv| position.play_unchecked(mv)));
        }
    }
    seen
}

/// The game that a transcript such as `f5d6` spells.
pub fn replay(kind: GameKind, transcript: &str) -> History {
    let mut history = History::new(kind.start());
    for square in kind.rules().notation.read_transcript(transcript).unwrap() {
        history.place(square).unwrap();
    }
    history
}
