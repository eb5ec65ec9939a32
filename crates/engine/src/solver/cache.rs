//! The solver's own table. Its results are cheap to redo, so it is small enough to stay in the
//! processor's cache, and a new entry always replaces the old.

use crate::board::Board;
use bytemuck::Zeroable;

const INDEX_BITS: u32 = 14;

#[derive(Clone, Copy, Zeroable)]
pub struct Entry {
    pub hash: u64,
    pub lower: i8,
    pub upper: i8,
    pub best: u8,
}

#[derive(Zeroable)]
pub struct Cache([Entry; 1 << INDEX_BITS]);

impl Cache {
    /// Where `board` belongs, and its hash, which the entry holds if it is about `board`.
    #[inline(always)]
    pub fn slot(&mut self, board: Board) -> (&mut Entry, u64) {
        let hash = board.hash();
        (&mut self.0[(hash >> (64 - INDEX_BITS)) as usize], hash)
    }
}
