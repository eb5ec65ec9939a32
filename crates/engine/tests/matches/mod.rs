//! Measures of the opponents, shared by their tests and by the `levels` example.
#![allow(dead_code, reason = "each user takes its own part")]

use crossflip_core::{Game, GameKind, Move, Position, Side, TicTacToe};
use crossflip_engine::{Level, basic_levels};
use fastrand::Rng;
use std::collections::HashMap;

/// The length of a match.
pub const GAMES: u64 = 200;

/// Each level with the one below it. `None` is a beginner.
pub const RUNGS: [(Level, Option<Level>); 3] =
    [(Level::Easy, None), (Level::Medium, Some(Level::Easy)), (Level::Hard, Some(Level::Medium))];

/// Random moves at the start, without which two searchers would repeat a few games.
const OPENING_PLIES: usize = 4;

/// The wins, draws and losses of `choose` in a seeded match against a level, or else a beginner.
pub fn play_match(
    kind: GameKind,
    rival: Option<Level>,
    mut choose: impl FnMut(&Position, &mut Rng) -> Option<Move>,
) -> [u32; 3] {
    play_games(kind, GAMES, |is_rival, position, rng| match rival {
        _ if !is_rival => choose(position, rng),
        Some(rival) => basic_levels::choose(position, rival, rng),
        None => beginners_move(position, rng),
    })
}

/// The same for any two players: `choose` is told whether it is the rival's turn. Each opening is
/// played with both colours.
pub fn play_games(
    kind: GameKind,
    games: u64,
    mut choose: impl FnMut(bool, &Position, &mut Rng) -> Option<Move>,
) -> [u32; 3] {
    let mut results = [0; 3];
    for (game, side) in (0..games).zip(Side::BOTH.into_iter().cycle()) {
        let (mut position, mut rng) = (kind.start(), Rng::with_seed(game / 2));
        for ply in 0.. {
            let chosen = match ply {
                ..OPENING_PLIES => random_move(&position, &mut rng),
                _ => choose(position.turn() != side, &position, &mut rng),
            };
            let Some(mv) = chosen else { break };
            position = position.play(mv).expect("levels play legal moves");
        }
        let winner = position.outcome().expect("levels move until the end").winner;
        results[winner.map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
    }
    results
}

/// The share of the points in percent, a draw counting half.
pub fn percent([wins, draws, losses]: [u32; 3]) -> f64 {
    f64::from(100 * wins + 50 * draws) / f64::from(wins + draws + losses)
}

pub fn random_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    position.moves().nth(rng.u32(..position.moves().count().max(1) as u32) as usize)
}

/// Fills a line or blocks one, in a game that has lines, and otherwise plays at random.
fn beginners_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    let urgent = [position.turn(), position.turn().other()].map(|side| position.threats(side));
    let cell = urgent.into_iter().flatten().next().filter(|_| position.outcome().is_none());
    cell.map(Move::Place).or_else(|| random_move(position, rng))
}

/// The exact chance that X beats `level` at tic-tac-toe by moving first, winning or blocking where
/// it can, and otherwise playing at random.
pub fn casual_win_chance(level: Level) -> f64 {
    win_chance(TicTacToe::start(Side::First), level, &mut HashMap::new())
}

fn win_chance(position: TicTacToe, level: Level, known: &mut HashMap<TicTacToe, f64>) -> f64 {
    if let Some(outcome) = position.outcome() {
        return f64::from(outcome.winner == Some(Side::First));
    }
    if let Some(&chance) = known.get(&position) {
        return chance;
    }
    let mut mean = |moves: Vec<Move>| {
        let chances = moves.iter().map(|&mv| win_chance(position.play_unchecked(mv), level, known));
        chances.sum::<f64>() / moves.len() as f64
    };
    let chance = if position.turn() == Side::First {
        let urgent = Side::BOTH.map(|side| position.threats(side));
        let cells = urgent.into_iter().find(|cells| !cells.is_empty());
        mean(cells.unwrap_or(position.empties()).map(Move::Place).collect())
    } else {
        let random = f64::from(basic_levels::random_percent(&position.into(), level)) / 100.0;
        random * mean(position.moves().collect())
            + (1.0 - random) * mean(basic_levels::favourites(&position.into(), level))
    };
    known.insert(position, chance);
    chance
}
