//! Easy, Medium and Hard in every game: rules of thumb, weight tables and the core's minimax.

use crate::games::opponents;
use crate::{Level, MoveValues, ValueScale};
use crossflip_core::minimax::Minimax;
use crossflip_core::weights::{OpenLines, SquareWeights, WeightsAndMobility, cell_weight};
use crossflip_core::{Game, Move, Othello, Position, Square, Squares, TicTacToe};
use fastrand::Rng;

const MEDIUM_DEPTH: u8 = 3;
const HARD_DEPTH: u8 = 6;
const HARD_EXACT_EMPTIES: u8 = 12;

/// The sixteen squares from c3 to f6.
const CENTRE: Squares = Squares(0x0000_3c3c_3c3c_0000);

/// The move of `level`, or `None` if the game is over. Levels above Hard play as Hard.
pub fn choose(position: &Position, level: Level, rng: &mut Rng) -> Option<Move> {
    let moves = if rng.u32(..100) < random_percent(position, level) {
        position.moves().collect()
    } else {
        favourites(position, level)
    };
    one_of(&moves, rng)
}

pub(crate) fn one_of(moves: &[Move], rng: &mut Rng) -> Option<Move> {
    // A `u32`, because a seed must give the same game in wasm, where `usize` is narrower.
    moves.get(rng.u32(..moves.len().max(1) as u32) as usize).copied()
}

/// How often, in percent, `level` plays any legal move instead of one of its [`favourites`].
pub fn random_percent(position: &Position, level: Level) -> u32 {
    if level == Level::Easy { opponents(position.kind()).easy_random_percent } else { 0 }
}

/// The moves that `level` likes best, all equally.
pub fn favourites(position: &Position, level: Level) -> Vec<Move> {
    match (position, level) {
        (Position::TicTacToe(game), Level::Easy) => highest(game, |cell| rule_rank(game, cell)),
        (Position::TicTacToe(game), Level::Medium) => highest(game, |cell| cell_weight(game, cell)),
        (Position::TicTacToe(game), _) => Minimax::new(OpenLines).best_moves(game, 9),
        (Position::Othello(game), Level::Easy) => highest(game, |square| greed(game, square)),
        (Position::Othello(game), _) if is_opening(game) => {
            highest(game, |square| CENTRE.contains(square).into())
        }
        (Position::Othello(game), Level::Medium) => {
            Minimax::new(SquareWeights).best_moves(game, MEDIUM_DEPTH)
        }
        (Position::Othello(game), _) => {
            Minimax::new(WeightsAndMobility).best_moves(game, hard_depth(game))
        }
    }
}

/// The values behind the [`favourites`].
pub(crate) fn move_values(position: &Position, level: Level) -> MoveValues {
    let by_square = |scale, value: &dyn Fn(Square) -> i32| {
        MoveValues::of(scale, position.moves(), |mv| mv.square().map_or(0, value))
    };
    match (position, level) {
        (Position::TicTacToe(game), Level::Easy) => {
            by_square(ValueScale::Rule, &|cell| rule_rank(game, cell))
        }
        (Position::TicTacToe(game), Level::Medium) => {
            by_square(ValueScale::Points, &|cell| cell_weight(game, cell))
        }
        (Position::TicTacToe(game), _) => MoveValues::by_minimax(game, OpenLines, 9),
        (Position::Othello(game), Level::Easy) => {
            by_square(ValueScale::Turned, &|square| greed(game, square))
        }
        (Position::Othello(game), _) if is_opening(game) => {
            by_square(ValueScale::Rule, &|square| CENTRE.contains(square).into())
        }
        (Position::Othello(game), Level::Medium) => {
            MoveValues::by_minimax(game, SquareWeights, MEDIUM_DEPTH)
        }
        (Position::Othello(game), _) => {
            MoveValues::by_minimax(game, WeightsAndMobility, hard_depth(game))
        }
    }
}

fn hard_depth(position: &Othello) -> u8 {
    if position.empties().size() <= HARD_EXACT_EMPTIES { u8::MAX } else { HARD_DEPTH }
}

/// For the first four moves any central square will do. Minimax alone would play one game for ever.
fn is_opening(position: &Othello) -> bool {
    let discs = !position.empties();
    discs.size() < 8 && discs & CENTRE == discs
}

fn highest(position: &impl Game, score: impl Fn(Square) -> i32) -> Vec<Move> {
    let top = position.legal_squares().map(&score).max();
    position.moves().filter(|mv| mv.square().map(&score) == top).collect()
}

/// The rule list: win, block, centre, corner, side.
fn rule_rank(position: &TicTacToe, cell: Square) -> i32 {
    let (centre, corners) = (Squares(0x00_02_00), Squares(0x05_00_05));
    let (wins, blocks) =
        (position.threats(position.turn()), position.threats(position.turn().other()));
    let rules_missed =
        [wins, blocks, centre, corners].into_iter().take_while(|rule| !rule.contains(cell));
    -(rules_missed.count() as i32)
}

/// A beginner turns as many discs as possible. Knowing about corners too would be far stronger.
fn greed(position: &Othello, square: Square) -> i32 {
    position.flips(square).size().into()
}
