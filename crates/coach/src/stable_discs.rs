//! The discs that can never be flipped, for showing on the board.
//!
//! The solver has a quicker test that finds fewer. This one tries every way to fill each edge.

use crossflip_core::{Game as _, Othello, Side, Square, Squares};
use std::collections::BTreeMap;

const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The discs of both sides that no later move can flip. It never includes a disc that can be
/// flipped, but misses those that are safe only because of whose turn it is or what is legal.
pub fn stable_discs(position: &Othello) -> Squares {
    let discs = position.variant().squares() & !position.empties();
    if position.outcome().is_some() {
        return discs;
    }
    let mut stable = stable_on_edges(position);
    loop {
        let is_safe = |&square: &Square| {
            let mut ways = DIRECTIONS.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]);
            !ways.any(|way| can_be_flipped_from(way, square, position, stable))
        };
        let grown = stable | discs.filter(is_safe).collect();
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

fn step(square: Square, (x, y): (i8, i8)) -> Option<Square> {
    Square::new(square.column().checked_add_signed(x)?, square.row().checked_add_signed(y)?)
}

/// A flip needs an empty square on one side, with no stable disc on the way to it, and room for
/// the opponent's disc on the other side.
fn can_be_flipped_from(way: (i8, i8), disc: Square, position: &Othello, stable: Squares) -> bool {
    let is_own_stable =
        |it| stable.contains(it) && position.piece_at(it) == position.piece_at(disc);
    let is_on_board = |it| position.variant().squares().contains(it);
    let ahead = std::iter::successors(step(disc, way), |&square| step(square, way));
    ahead.take_while(|&it| !stable.contains(it)).any(|it| position.empties().contains(it))
        && step(disc, (-way.0, -way.1))
            .is_some_and(|behind| is_on_board(behind) && !is_own_stable(behind))
}

/// A disc on an edge can be flipped only along that edge, so each edge is a puzzle of its own.
fn stable_on_edges(position: &Othello) -> Squares {
    let size = position.variant().kind().size();
    let edges = [(0, 1), (8 * (size - 1), 1), (0, 8), (size - 1, 8)];
    let (mut known, mut stable) = (BTreeMap::new(), 0);
    for (corner, stride) in edges {
        let bits = || (0..size).map(|place| (place, corner + place * stride));
        let on_edge = |side| {
            bits().map(|(place, bit)| ((position.pieces(side).0 >> bit) as u8 & 1) << place).sum()
        };
        let unchanged = never_flipped(Side::BOTH.map(on_edge), size, &mut known);
        stable |= bits().map(|(place, bit)| u64::from(unchanged >> place & 1) << bit).sum::<u64>();
    }
    Squares(stable)
}

/// The discs of an edge that keep their colour, whoever fills its empty squares in whatever order.
fn never_flipped(edge: [u8; 2], size: u8, known: &mut BTreeMap<[u8; 2], u8>) -> u8 {
    if let Some(&unchanged) = known.get(&edge) {
        return unchanged;
    }
    let filled = edge[0] | edge[1];
    let mut unchanged = filled;
    for empty in (0..size).map(|place| 1 << place).filter(|square| filled & square == 0) {
        for [mover, other] in [edge, [edge[1], edge[0]]] {
            let flipped = flips(empty, mover, other);
            unchanged &= !flipped;
            if unchanged != 0 {
                unchanged &=
                    never_flipped([mover | empty | flipped, other & !flipped], size, known);
            }
        }
    }
    known.insert(edge, unchanged);
    unchanged
}

fn flips(played: u8, mover: u8, other: u8) -> u8 {
    let towards = |next: fn(u8) -> u8| {
        let (mut run, mut square) = (0, next(played));
        while square & other != 0 {
            (run, square) = (run | square, next(square));
        }
        if square & mover != 0 { run } else { 0 }
    };
    towards(|square| square << 1) | towards(|square| square >> 1)
}
