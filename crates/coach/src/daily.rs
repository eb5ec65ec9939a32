//! The daily puzzle: a short Othello ending that depends on nothing but the date.
//!
//! It must be the same on every device and in every release, so it uses only the rules and the
//! table of square weights, never the engine. `tests/daily.rs` pins the puzzles.

use crate::Day;
use crossflip_core::weights::square_weight;
use crossflip_core::{Game, GameKind, Move, Position, Side, Variant};
use fastrand::Rng;
use itertools::Itertools;

/// The empty squares, from Monday to Sunday.
const EMPTIES: [u8; 7] = [3, 4, 4, 5, 5, 6, 7];

/// With fewer legal moves than this, guessing does too well.
const LEAST_CHOICES: u8 = 3;

/// A day whose puzzle has been solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolvedDay {
    /// The day of the puzzle, which may have been solved later.
    pub day: Day,
    /// When it was first solved, in milliseconds since 1970.
    pub at: u64,
}

/// The puzzle of `day`. The side to move is behind in discs, and exactly one of its moves wins.
pub fn daily_puzzle(day: Day) -> Position {
    let (mut rng, empties) = (Rng::with_seed(day.number().into()), EMPTIES[day.weekday()]);
    loop {
        if let Some(puzzle) = casual_game(empties, &mut rng).filter(is_comeback) {
            return puzzle;
        }
    }
}

/// Whether `side` wins against any defence. It tries every line, so it is only for short endings.
pub fn can_force_win(side: Side, position: &Position) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner == Some(side);
    }
    let wins = |mv| can_force_win(side, &position.play_unchecked(mv));
    if position.turn() == side { position.moves().any(wins) } else { position.moves().all(wins) }
}

fn is_comeback(position: &Position) -> bool {
    let solver = position.turn();
    let wins = |&mv: &Move| can_force_win(solver, &position.play_unchecked(mv));
    position.legal_squares().size() >= LEAST_CHOICES
        && position.pieces(solver).size() < position.pieces(solver.other()).size()
        && position.moves().filter(wins).exactly_one().is_ok()
}

/// Plays until `empties` squares are left, unless the game ends before that. Each move is the
/// better square of two random ones, which gives boards like those of real games.
fn casual_game(empties: u8, rng: &mut Rng) -> Option<Position> {
    let mut position = GameKind::Othello.start();
    while position.empties().size() > empties {
        let count = position.moves().count() as u32;
        // A `u32`, because `usize` is narrower in wasm and would give other numbers there.
        let mut draw = || position.moves().nth(rng.u32(..count.max(1)) as usize);
        let (one, other) = (draw()?, draw()?);
        let weight = |mv: Move| mv.square().map(|square| square_weight(Variant::Standard, square));
        position = position.play_unchecked(if weight(other) > weight(one) { other } else { one });
    }
    Some(position)
}
