//! Easy, Medium and Hard in every game: rules of thumb, weight tables and the core's minimax.

use crate::board::BoardRules;
use crate::games::opponents;
use crate::{Level, MoveValues, ValueScale};
use crossflip_core::minimax::Minimax;
use crossflip_core::weights::{OpenLines, SquareWeights, WeightsAndMobility, cell_weight};
use crossflip_core::{Game, Move, Othello, Position, Side, Square, Squares, TicTacToe, Variant};
use crossflip_cube::levels as cube_levels;
use fastrand::Rng;

/// The sixteen squares in the middle of the 8x8 grid.
const CENTRE: u64 = 0x0000_3c3c_3c3c_0000;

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
    match position {
        Position::TicTacToe(game) => match level {
            Level::Easy => highest(game, |cell| rule_rank(game, cell)),
            Level::Medium => highest(game, |cell| cell_weight(game, cell)),
            _ => Minimax::new(OpenLines).best_moves(game, 9),
        },
        Position::Cube(game) => cube_levels::favourites(game, in_cube(level)),
        Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => match level {
            Level::Easy => highest(game, |square| greed(game, square)),
            _ if is_opening(game) => highest(game, |square| centre(game).contains(square).into()),
            _ => match search_of(game, level) {
                (depth, false) => Minimax::new(SquareWeights).best_moves(game, depth),
                (depth, true) => Minimax::new(WeightsAndMobility).best_moves(game, depth),
            },
        },
    }
}

/// The values behind the [`favourites`].
pub(crate) fn move_values(position: &Position, level: Level) -> MoveValues {
    let by_square = |scale, value: &dyn Fn(Square) -> i32| {
        MoveValues::of(scale, position.moves(), |mv| mv.square().map_or(0, value))
    };
    match position {
        Position::TicTacToe(game) => match level {
            Level::Easy => by_square(ValueScale::Rule, &|cell| rule_rank(game, cell)),
            Level::Medium => by_square(ValueScale::Points, &|cell| cell_weight(game, cell)),
            _ => MoveValues::by_minimax(game, OpenLines, 9),
        },
        Position::Cube(game) => MoveValues {
            scale: ValueScale::Points,
            values: cube_levels::move_values(game, in_cube(level)),
        },
        Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => match level {
            Level::Easy => by_square(ValueScale::Turned, &|square| greed(game, square)),
            _ if is_opening(game) => {
                by_square(ValueScale::Rule, &|square| centre(game).contains(square).into())
            }
            _ => match search_of(game, level) {
                (depth, false) => MoveValues::by_minimax(game, SquareWeights, depth),
                (depth, true) => MoveValues::by_minimax(game, WeightsAndMobility, depth),
            },
        },
    }
}

fn in_cube(level: Level) -> cube_levels::Level {
    match level {
        Level::Easy => cube_levels::Level::Easy,
        Level::Medium => cube_levels::Level::Medium,
        Level::Hard | Level::Expert | Level::Max => cube_levels::Level::Hard,
    }
}

/// How Medium and Hard search a variant of Othello. A move of depth and an exact ending are worth
/// more in the variants, where Hard must do with less if Medium is to have a chance.
pub(crate) struct Searches {
    pub medium_depth: u8,
    /// Whether Medium counts legal moves, as Hard does.
    pub medium_counts_moves: bool,
    hard_depth: u8,
    /// With this many empty squares, Hard looks to the end.
    hard_exact_empties: u8,
}

pub(crate) fn searches(position: &Othello) -> Searches {
    let (medium_depth, medium_counts_moves, hard_depth, hard_exact_empties) =
        match position.variant() {
            Variant::Standard => (3, false, 6, 12),
            Variant::Small => (3, false, 4, 7),
            Variant::Anti => (2, true, 4, 8),
        };
    Searches { medium_depth, medium_counts_moves, hard_depth, hard_exact_empties }
}

/// How far Medium or Hard looks, and whether it counts legal moves.
fn search_of(position: &Othello, level: Level) -> (u8, bool) {
    let searches = searches(position);
    match level {
        Level::Medium => (searches.medium_depth, searches.medium_counts_moves),
        _ if position.empties().size() <= searches.hard_exact_empties => (u8::MAX, true),
        _ => (searches.hard_depth, true),
    }
}

fn centre(position: &Othello) -> Squares {
    Squares(CENTRE >> position.variant().centring_shift())
}

/// For the first four moves any central square will do. Minimax alone would play one game for ever.
fn is_opening(position: &Othello) -> bool {
    let discs = position.pieces(Side::First) | position.pieces(Side::Second);
    discs.size() < 8 && discs & centre(position) == discs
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

/// A beginner turns as many discs as possible, or in anti-Othello as few. Knowing about corners too would be far stronger.
fn greed(position: &Othello, square: Square) -> i32 {
    BoardRules::of(position.variant()).margin_of(position.flips(square).size().into())
}
