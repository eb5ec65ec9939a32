//! The board as the search sees it: two words, with no side to move and no checks.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
pub mod rules;
pub mod scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub mod simd128;
mod vector;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub use scalar as portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use simd128 as portable;

pub use rules::{BoardRules, FixedRules};
pub use vector::{SquareSet, VectorBoard};

use crossflip_core::Othello;

/// The four 4x4 quarters, clockwise from `a1`.
pub const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0xf0f0_f0f0 << 32, 0x0f0f_0f0f << 32];

/// The discs of the side to move and of its opponent. Its methods see the whole 8x8 grid;
/// [`BoardRules`] has those that know the size of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Zeroable)]
pub struct Board {
    /// The discs of the side to move.
    pub mover: u64,
    /// The other discs.
    pub opponent: u64,
}

impl From<&Othello> for Board {
    fn from(position: &Othello) -> Self {
        let ((mover, opponent), shift) =
            (position.bitboards(), position.variant().centring_shift());
        Self { mover: mover << shift, opponent: opponent << shift }
    }
}

impl Board {
    /// The empty squares.
    #[inline(always)]
    pub fn empties(self) -> u64 {
        !(self.mover | self.opponent)
    }

    /// The number of empty squares.
    #[inline(always)]
    pub fn empty_count(self) -> u8 {
        self.empties().count_ones() as u8
    }

    /// The mover's legal moves.
    #[inline(always)]
    pub fn moves(self) -> u64 {
        portable::moves(self)
    }

    /// The discs turned by a move on the empty `square`: none if it is illegal.
    #[inline(always)]
    pub fn flips(self, square: u8) -> u64 {
        portable::flips(self, square)
    }

    #[inline(always)]
    pub(crate) fn after(self, square: u8, flips: u64) -> Self {
        Self { mover: self.opponent ^ flips, opponent: self.mover ^ flips ^ 1 << square }
    }

    #[inline(always)]
    pub(crate) fn passed(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// Two boards with the same mover's discs never share a hash; others do by a 2^-64 chance.
    #[inline(always)]
    pub(crate) fn hash(self) -> u64 {
        let mixed = (self.mover ^ self.mover >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        (mixed ^ self.opponent).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }
}

/// The indices of the squares in `set`, lowest first.
#[inline(always)]
pub fn squares(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let square = set.trailing_zeros() as u8;
            set &= set - 1;
            square
        })
    })
}

/// The squares of `set` in column `a`, a bit for each row.
#[inline(always)]
pub fn column_a(set: u64) -> u8 {
    // The multiplication gathers them into the top byte.
    ((set & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// The squares from `square`, without it, to the edge, in steps of `right` columns and `down` rows.
pub const fn ray(square: usize, right: i32, down: i32) -> u64 {
    let (mut column, mut row) = (square as i32 % 8 + right, square as i32 / 8 + down);
    let mut set = 0;
    while 0 <= column && column < 8 && 0 <= row && row < 8 {
        set |= 1 << (row * 8 + column);
        (column, row) = (column + right, row + down);
    }
    set
}
