//! Move generation with AVX2. Each of a vector's four lanes follows one direction.

use super::SquareSet;
use bytemuck::must_cast;
use pulp::x86::V3;
use std::arch::x86_64::__m256i;

const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
/// The bits between neighbouring squares, in each direction.
const STEP: __m256i = must_cast([1u64, 7, 8, 9]);
const TWO_STEPS: __m256i = must_cast([2u64, 14, 16, 18]);
const FOUR_STEPS: __m256i = must_cast([4u64, 28, 32, 36]);
/// The squares that a run may cover without wrapping into the next row.
const RUN_SQUARES: __m256i = must_cast([INNER_COLUMNS, INNER_COLUMNS, u64::MAX, INNER_COLUMNS]);
const ALL: __m256i = must_cast([u64::MAX; 4]);
const NONE: __m256i = must_cast([0u64; 4]);

static RAYS: [[__m256i; 2]; 64] = must_cast(super::scalar::RAYS);

/// The same squares in every lane.
#[derive(Clone, Copy)]
pub struct Set {
    simd: V3,
    lanes: __m256i,
}

impl Set {
    #[inline(always)]
    pub fn new(simd: V3, bits: u64) -> Self {
        Self { simd, lanes: simd.avx._mm256_set1_epi64x(bits.cast_signed()) }
    }

    /// The union of four different lanes.
    #[inline(always)]
    fn union(simd: V3, lanes: __m256i) -> Self {
        let avx2 = simd.avx2;
        let pairs = avx2._mm256_or_si256(lanes, avx2._mm256_shuffle_epi32::<0b01_00_11_10>(lanes));
        let swapped = avx2._mm256_permute2x128_si256::<1>(pairs, pairs);
        Self { simd, lanes: avx2._mm256_or_si256(pairs, swapped) }
    }
}

impl SquareSet for Set {
    #[inline(always)]
    fn bits(self) -> u64 {
        must_cast::<_, [u64; 4]>(self.lanes)[0]
    }

    #[inline(always)]
    fn toggled(self, other: Self) -> Self {
        Self { lanes: self.simd.avx2._mm256_xor_si256(self.lanes, other.lanes), ..self }
    }

    #[inline(always)]
    fn with(self, square: u8) -> Self {
        self.toggled(Self::new(self.simd, 1 << square))
    }

    #[inline(always)]
    fn moves(Self { simd, lanes: mover }: Self, Self { lanes: opponent, .. }: Self) -> u64 {
        let avx2 = simd.avx2;
        let discs = avx2._mm256_and_si256(opponent, RUN_SQUARES);
        let rising_pairs = avx2._mm256_and_si256(discs, avx2._mm256_sllv_epi64(discs, STEP));
        let falling_pairs = avx2._mm256_srlv_epi64(rising_pairs, STEP);

        let mut rising = avx2._mm256_and_si256(discs, avx2._mm256_sllv_epi64(mover, STEP));
        let mut falling = avx2._mm256_and_si256(discs, avx2._mm256_srlv_epi64(mover, STEP));
        let pairs = (rising_pairs, falling_pairs, TWO_STEPS);
        for (above, below, distance) in [(discs, discs, STEP), pairs, pairs] {
            let higher = avx2._mm256_and_si256(above, avx2._mm256_sllv_epi64(rising, distance));
            let lower = avx2._mm256_and_si256(below, avx2._mm256_srlv_epi64(falling, distance));
            rising = avx2._mm256_or_si256(rising, higher);
            falling = avx2._mm256_or_si256(falling, lower);
        }
        let past_runs = avx2._mm256_or_si256(
            avx2._mm256_sllv_epi64(rising, STEP),
            avx2._mm256_srlv_epi64(falling, STEP),
        );
        let taken = avx2._mm256_or_si256(mover, opponent);
        Self::union(simd, avx2._mm256_andnot_si256(taken, past_runs)).bits()
    }

    /// On each ray, the nearest square that is not the opponent's ends the run, which turns if that
    /// square is the mover's.
    #[inline(always)]
    fn flips(
        Self { simd, lanes: mover }: Self,
        Self { lanes: opponent, .. }: Self,
        square: u8,
    ) -> Self {
        let (avx2, [rising, falling]) = (simd.avx2, RAYS[usize::from(square & 63)]);

        // Towards higher bits, subtracting one changes every bit up to the nearest stop.
        let stops = avx2._mm256_andnot_si256(opponent, rising);
        let borrowed = avx2._mm256_add_epi64(stops, ALL);
        let anchor = avx2._mm256_andnot_si256(borrowed, avx2._mm256_and_si256(mover, rising));
        let run = avx2._mm256_and_si256(borrowed, avx2._mm256_and_si256(opponent, rising));
        let higher = avx2._mm256_andnot_si256(avx2._mm256_cmpeq_epi64(anchor, NONE), run);

        // Towards lower bits, the nearest stop is the highest, so it decides which set is greater.
        let own = avx2._mm256_and_si256(mover, falling);
        let empty = avx2._mm256_xor_si256(avx2._mm256_andnot_si256(opponent, falling), own);
        let mut beyond = own;
        for distance in [STEP, TWO_STEPS, FOUR_STEPS] {
            beyond = avx2._mm256_or_si256(beyond, avx2._mm256_srlv_epi64(beyond, distance));
        }
        let anchored = avx2._mm256_and_si256(avx2._mm256_cmpgt_epi64(own, empty), falling);
        Self::union(simd, avx2._mm256_or_si256(higher, avx2._mm256_andnot_si256(beyond, anchored)))
    }
}
