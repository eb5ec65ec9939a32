//! The innermost loops, in a version for each instruction set, and the choice among them.
//!
//! The search and the solver are generic over a [`Kernel`], so they are compiled once for each.
//! All kernels give the same results.

use crate::board::Board;
use crate::eval::{Network, Node, Scratch};
#[cfg(target_arch = "x86_64")]
use {crate::board, crate::eval, pulp::x86::V3};

/// The processor instructions that the engine searches with. They change only its speed.
#[derive(Clone, Copy, Debug)]
pub enum InstructionSet {
    /// Those that the program was compiled for.
    Portable,
    /// AVX2, with BMI2 and `popcnt`. The value proves that the processor has them.
    #[cfg(target_arch = "x86_64")]
    Avx2(V3),
}

impl InstructionSet {
    /// The fastest that this processor has.
    #[inline]
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = V3::try_new() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// `portable` or `avx2`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
        }
    }
}

/// Evaluates `$body` with `$kernel` as the [`Kernel`] of an [`InstructionSet`].
macro_rules! dispatch {
    ($instructions:expr, |$kernel:ident| $body:expr) => {
        match $instructions {
            $crate::kernel::InstructionSet::Portable => {
                let $kernel = $crate::kernel::Portable;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            $crate::kernel::InstructionSet::Avx2($kernel) => $body,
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
    /// See [`vectorized!`].
    fn vectorize<T>(self, body: impl FnOnce() -> T) -> T;

    /// The mover's legal moves.
    fn moves(self, board: Board) -> u64;

    /// The discs turned by a move on the empty `square`: none if it is illegal.
    fn flips(self, board: Board, square: u8) -> u64;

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
    #[inline(always)]
    fn vectorize<T>(self, body: impl FnOnce() -> T) -> T {
        body()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        board.moves()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        board.flips(square)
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
    #[inline(always)]
    fn vectorize<T>(self, body: impl FnOnce() -> T) -> T {
        V3::vectorize(self, body)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        board::avx2::moves(self, board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        board::avx2::flips(self, board, square)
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
