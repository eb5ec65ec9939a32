//! The engine's network in floating point, with its gradient.

use crate::features::{Features, place};
use crate::row::{Hidden, Row};
use crossflip_engine::internals::layout::{
    self, HIDDEN, HIDDEN_START, LANES, MAX_ACTIVATION, OUTPUT_START,
};
use fastrand::Rng;
use std::array::from_fn;

const CAP: f32 = MAX_ACTIVATION as f32;

/// What the network computes on the way to its outputs.
pub struct Activations {
    corners: [Row; 4],
    /// The corners' plain sum and the sum of their squares.
    sums: [Row; 2],
    hidden: Hidden,
    /// The score and the doubt.
    pub outputs: [f32; 2],
}

/// For each hidden number, the weights that it gives both sums: what the way back needs.
pub struct Transposed([[Row; 2]; HIDDEN]);

#[derive(Clone)]
pub struct Model {
    pub rows: Vec<Row>,
}

impl Model {
    pub fn row_count() -> usize {
        place(layout::ROWS - 1) + 1
    }

    /// Small random numbers. All stages start with the same output weights, so that a lane comes to
    /// mean the same throughout the game.
    pub fn random(rng: &mut Rng) -> Self {
        let mut noise = |size: f32, lanes: usize| {
            let lane = |lane| if lane < lanes { size * (2.0 * rng.f32() - 1.0) } else { 0.0 };
            Row::from_lanes(from_fn(lane))
        };
        let mut rows: Vec<Row> = (0..place(HIDDEN_START)).map(|_| noise(0.02, LANES)).collect();
        rows.extend((HIDDEN_START..OUTPUT_START).map(|_| noise(0.14, HIDDEN)));
        let score = [noise(0.035, LANES), noise(0.14, LANES), noise(0.14, HIDDEN)];
        let outputs = [score, [Row::ZERO; 3]].concat();
        rows.extend(outputs.into_iter().cycle().take(layout::ROWS - OUTPUT_START));
        Self { rows }
    }

    pub fn transposed(&self) -> Transposed {
        let weights = &self.rows[place(HIDDEN_START)..];
        Transposed(from_fn(|unit| {
            from_fn(|sum| {
                Row::from_lanes(from_fn(|lane| weights[sum * LANES + lane].lanes()[unit]))
            })
        }))
    }

    pub fn forward(&self, features: &Features) -> Activations {
        let rows = self.rows.as_slice();
        let sum = |selected: &[usize]| selected.iter().fold(Row::ZERO, |sum, &row| sum + rows[row]);
        let (shared, sides) =
            (sum(&features.shared), features.sides.each_ref().map(|side| sum(side)));
        let corners: [Row; 4] = from_fn(|turn| {
            shared + sides[turn] + sides[(turn + 3) % 4] + sum(&features.corners[turn])
        });
        let (mut plain, mut squared) = (Row::ZERO, Row::ZERO);
        for corner in corners {
            plain += corner;
            let part = corner.clamped(CAP);
            squared += part * part;
        }
        let mut hidden = rows[features.hidden_bias].hidden();
        let weights = &rows[place(HIDDEN_START)..][..2 * LANES];
        for lane in 0..LANES {
            hidden += weights[lane].hidden() * plain.lanes()[lane]
                + weights[LANES + lane].hidden() * squared.lanes()[lane];
        }
        let hidden = hidden.where_positive(hidden);
        let outputs = [features.output, features.output + 3].map(|first| {
            plain.dot(rows[first])
                + squared.dot(rows[first + 1])
                + hidden.dot(rows[first + 2].hidden())
        });
        Activations { corners, sums: [plain, squared], hidden, outputs }
    }

