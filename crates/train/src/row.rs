//! Arithmetic on a row of the network, in floating point.

use bytemuck::{Pod, Zeroable};
use crossflip_engine::internals::layout::LANES;
use std::ops::{Add, AddAssign, Mul};
use wide::{CmpGt, f32x8};

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [f32x8; LANES / 8]);

impl Row {
    #[inline(always)]
    pub fn zip(self, other: Self, combine: impl Fn(f32x8, f32x8) -> f32x8) -> Self {
        Self(std::array::from_fn(|part| combine(self.0[part], other.0[part])))
    }

    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self([f32x8::splat(value); LANES / 8])
    }

    /// Every lane brought into the range from 0 to `cap`.
    #[inline(always)]
    pub fn clamped(self, cap: f32) -> Self {
        self.zip(Self::splat(cap), |value, cap| value.fast_max(f32x8::ZERO).fast_min(cap))
    }

    pub fn lanes(&self) -> &[f32; LANES] {
        bytemuck::cast_ref(self)
    }

    pub fn from_lanes(lanes: [f32; LANES]) -> Self {
        bytemuck::cast(lanes)
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        (self * other).0.into_iter().fold(f32x8::ZERO, Add::add).reduce_add()
    }

    /// This row, with zeros in the lanes where `gate` is not positive.
    #[inline(always)]
    pub fn where_positive(self, gate: Self) -> Self {
        self.zip(gate, |value, gate| value & gate.cmp_gt(f32x8::ZERO))
    }
}

impl Add for Row {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl AddAssign for Row {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Row {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| a * b)
    }
}

impl Mul<f32> for Row {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|part| part * factor))
    }
}
