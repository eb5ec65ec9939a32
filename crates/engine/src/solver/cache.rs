//! The solver's own tables. Their results are cheap to redo, so they are small enough to stay in the
//! processor's cache, and a new entry always replaces the old.

use crate::board::Board;
use bytemuck::Zeroable;

#[derive(Clone, Copy, Zeroable)]
pub struct Entry {
    pub board: Board,
    pub lower: i8,
    pub upper: i8,
    pub best: u8,
}

/// Shallow nodes are many, and only their close relatives meet them again. A small table of their
/// own keeps them from pushing out the deeper ones.
#[derive(Zeroable)]
pub struct Cache {
    shallow: [Entry; 1 << 12],
    deep: [Entry; 1 << 14],
}

impl Cache {
    /// Where `board` belongs. The entry may be about another.
    #[inline(always)]
    pub fn slot(&mut self, board: Board, is_deep: bool) -> &mut Entry {
        let hash = (board.mover ^ board.mover >> 32)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .wrapping_add(board.opponent.wrapping_mul(0xbf58_476d_1ce4_e5b9));
        let entries = if is_deep { &mut self.deep[..] } else { &mut self.shallow[..] };
        &mut entries[(hash >> (64 - entries.len().ilog2())) as usize]
    }
}
