//! The weight tables, and the heuristics that minimax builds on them.

use crate::bitboard::with_neighbours;
use crate::minimax::Heuristic;
use crate::{Game, Move, Othello, Side, Square, Squares, TicTacToe, Variant};

/// The top left quarter of Othello's table; the rest mirrors it. A corner can never be turned, and
/// the squares beside it tend to hand it to the opponent.
#[rustfmt::skip]
const QUARTER: [[i32; 4]; 4] = [
    [ 90, -15, 10,  6],
    [-15, -40, -4, -3],
    [ 10,  -4,  2,  1],
    [  6,  -3,  1,  0],
];

/// The same for the 6x6 board. This table and the next are rounded from a linear fit to the engine's
/// training games.
#[rustfmt::skip]
const SMALL_QUARTER: [[i32; 3]; 3] = [
    [ 65,  -6, -3],
    [ -6, -20, -4],
    [ -3,  -4, -4],
];

/// The same for anti-Othello, where every disc is a burden, and a corner one that can never be got
/// rid of.
#[rustfmt::skip]
const ANTI_QUARTER: [[i32; 4]; 4] = [
    [-72,  0, -6, -7],
    [  0, -6, -9, -6],
    [ -6, -9, -4, -4],
    [ -7, -6, -4, -4],
];

/// What one more legal move than the opponent is worth, in the table's units.
pub const MOBILITY_WEIGHT: i32 = 9;

/// What a disc on `square` is worth in Othello.
pub fn square_weight(variant: Variant, square: Square) -> i32 {
    let from_edge = |line: u8| usize::from(line.min(variant.kind().size() - 1 - line));
    let (row, column) = (from_edge(square.row()), from_edge(square.column()));
    match variant {
        Variant::Standard => QUARTER[row][column],
        Variant::Small => SMALL_QUARTER[row][column],
        Variant::Anti => ANTI_QUARTER[row][column],
    }
}

fn move_weight(position: &Othello, mv: Move) -> i32 {
    mv.square().map_or(0, |square| square_weight(position.variant(), square))
}

/// What playing on the empty `cell` is worth to the side to move in tic-tac-toe: the sum of the
/// weights of the lines through it.
pub fn cell_weight(position: &TicTacToe, cell: Square) -> i32 {
    let lines = TicTacToe::LINES.into_iter().filter(|line| line.contains(cell));
    lines
        .map(|line| match marks_on(position, line, position.turn()) {
            (2, 0) => 10_000,
            (0, 2) => 1_000,
            (0, 1) => 10,
            (1, 0) => 5,
            (0, 0) => 3,
            _ => 0,
        })
        .sum()
}

/// How many marks `side` has on `line`, and how many its opponent has.
fn marks_on(position: &TicTacToe, line: Squares, side: Side) -> (u8, u8) {
    let count = |side| (line & position.pieces(side)).size();
    (count(side), count(side.other()))
}

fn weight_lead(position: &Othello, side: Side, counted: Squares) -> i32 {
    let weight = |square| square_weight(position.variant(), square);
    let total = |side| (position.pieces(side) & counted).map(weight).sum::<i32>();
    total(side) - total(side.other())
}

/// Othello: the weights under one's own discs, less those under the opponent's.
#[derive(Clone, Copy, Debug)]
pub struct SquareWeights;

impl Heuristic<Othello> for SquareWeights {
    fn value(&self, position: &Othello, side: Side) -> i32 {
        weight_lead(position, side, Squares(u64::MAX))
    }

    fn order(&self, position: &Othello, moves: &mut [Move]) {
        moves.sort_by_key(|&mv| -move_weight(position, mv));
    }
}

/// Othello: [`SquareWeights`] plus the lead in legal moves. The squares beside a corner stop
/// counting against a side once that corner is taken, except in anti-Othello.
#[derive(Clone, Copy, Debug)]
pub struct WeightsAndMobility;

impl Heuristic<Othello> for WeightsAndMobility {
    fn value(&self, position: &Othello, side: Side) -> i32 {
        let corners = match position.variant() {
            Variant::Standard | Variant::Small => position.variant().corners().0,
            Variant::Anti => 0,
        };
        let harmless = with_neighbours(corners & !position.empties().0) & !corners;
        let moves = |side| i32::from(position.mobility(side).size());
        weight_lead(position, side, !Squares(harmless))
            + MOBILITY_WEIGHT * (moves(side) - moves(side.other()))
    }

    fn order(&self, position: &Othello, moves: &mut [Move]) {
        moves.sort_by_cached_key(|&mv| {
            let replies = i32::from(position.play_unchecked(mv).legal_squares().size());
            MOBILITY_WEIGHT * replies - move_weight(position, mv) / 4
        });
    }
}

/// Tic-tac-toe: the lines that one can still fill, less those that the opponent can.
#[derive(Clone, Copy, Debug)]
pub struct OpenLines;

impl Heuristic<TicTacToe> for OpenLines {
    fn value(&self, position: &TicTacToe, side: Side) -> i32 {
        let marks = TicTacToe::LINES.into_iter().map(|line| marks_on(position, line, side));
        marks.map(|(own, theirs)| i32::from(theirs == 0) - i32::from(own == 0)).sum()
    }

    fn order(&self, position: &TicTacToe, moves: &mut [Move]) {
        moves.sort_by_cached_key(|mv| -mv.square().map_or(0, |cell| cell_weight(position, cell)));
    }
}