    /// Adds to `gradient` that of a loss with these `slopes` at the outputs.
    pub fn backward(
        &self,
        transposed: &Transposed,
        features: &Features,
        seen: &Activations,
        slopes: [f32; 2],
        gradient: &mut [Row],
    ) {
        let (mut at_sums, mut at_hidden) = ([Row::ZERO; 2], Hidden::ZERO);
        for (first, slope) in [features.output, features.output + 3].into_iter().zip(slopes) {
            for sum in 0..2 {
                gradient[first + sum] += seen.sums[sum] * slope;
                at_sums[sum] += self.rows[first + sum] * slope;
            }
            *gradient[first + 2].hidden_mut() += seen.hidden * slope;
            at_hidden += self.rows[first + 2].hidden() * slope;
        }
        let at_hidden = at_hidden.where_positive(seen.hidden);
        *gradient[features.hidden_bias].hidden_mut() += at_hidden;
        let weights = gradient[place(HIDDEN_START)..].chunks_exact_mut(LANES);
        for (weights, sum) in weights.zip(&seen.sums) {
            for (weight, &input) in weights.iter_mut().zip(sum.lanes()) {
                *weight.hidden_mut() += at_hidden * input;
            }
        }
        let [mut at_plain, mut at_squared] = at_sums;
        for (weights, &slope) in transposed.0.iter().zip(at_hidden.lanes()) {
            at_plain += weights[0] * slope;
            at_squared += weights[1] * slope;
        }

        let at_corners = seen.corners.map(|corner| {
            let part = corner.clamped(CAP);
            at_plain + (at_squared * part * 2.0).where_positive(Row::splat(CAP) + corner * -1.0)
        });
        let mut spread =
            |rows: &[usize], slope: Row| rows.iter().for_each(|&row| gradient[row] += slope);
        for turn in 0..4 {
            spread(&features.corners[turn], at_corners[turn]);
            spread(&features.sides[turn], at_corners[turn] + at_corners[(turn + 1) % 4]);
        }
        spread(&features.shared, at_corners.into_iter().fold(Row::ZERO, |sum, row| sum + row));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossflip_engine::internals::BoardRules;
    use crossflip_engine::internals::{Board, DISC, Network, Node};

    const STANDARD: BoardRules = BoardRules::of(crossflip_core::Variant::Standard);

    fn board(rng: &mut Rng) -> Board {
        let (filled, colours) = (rng.u64(..), rng.u64(..));
        Board { mover: filled & colours, opponent: filled & !colours }
    }

    /// A model whose patterns matter, as they do after training.
    fn model(rng: &mut Rng) -> Model {
        let mut model = Model::random(rng);
        model.rows[..place(HIDDEN_START)].iter_mut().for_each(|row| *row = *row * 5.0);
        for outputs in model.rows[place(OUTPUT_START)..].chunks_exact_mut(6) {
            for layer in 0..3 {
                outputs[3 + layer] = outputs[layer] * -0.5;
            }
        }
        model
    }

    #[test]
    fn the_engine_computes_the_same_in_integers() {
        let mut rng = Rng::with_seed(1);
        let model = model(&mut rng);
        let network = Network::from_file(&crate::export::finest(&model), STANDARD.variant).unwrap();
        for board in (0..200).map(|_| board(&mut rng)) {
            let float = model
                .forward(&Features::of(STANDARD, board))
                .outputs
                .map(|output| output * layout::OUTPUT_DISCS as f32);
            let prediction =
                network.prediction(&Node::new(board), &mut bytemuck::Zeroable::zeroed());
            let integer =
                [prediction.score, prediction.doubt].map(|output| output as f32 / DISC as f32);
            assert!((float[0] - integer[0]).abs() < 0.5, "{float:?} and {integer:?}");
            assert!((float[1].max(0.5) - integer[1]).abs() < 0.5, "{float:?} and {integer:?}");
        }
    }

    #[test]
    fn the_gradient_predicts_a_small_step() {
        let mut rng = Rng::with_seed(2);
        let model = model(&mut rng);
        for features in
            (0..5).map(|_| Features::of(STANDARD, board(&mut Rng::with_seed(rng.u64(..)))))
        {
            let (seen, mut gradient) =
                (model.forward(&features), vec![Row::ZERO; model.rows.len()]);
            model.backward(&model.transposed(), &features, &seen, [1.0, 0.5], &mut gradient);
            let step = 1e-5;
            let rows = model.rows.iter().zip(&gradient).map(|(&row, &slope)| row + slope * step);
            let moved = Model { rows: rows.collect() }.forward(&features).outputs;
            let gained = moved[0] - seen.outputs[0] + 0.5 * (moved[1] - seen.outputs[1]);
            let predicted = step * gradient.iter().map(|&slope| slope.dot(slope)).sum::<f32>();
            assert!((gained / predicted - 1.0).abs() < 0.02, "{gained} and {predicted}");
        }
    }
}
