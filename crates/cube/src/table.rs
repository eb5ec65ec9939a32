//! A transposition table: what a search has learned about positions that it may reach again.

use crate::board::Board;
use crossflip_core::Squares;

const INDEX_BITS: u32 = 15;

/// Holds whole positions rather than their hashes, so that a collision cannot spoil a proof.
pub struct Table<T>(Vec<([Squares; 2], T)>);

impl<T: Copy + Default> Table<T> {
    /// The default `T` must claim nothing, because it is found for the empty cube.
    pub fn new() -> Self {
        Self(vec![Default::default(); 1 << INDEX_BITS])
    }

    pub fn get(&self, board: &Board) -> T {
        let (marks, entry) = self.0[index(board)];
        if marks == board.marks { entry } else { T::default() }
    }

    pub fn set(&mut self, board: &Board, entry: T) {
        self.0[index(board)] = (board.marks, entry);
    }
}

fn index(board: &Board) -> usize {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(mix(board.marks[0].0) ^ board.marks[1].0) >> (64 - INDEX_BITS)) as usize
}
