//! Gradient descent on labelled positions, with Adam.

use crate::features::Features;
use crate::model::Model;
use crate::row::Row;
use crate::selfplay::Sample;
use bytemuck::{cast_slice, cast_slice_mut};
use crossflip_engine::internals::layout::OUTPUT_DISCS;
use crossflip_engine::internals::{BoardRules, DISC, Network, Node};
use fastrand::Rng;
use rayon::prelude::*;
use std::io::Read;

/// A batch is split into this many parts however many cores there are, so that sums round alike.
const SHARDS: usize = 2;
const LABEL_UNIT: f32 = (OUTPUT_DISCS * DISC) as f32;
/// Beyond this error, in outputs, the loss grows linearly: lopsided games must not drown the rest.
const HUBER_LIMIT: f32 = 0.75;
/// The pull of every weight towards zero, against the gradient of a whole batch.
const DECAY: f32 = 0.03;
/// How much the doubt counts in the loss, beside the score.
const DOUBT_WEIGHT: f32 = 0.2;
/// The rows that one task of a descent updates.
const ROWS_PER_TASK: usize = 4096;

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
        let gradients = std::array::from_fn(|_| vec![Row::ZERO; count]);
        Self { model, gradients, moments: vec![[Row::ZERO; 2]; count], steps: 0 }
    }

    /// Everything that a run needs to go on exactly where it stopped.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (rows, moments) = (cast_slice(&self.model.rows), cast_slice(&self.moments));
        [&self.steps.to_ne_bytes(), rows, moments].concat()
    }

    /// `None` if `bytes` are for a model of another size.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut fitter = Self::new(Model { rows: vec![Row::ZERO; Model::row_count()] });
        let (steps, mut rest) = bytes.split_first_chunk()?;
        fitter.steps = u32::from_ne_bytes(*steps);
        rest.read_exact(cast_slice_mut(&mut fitter.model.rows)).ok()?;
        rest.read_exact(cast_slice_mut(&mut fitter.moments)).ok()?;
        rest.is_empty().then_some(fitter)
    }

    /// Learns from one batch of `size` drawn from `samples`.
    pub fn step(
        &mut self,
        rules: BoardRules,
        samples: &[Sample],
        size: usize,
        rate: f32,
        rng: &mut Rng,
    ) {
        let (model, rngs) = (&self.model, [(); SHARDS].map(|()| rng.fork()));
        self.gradients.par_iter_mut().zip(rngs).for_each(|(gradient, mut rng)| {
            let draw = |_| samples[rng.u64(..samples.len() as u64) as usize];
            let mut shard: Vec<Sample> = (0..size / SHARDS).map(draw).collect();
            // Positions of one stage share many rows, which then stay in the cache.
            shard.sort_by_cached_key(|sample| sample.board().empty_count());
            add_gradient(model, rules, &shard, gradient);
        });
        self.descend(rate);
    }

    fn descend(&mut self, rate: f32) {
        const MEMORY: [f32; 2] = [0.9, 0.99];
        self.steps += 1;
        let warmed_up = MEMORY.map(|memory| 1.0 - memory.powi(self.steps as i32));
        let rate = rate * warmed_up[1].sqrt() / warmed_up[0];
        let [first, second] = &mut self.gradients;
        let rows = (&mut self.model.rows, &mut self.moments, first, second).into_par_iter();
        rows.with_min_len(ROWS_PER_TASK).for_each(|(row, [mean, square], first, second)| {
            // The constant keeps unused rows away from subnormal numbers, which are slow.
            let slope = *row * DECAY + Row::splat(1e-12) + *first + *second;
            (*first, *second) = (Row::ZERO, Row::ZERO);
            *mean = *mean * MEMORY[0] + slope * (1.0 - MEMORY[0]);
            *square = *square * MEMORY[1] + slope * slope * (1.0 - MEMORY[1]);
            *row += mean.zip(*square, |mean, square| mean / (square.sqrt() + 0.01)) * -rate;
        });
    }
}

/// The doubt learns the size of the score's error.
fn add_gradient(model: &Model, rules: BoardRules, samples: &[Sample], gradient: &mut [Row]) {
    let transposed = model.transposed();
    for group in samples.chunks(16) {
        // Finding the rows first lets their cache misses overlap.
        let features: Vec<_> =
            group.iter().map(|sample| Features::of(rules, sample.board())).collect();
        for (sample, features) in group.iter().zip(&features) {
            let seen = model.forward(features);
            let [score, doubt] = seen.outputs;
            let error = score - f32::from(sample.label) / LABEL_UNIT;
            let slopes = [error, DOUBT_WEIGHT * (doubt - error.abs())];
            let slopes = slopes.map(|slope| slope.clamp(-HUBER_LIMIT, HUBER_LIMIT));
            model.backward(&transposed, features, &seen, slopes, gradient);
        }
    }
}

/// The root mean square error in discs, for 1-10 empty squares, for 11-20 and so on.
pub fn errors(network: &Network, samples: &[Sample]) -> String {
    let mut sums = [(0.0, 0.0f64); 6];
    for sample in samples {
        let (squares, count) =
            &mut sums[usize::from(network.rules().empty_count(sample.board()) - 1) / 10];
        let error = network.evaluate(&Node::new(sample.board())) - i32::from(sample.label);
        *squares += (f64::from(error) / f64::from(DISC)).powi(2);
        *count += 1.0;
    }
    let met = sums.into_iter().filter(|&(_, count)| count > 0.0);
    Vec::from_iter(met.map(|(squares, count)| format!("{:.2}", (squares / count).sqrt()))).join(" ")
}
