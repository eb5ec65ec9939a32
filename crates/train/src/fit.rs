//! Gradient descent on labelled positions, with Adam.

use crate::model::{Features, Model};
use crate::row::Row;
use crate::selfplay::Sample;
use bytemuck::{cast_slice, cast_slice_mut};
use crossflip_engine::internals::layout::OUTPUT_DISCS;
use crossflip_engine::internals::{DISC, Network, Node};
use fastrand::Rng;
use rayon::prelude::*;
use std::io::Read;

pub const BATCH: usize = 8192;
/// A batch is split into this many parts however many cores there are, so that sums round alike.
const SHARDS: usize = 2;
const LABEL_UNIT: f32 = (OUTPUT_DISCS * DISC) as f32;
/// Beyond this error, in outputs, the loss grows linearly: lopsided games must not drown the rest.
const HUBER_LIMIT: f32 = 0.5;
/// The pull of every weight towards zero, against the gradient of a whole batch.
const DECAY: f32 = 0.015;

pub struct Fitter {
    pub model: Model,
    gradients: [Vec<Row>; SHARDS],
    /// Running means of the gradient and of its square.
    moments: Vec<[Row; 2]>,
    steps: u32,
}

impl Fitter {
    pub fn new(model: Model) -> Self {
        let count = model.rows.len();
        let gradients = std::array::from_fn(|_| vec![Row::default(); count]);
        Self { model, gradients, moments: vec![Default::default(); count], steps: 0 }
    }

    /// Everything that a run needs to go on exactly where it stopped.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (rows, moments) = (cast_slice(&self.model.rows), cast_slice(&self.moments));
        [&self.steps.to_ne_bytes(), rows, moments].concat()
    }

    /// `None` if `bytes` are for a model of another size.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut fitter = Self::new(Model { rows: vec![Row::default(); Model::row_count()] });
        let (steps, mut rest) = bytes.split_first_chunk()?;
        fitter.steps = u32::from_ne_bytes(*steps);
        rest.read_exact(cast_slice_mut(&mut fitter.model.rows)).ok()?;
        rest.read_exact(cast_slice_mut(&mut fitter.moments)).ok()?;
        rest.is_empty().then_some(fitter)
    }

    /// Learns from one batch drawn from `samples`.
    pub fn step(&mut self, samples: &[Sample], rate: f32, rng: &mut Rng) {
        let batch: Vec<Sample> = (0..BATCH).map(|_| samples[rng.usize(..samples.len())]).collect();
        let model = &self.model;
        self.gradients.par_iter_mut().zip(batch.par_chunks(BATCH / SHARDS)).for_each(
            |(gradient, shard)| {
                for group in shard.chunks(64) {
                    // Finding the rows first lets their cache misses overlap.
                    let features: Vec<_> =
                        group.iter().map(|sample| Features::of(sample.board())).collect();
                    for (sample, features) in group.iter().zip(&features) {
                        let seen = model.forward(features);
                        let error = seen.output - f32::from(sample.label) / LABEL_UNIT;
                        model.backward(
                            features,
                            &seen,
                            error.clamp(-HUBER_LIMIT, HUBER_LIMIT),
                            gradient,
                        );
                    }
                }
            },
        );
        self.descend(rate);
    }

    fn descend(&mut self, rate: f32) {
        const MEMORY: [f32; 2] = [0.9, 0.998];
        self.steps += 1;
        let warmed_up = MEMORY.map(|memory| 1.0 - memory.powi(self.steps as i32));
        let rate = rate * warmed_up[1].sqrt() / warmed_up[0];
        for (index, (row, [mean, square])) in
            self.model.rows.iter_mut().zip(&mut self.moments).enumerate()
        {
            // The constant keeps unused rows away from subnormal numbers, which are slow.
            let mut slope = *row * DECAY + Row::splat(1e-12);
            for gradient in &mut self.gradients {
                slope += std::mem::take(&mut gradient[index]);
            }
            *mean = *mean * MEMORY[0] + slope * (1.0 - MEMORY[0]);
            *square = *square * MEMORY[1] + slope * slope * (1.0 - MEMORY[1]);
            *row += mean.zip(*square, |mean, square| mean / (square.sqrt() + 0.003)) * -rate;
        }
    }
}

/// The root mean square error in discs, for 1-10 empty squares, for 11-20 and so on.
pub fn errors(network: &Network, samples: &[Sample]) -> String {
    let mut sums = [(0.0, 0.0f64); 6];
    for sample in samples {
        let (squares, count) = &mut sums[usize::from(sample.board().empty_count() - 1) / 10];
        let error = network.evaluate(&Node::new(sample.board())) - i32::from(sample.label);
        *squares += (f64::from(error) / f64::from(DISC)).powi(2);
        *count += 1.0;
    }
    sums.map(|(squares, count)| format!("{:.2}", (squares / count).sqrt())).join(" ")
}
