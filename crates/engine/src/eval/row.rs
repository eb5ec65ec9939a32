//! Arithmetic on a row of the network, in integers.

use super::layout::{FRACTION_BITS, LANES, MAX_ACTIVATION};
use bytemuck::Zeroable;
use wide::{i16x8, i32x4};

/// The vectors in a row.
pub const PARTS: usize = LANES / 8;

/// One cache line.
#[derive(Clone, Copy, bytemuck::Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16x8; PARTS]);

/// Writes the sum of `terms` to `sum`, a vector at a time.
///
/// V8 does all of a stretch's loads before any of its additions, and spills what finds no register.
/// A store ends the stretch, so sums are taken in groups of at most eight, and kept in memory.
#[inline(always)]
pub fn add_up<const TERMS: usize, const LENGTH: usize>(
    sum: &mut [i16x8; LENGTH],
    terms: [&[i16x8; LENGTH]; TERMS],
) {
    for part in 0..LENGTH {
        let mut total = terms[0][part];
        for term in &terms[1..] {
            total += term[part];
        }
        sum[part] = total;
    }
}

/// Numbers that add up to the dot product.
#[inline(always)]
pub fn dot<const LENGTH: usize>(inputs: &[i16x8; LENGTH], weights: &Row) -> i32x4 {
    let mut sum = i32x4::ZERO;
    for (input, &weight) in inputs.iter().zip(&weights.0) {
        sum += input.dot(weight);
    }
    sum
}

#[inline(always)]
pub fn positive_part_squared(numbers: i16x8) -> i16x8 {
    let part = numbers.max(i16x8::ZERO).min(i16x8::splat(MAX_ACTIVATION << FRACTION_BITS));
    // The multiplication drops 15 bits, five more than the fraction has.
    (part << 2u8).mul_scale_round(part << 3u8)
}
