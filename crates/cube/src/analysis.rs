//! Max's move, and the values and lines that hints, analysis and reviews show.

use crate::board::Board;
use crate::limits::Limits;
use crate::search::{Found, search};
use crossflip_core::{Cube, Game, Move, Square};
use fastrand::Rng;

/// The lead in the evaluation's points that an estimate shows as 50.
const CLEAR_LEAD: i32 = 80;

/// A move, the best play after it, and where that leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The move itself first. Unless the value is an estimate, they run to the end of the game.
    pub moves: Vec<Move>,
    /// The value for the side that plays the first move.
    pub value: Value,
    /// The deepest search that was finished, counted as in [`Limits::depth`].
    pub depth: u8,
}

/// A proved result with the number of plies in its line, or a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A win against any defence. There may be a quicker one that needs a deeper search.
    Win(u8),
    /// A loss against best play.
    Loss(u8),
    /// A draw with best play by both.
    Draw(u8),
    /// From -99 for a position that looks lost to 99 for one that looks won.
    Estimate(i32),
}

/// Max's move, or `None` if the game is over. `seed` chooses among moves that look equal.
pub fn best_move(position: &Cube, limits: Limits, seed: u64) -> Option<Move> {
    let board = Board::new(position)?;
    let must_reply = board.threats.iter().any(|cells| !cells.is_empty());
    let limits = if must_reply { Limits::depth(1) } else { limits };
    let (mut cells, mut rng) = (Vec::from_iter(position.empties()), Rng::with_seed(seed));
    // `Rng::shuffle` would give another order in wasm, where `usize` is narrower.
    for last in 1..cells.len() {
        cells.swap(last, rng.u32(..=last as u32) as usize);
    }
    line_of(position, search(&board, 1, limits, cells)).moves.first().copied()
}

/// The best move's line, or `None` if the game is over.
pub fn best_line(position: &Cube, limits: Limits) -> Option<Line> {
    let found = search(&Board::new(position)?, 1, limits, position.empties().collect());
    Some(line_of(position, found))
}

/// The line of `mv`, or `None` if it is not legal. The move counts towards the depth.
pub fn value_of(position: &Cube, mv: Move, limits: Limits) -> Option<Line> {
    let (next, cell) = (position.play(mv).ok()?, mv.square()?);
    let Some(board) = Board::new(&next) else {
        let value = if next.outcome()?.winner.is_some() { Value::Win(1) } else { Value::Draw(1) };
        return Some(Line { moves: vec![mv], value, depth: 1 });
    };
    let limits = Limits { depth: limits.depth.map(|depth| depth.saturating_sub(1)), ..limits };
    let mut reply = search(&board, 0, limits, next.empties().collect());
    reply.cells.insert(0, cell);
    Some(line_of(position, Found { score: -reply.score, depth: reply.depth + 1, ..reply }))
}

fn line_of(position: &Cube, found: Found) -> Line {
    let Found { score, mut cells, depth, proved } = found;
    if proved && score == 0 {
        // The search stops once no line can be filled, and then any order will do.
        let rest: Vec<Square> = position.empties().filter(|cell| !cells.contains(cell)).collect();
        cells.extend(rest);
    }
    let plies = cells.len() as u8;
    let value = match score {
        _ if !proved => Value::Estimate(100 * score / (score.abs() + CLEAR_LEAD)),
        1.. => Value::Win(plies),
        0 => Value::Draw(plies),
        ..0 => Value::Loss(plies),
    };
    Line { moves: cells.into_iter().map(Move::Place).collect(), value, depth }
}
