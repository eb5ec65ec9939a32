//! The network's arithmetic with AVX2. A row is two vectors, so all the sums stay in registers.

use super::layout::{self, FRACTION_BITS, LANES, MAX_ACTIVATION, Stage};
use super::patterns::{DISC_SHAPES, TABLE_STARTS};
use super::row::Row;
use super::{Network, Node};
use bytemuck::must_cast;
use pulp::x86::V3;
use std::arch::x86_64::__m256i;

type Halves = [__m256i; 2];

const ZERO: __m256i = must_cast([0i16; 16]);

/// Equal to [`Network::outputs`].
#[inline(always)]
pub fn outputs(simd: V3, network: &Network, node: &Node, moves: [u64; 2]) -> [i32; 2] {
    let stage = Stage::of(node.board.empty_count());
    let [plain, squared] = add_up_corners(simd, network, node, moves, &stage);
    let hidden = hidden_layer(simd, network, [plain, squared], &network.rows[stage.hidden_bias]);
    let (avx2, mut outputs) = (simd.avx2, [ZERO; 2]);
    for (sum, first) in outputs.iter_mut().zip([stage.output, stage.output + 3]) {
        let weights: &[__m256i] = bytemuck::must_cast_slice(&network.rows[first..first + 3]);
        for (input, &weight) in
            [plain[0], plain[1], squared[0], squared[1], hidden].iter().zip(weights)
        {
            *sum = avx2._mm256_add_epi32(*sum, avx2._mm256_madd_epi16(*input, weight));
        }
    }
    let pairs = avx2._mm256_hadd_epi32(outputs[0], outputs[1]);
    let [low, high] = must_cast(avx2._mm256_hadd_epi32(pairs, pairs));
    let [score, doubt, _, _]: [i32; 4] = must_cast(simd.sse2._mm_add_epi32(low, high));
    [score, doubt]
}

#[inline(always)]
fn add(V3 { avx2, .. }: V3, left: Halves, right: Halves) -> Halves {
    [avx2._mm256_add_epi16(left[0], right[0]), avx2._mm256_add_epi16(left[1], right[1])]
}

#[inline(always)]
fn sum<const TERMS: usize>(simd: V3, rows: [&Row; TERMS]) -> Halves {
    let mut total = [ZERO; 2];
    for row in rows {
        total = add(simd, total, must_cast(*row));
    }
    total
}

/// The corners' plain sum, and that of their squares.
#[inline(always)]
fn add_up_corners(
    simd: V3,
    network: &Network,
    node: &Node,
    moves: [u64; 2],
    stage: &Stage,
) -> [Halves; 2] {
    let (discs, empties) = (node.indices.by_turn(), node.board.empties());
    let indices = mobility_indices(simd, network, empties, moves);
    let shape_row = |turn: usize, shape: usize| {
        let index = match shape {
            ..DISC_SHAPES => discs[turn][shape],
            _ => indices[turn][shape - DISC_SHAPES],
        };
        &network.rows[TABLE_STARTS[shape] + usize::from(index)]
    };
    let mut sides = [[ZERO; 2]; 4];
    for (turn, side) in sides.iter_mut().enumerate() {
        let of = |shape| shape_row(turn, shape);
        *side = sum(simd, [of(9), of(10), of(11), of(12), of(13), of(15), of(16)]);
    }
    let shared =
        sum(simd, [&network.rows[stage.corner_bias], &network.rows[layout::mobility_row(moves)]]);
    let (mut plain, mut squared) = ([ZERO; 2], [ZERO; 2]);
    for turn in 0..4 {
        let of = |shape| shape_row(turn, shape);
        let quadrant = &network.rows[layout::quadrant_row(turn, moves, empties)];
        let own = sum(
            simd,
            [of(0), of(1), of(2), of(3), of(4), of(5), of(6), of(7), of(8), of(14), quadrant],
        );
        let corner =
            add(simd, add(simd, own, shared), add(simd, sides[turn], sides[(turn + 3) % 4]));
        plain = add(simd, plain, corner);
        let squares =
            [positive_part_squared(simd, corner[0]), positive_part_squared(simd, corner[1])];
        squared = add(simd, squared, squares);
    }
    [plain, squared]
}

#[inline(always)]
fn mobility_indices(simd: V3, network: &Network, empties: u64, moves: [u64; 2]) -> [[u16; 4]; 4] {
    let (avx2, mut sums) = (simd.avx2, [ZERO; 3]);
    for (sum, set) in sums.iter_mut().zip([empties, moves[0], moves[1]]) {
        for row in 0..8 {
            *sum = avx2._mm256_add_epi16(*sum, must_cast(*network.mobility.of_row(set, row)));
        }
    }
    let [empty, own, theirs] = sums;
    must_cast(
        avx2._mm256_add_epi16(
            avx2._mm256_add_epi16(empty, own),
            avx2._mm256_add_epi16(theirs, theirs),
        ),
    )
}

#[inline(always)]
fn positive_part_squared(V3 { avx, avx2, .. }: V3, numbers: __m256i) -> __m256i {
    let cap = avx._mm256_set1_epi16(MAX_ACTIVATION << FRACTION_BITS);
    let part = avx2._mm256_min_epi16(avx2._mm256_max_epi16(numbers, ZERO), cap);
    avx2._mm256_mulhrs_epi16(avx2._mm256_slli_epi16::<2>(part), avx2._mm256_slli_epi16::<3>(part))
}

#[inline(always)]
fn hidden_layer(simd: V3, network: &Network, inputs: [Halves; 2], bias: &Row) -> __m256i {
    let (avx2, mut sums) = (simd.avx2, [ZERO; 2]);
    // Broadcasting a pair from memory is quicker than shuffling it out of a register.
    let pairs: [i32; LANES] = must_cast(inputs);
    for (&pair, &weights) in std::hint::black_box(&pairs).iter().zip(&network.hidden) {
        let (pair, weights): (_, Halves) = (simd.avx._mm256_set1_epi32(pair), must_cast(weights));
        for half in 0..2 {
            sums[half] =
                avx2._mm256_add_epi32(sums[half], avx2._mm256_madd_epi16(pair, weights[half]));
        }
    }
    let packed = avx2._mm256_packs_epi32(
        avx2._mm256_srai_epi32::<FRACTION_BITS>(sums[0]),
        avx2._mm256_srai_epi32::<FRACTION_BITS>(sums[1]),
    );
    // Packing interleaves the two vectors' halves.
    let units = avx2._mm256_permute4x64_epi64::<0b11_01_10_00>(packed);
    avx2._mm256_max_epi16(avx2._mm256_add_epi16(units, must_cast::<_, Halves>(*bias)[0]), ZERO)
}
