//! Rounding the model to a weights file of a given size.

use crate::features::{Features, place};
use crate::model::Model;
use crate::selfplay::Sample;
use crossflip_engine::internals::BoardRules;
use crossflip_engine::internals::file::{self, StoredRow};
use crossflip_engine::internals::layout::{FRACTION_BITS, HIDDEN_START, LANES};
use std::array::from_fn;

const ONE: f32 = (1 << FRACTION_BITS) as f32;
/// Rounding leans this far towards zero, which costs less error than it saves bits.
const DEAD_ZONE: f32 = 0.1;

/// The file with every row as fine as a byte allows.
pub fn finest(model: &Model) -> Vec<u8> {
    round(model, |_| 0.0)
}

/// The finest file that deflates to at most `max_bytes`. A row's rounding error counts as often as
/// the row is used in `samples`, so the best step shrinks with the square root of that.
pub fn within(model: &Model, rules: BoardRules, samples: &[Sample], max_bytes: usize) -> Vec<u8> {
    let mut usage = vec![0.0f64; model.rows.len()];
    usage[place(HIDDEN_START)..].fill(f64::INFINITY);
    for sample in samples {
        for (row, reach) in Features::of(rules, sample.board()).summed_rows() {
            usage[row] += f64::from(reach * reach) / samples.len() as f64;
        }
    }
    let file = |coarseness: f64| round(model, |row| (coarseness / usage[row].sqrt()) as f32);
    let (mut too_fine, mut fits) = (0.001f64, 100.0);
    for _ in 0..12 {
        let middle = (too_fine * fits).sqrt();
        *if deflated_size(&file(middle)) <= max_bytes { &mut fits } else { &mut too_fine } = middle;
    }
    file(fits)
}

pub fn deflated_size(bytes: &[u8]) -> usize {
    miniz_oxide::deflate::compress_to_vec(bytes, 7).len()
}

fn round(model: &Model, ideal_step: impl Fn(usize) -> f32) -> Vec<u8> {
    let stored = model.rows.iter().enumerate().map(|(index, row)| {
        let (values, ideal): ([f32; LANES], _) =
            (from_fn(|lane| row.lanes()[lane] * ONE), ideal_step(index));
        let largest = values.iter().fold(0.0f32, |largest, value| largest.max(value.abs()));
        // Few different steps deflate better.
        let step = ideal.log2().round().exp2().max((largest / 127.0).ceil()).clamp(1.0, 255.0);
        let multiple = |value: f32| match value.abs() {
            size if size < ideal / 2.0 => 0,
            size => (size / step - DEAD_ZONE).round().copysign(value) as i8,
        };
        StoredRow { step: step as u8, multiples: values.map(multiple) }
    });
    file::encode(&stored.collect::<Vec<_>>())
}
