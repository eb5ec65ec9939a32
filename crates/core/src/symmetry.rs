//! The eight ways to turn and mirror an 8x8 board.

use crate::{Square, Squares};

/// A rotation or reflection of the Othello board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, the identity first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// Where the squares of a bitboard go.
    pub fn apply(self, mut set: u64) -> u64 {
        if self.0 & 1 != 0 {
            set = set.reverse_bits().swap_bytes();
        }
        if self.0 & 2 != 0 {
            set = set.swap_bytes();
        }
        if self.0 & 4 != 0 { transpose(set) } else { set }
    }

    /// Where one square goes.
    pub fn square(self, square: Square) -> Square {
        Squares(self.apply(square.bit())).next().unwrap_or(square)
    }
}

/// Swaps rows and columns by exchanging ever smaller blocks across the a1-h8 diagonal.
fn transpose(mut set: u64) -> u64 {
    for (distance, upper_blocks) in
        [(28, 0x0000_0000_f0f0_f0f0), (14, 0x0000_cccc_0000_cccc), (7, 0x00aa_00aa_00aa_00aa)]
    {
        let differing = (set ^ set >> distance) & upper_blocks;
        set ^= differing | differing << distance;
    }
    set
}
