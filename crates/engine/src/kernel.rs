//! The innermost loops, in a version for each instruction set, and the choice among them.
//!
//! The search and the solver are generic over a [`Kernel`], so they are compiled once for each.
//! All kernels give the same results.

use crate::board::{Board, BoardRules, SquareSet, VectorBoard, portable};
use crate::eval::{Network, Node, Scratch};
#[cfg(target_arch = "x86_64")]
use {crate::board, crate::eval, pulp::x86::V3};

/// The processor instructions that the engine searches with. They change only its speed.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct InstructionSet {
    /// Proof that the processor has AVX2, BMI2 and `popcnt`, if they are to be used.
    #[cfg(target_arch = "x86_64")]
    pub(crate) avx2: Option<V3>,
}

impl InstructionSet {
    /// Those that the program was compiled for.
    pub const PORTABLE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        avx2: None,
    };

    /// The fastest that this processor has.
    #[inline]
    pub fn fastest() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: V3::try_new(),
        }
    }

    /// `portable` or `avx2`.
    pub fn name(self) -> &'static str {
        #[cfg(target_arch = "x86_64")]
        if self.avx2.is_some() {
            return "avx2";
        }
        "portable"
    }
}

/// Evaluates `$body` with `$kernel` as the [`Kernel`] of an [`InstructionSet`].
macro_rules! dispatch {
    ($instructions:expr, |$kernel:ident| $body:expr) => {
        match $instructions {
            #[cfg(target_arch = "x86_64")]
            $crate::kernel::InstructionSet { avx2: Some($kernel) } => $body,
            _ => {
                let $kernel = $crate::kernel::Portable;
                $body
            }
        }
    };
}

/// Compiles `$body` with the kernel's instructions. That reaches only code that is inlined into it,
/// so a function that takes a kernel either has such a body or is `#[inline(always)]`. Otherwise
/// it still works, but each vector instruction becomes a call.
macro_rules! vectorized {
    ($kernel:expr, $body:expr) => {
        $kernel.vectorize(
            #[inline(always)]
            move || $body,
        )
    };
}

pub(crate) use {dispatch, vectorized};

pub trait Kernel: Copy {
    type Set: SquareSet;

    /// See [`vectorized!`].
    fn vectorize<T>(self, body: impl FnOnce() -> T) -> T;

    fn set(self, bits: u64) -> Self::Set;

    #[inline(always)]
    fn load(self, board: Board) -> VectorBoard<Self::Set> {
        VectorBoard { mover: self.set(board.mover), opponent: self.set(board.opponent) }
    }

    /// See [`BoardRules::moves`].
    #[inline(always)]
    fn moves(self, rules: BoardRules, board: Board) -> u64 {
        self.load(board).moves() & rules.squares
    }

    /// See [`Board::flips`].
    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        self.load(board).flips(square).bits()
    }

    /// The network's two outputs, unscaled, given both sides' legal `moves`.
    fn outputs(
        self,
        network: &Network,
        node: &Node,
        moves: [u64; 2],
        scratch: &mut Scratch,
    ) -> [i32; 2];

    /// Starts to load `value` into the processor's cache, if there is an instruction for that.
    fn prefetch<T>(self, value: &T);
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    type Set = portable::Set;

    #[inline(always)]
    fn vectorize<T>(self, body: impl FnOnce() -> T) -> T {
        body()
    }

    #[inline(always)]
    fn set(self, bits: u64) -> Self::Set {
        portable::Set::from(bits)
    }

    #[inline(always)]
    fn outputs(
        self,
        network: &Network,
        node: &Node,
        moves: [u64; 2],
        scratch: &mut Scratch,
    ) -> [i32; 2] {
        network.outputs(node, moves, scratch)
    }

    #[inline(always)]
    fn prefetch<T>(self, _: &T) {}
}

#[cfg(target_arch = "x86_64")]
impl Kernel for V3 {
    type Set = board::avx2::Set;

    #[inline(always)]
    fn vectorize<T>(self, body: impl FnOnce() -> T) -> T {
        V3::vectorize(self, body)
    }

    #[inline(always)]
    fn set(self, bits: u64) -> Self::Set {
        board::avx2::Set::new(self, bits)
    }

    #[inline(always)]
    fn outputs(self, network: &Network, node: &Node, moves: [u64; 2], _: &mut Scratch) -> [i32; 2] {
        eval::avx2::outputs(self, network, node, moves)
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        self.sse
            ._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(value).cast());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::squares;
    use crossflip_core::bitboard;

    #[test]
    fn every_kernel_follows_the_rules() {
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..30_000 {
            // From short runs of the opponent's discs to long ones.
            let opponent = (0..=round % 3).fold(0, |discs, _| discs | rng.u64(..));
            let board = Board { mover: rng.u64(..) & !opponent, opponent };
            for instructions in [InstructionSet::PORTABLE, InstructionSet::fastest()] {
                dispatch!(instructions, |kernel| assert_follows_the_rules(kernel, board));
            }
        }
    }

    fn assert_follows_the_rules(kernel: impl Kernel, board: Board) {
        let vectors = kernel.load(board);
        assert_eq!(vectors.moves(), bitboard::legal_moves(board.mover, board.opponent));
        for square in squares(board.empties()) {
            let flips = bitboard::flips(board.mover, board.opponent, 1 << square);
            let (after, expected) =
                (vectors.after(square, vectors.flips(square)), board.after(square, flips));
            assert_eq!(after.plain(), expected, "{board:x?}");
            // This reads the lanes that `plain` does not.
            assert_eq!(after.moves(), expected.moves(), "{board:x?}");
        }
    }
}
