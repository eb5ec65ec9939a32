//! Move generation with AVX2. Each of a vector's four lanes follows one direction.

use super::Board;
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

#[inline(always)]
fn splat(simd: V3, set: u64) -> __m256i {
    simd.avx._mm256_set1_epi64x(set.cast_signed())
}

/// The union of the four lanes.
#[inline(always)]
fn merged(V3 { sse2, .. }: V3, lanes: __m256i) -> u64 {
    let [low, high] = must_cast(lanes);
    let pair = sse2._mm_or_si128(low, high);
    must_cast::<_, [u64; 2]>(sse2._mm_or_si128(pair, sse2._mm_unpackhi_epi64(pair, pair)))[0]
}

/// The mover's legal moves.
#[inline(always)]
pub fn moves(simd: V3, board: Board) -> u64 {
    let avx2 = simd.avx2;
    let mover = splat(simd, board.mover);
    let discs = avx2._mm256_and_si256(splat(simd, board.opponent), RUN_SQUARES);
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
    merged(simd, past_runs) & board.empties()
}

/// The discs turned by a move on the empty `square`. On each ray, the nearest square that is not
/// the opponent's ends the run, which turns if that square is the mover's.
#[inline(always)]
pub fn flips(simd: V3, board: Board, square: u8) -> u64 {
    let avx2 = simd.avx2;
    let (mover, opponent) = (splat(simd, board.mover), splat(simd, board.opponent));
    let [rising, falling] = RAYS[usize::from(square & 63)];

    // Towards higher bits, subtracting one changes every bit up to the nearest stop.
    let stops = avx2._mm256_andnot_si256(opponent, rising);
    let borrowed = avx2._mm256_add_epi64(stops, splat(simd, u64::MAX));
    let anchor = avx2._mm256_andnot_si256(borrowed, avx2._mm256_and_si256(mover, rising));
    let run = avx2._mm256_and_si256(borrowed, avx2._mm256_and_si256(opponent, rising));
    let higher = avx2._mm256_andnot_si256(avx2._mm256_cmpeq_epi64(anchor, splat(simd, 0)), run);

    // Towards lower bits, the nearest stop is the highest, so it decides which set is greater.
    let own = avx2._mm256_and_si256(mover, falling);
    let empty = avx2._mm256_xor_si256(avx2._mm256_andnot_si256(opponent, falling), own);
    let mut beyond = own;
    for distance in [STEP, TWO_STEPS, FOUR_STEPS] {
        beyond = avx2._mm256_or_si256(beyond, avx2._mm256_srlv_epi64(beyond, distance));
    }
    let anchored = avx2._mm256_and_si256(avx2._mm256_cmpgt_epi64(own, empty), falling);
    merged(simd, avx2._mm256_or_si256(higher, avx2._mm256_andnot_si256(beyond, anchored)))
}

static RAYS: [[__m256i; 2]; 64] = must_cast(super::scalar::RAYS);
