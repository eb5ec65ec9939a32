//! Arithmetic on a row of the network, in floating point.

use bytemuck::{Pod, Zeroable};
use crossflip_engine::internals::layout::{HIDDEN, LANES};
use std::ops::{Add, AddAssign, Mul};
use wide::{CmpGt, f32x8};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Vector<const PARTS: usize>(pub [f32x8; PARTS]);

pub type Row = Vector<{ LANES / 8 }>;
/// The hidden layer, which is the first half of a row.
pub type Hidden = Vector<{ HIDDEN / 8 }>;

impl Row {
    pub fn from_lanes(lanes: [f32; LANES]) -> Self {
        bytemuck::cast(lanes)
    }

    #[inline(always)]
    pub fn hidden(&self) -> Hidden {
        bytemuck::must_cast_ref::<_, [Hidden; 2]>(self)[0]
    }

    #[inline(always)]
    pub fn hidden_mut(&mut self) -> &mut Hidden {
        &mut bytemuck::must_cast_mut::<_, [Hidden; 2]>(self)[0]
    }
}

impl<const PARTS: usize> Vector<PARTS> {
    pub const ZERO: Self = Self([f32x8::ZERO; PARTS]);

    #[inline(always)]
    pub fn zip(self, other: Self, combine: impl Fn(f32x8, f32x8) -> f32x8) -> Self {
        Self(std::array::from_fn(|part| combine(self.0[part], other.0[part])))
    }

    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self([f32x8::splat(value); PARTS])
    }

    /// Every lane brought into the range from 0 to `cap`.
    #[inline(always)]
    pub fn clamped(self, cap: f32) -> Self {
        self.zip(Self::splat(cap), |value, cap| value.fast_max(f32x8::ZERO).fast_min(cap))
    }

    #[inline(always)]
    pub fn lanes(&self) -> &[f32] {
        bytemuck::must_cast_slice(&self.0)
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        let sums = (self * other).0.into_iter().fold(f32x8::ZERO, Add::add);
        // In this order on every processor, so that the rounding is the same.
        let [a, b, c, d, e, f, g, h] = sums.to_array();
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    /// This row, with zeros in the lanes where `gate` is not positive.
    #[inline(always)]
    pub fn where_positive(self, gate: Self) -> Self {
        self.zip(gate, |value, gate| value & gate.cmp_gt(f32x8::ZERO))
    }
}

impl<const PARTS: usize> Add for Vector<PARTS> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl<const PARTS: usize> AddAssign for Vector<PARTS> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const PARTS: usize> Mul for Vector<PARTS> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| a * b)
    }
}

impl<const PARTS: usize> Mul<f32> for Vector<PARTS> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|part| part * factor))
    }
}
