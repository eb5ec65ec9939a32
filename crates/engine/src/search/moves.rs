//! A node's moves, handed out best first.

use crate::board::{Board, BoardRules};
use crate::eval::Prediction;
use bytemuck::Zeroable;

/// No position of a game has more than 33 moves, but a set-up board may.
const CAPACITY: usize = 64;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: u8,
    pub flips: u64,
    /// The opponent's legal moves afterwards.
    pub replies: u64,
}

#[derive(Zeroable)]
pub struct MoveList {
    /// The flips and the replies, by square.
    details: [[u64; 2]; CAPACITY],
    /// A move's merit above its square, so that the greatest key names the best move.
    keys: [i32; CAPACITY],
    len: usize,
    /// By square, the evaluation of the position after a move, if that was used to rank it.
    pub predictions: [Prediction; CAPACITY],
}

/// A list for each number of empty squares, which a line of play meets only once. Making one at
/// every node would cost more than the rest of the node.
#[derive(Zeroable)]
pub struct MoveLists([MoveList; 65]);

impl MoveLists {
    #[inline(always)]
    pub fn of(&mut self, board: Board) -> &mut MoveList {
        &mut self.0[usize::from(board.empty_count())]
    }
}

impl MoveList {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn push(&mut self, square: u8, flips: u64, replies: u64, merit: i32) {
        self.details[usize::from(square) % CAPACITY] = [flips, replies];
        self.keys[self.len % CAPACITY] = merit << 6 | i32::from(square);
        self.len += 1;
    }

    /// Removes the move of greatest merit. Most nodes need only one, so nothing is sorted ahead.
    #[inline(always)]
    pub fn take_best(&mut self) -> Option<Candidate> {
        self.len = self.len.checked_sub(1)?;
        let mut best = self.keys[self.len % CAPACITY];
        for key in &mut self.keys[..self.len] {
            (best, *key) = (best.max(*key), best.min(*key));
        }
        let square = (best & 63) as u8;
        let [flips, replies] = self.details[usize::from(square)];
        Some(Candidate { square, flips, replies })
    }
}

/// The number of `moves`, with corners counted twice where they are wanted.
#[inline(always)]
pub fn weighted_mobility(rules: BoardRules, moves: u64) -> i32 {
    (moves.count_ones() + (moves & rules.wanted_corners).count_ones()) as i32
}
