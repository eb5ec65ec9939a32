//! The engine's network in floating point, with its gradient.

use crate::row::Row;
use crossflip_core::bitboard::legal_moves;
use crossflip_engine::internals::Board;
use crossflip_engine::internals::layout::{
    self, HIDDEN_START, LANES, MAX_ACTIVATION, OUTPUT_START, Stage,
};
use crossflip_engine::internals::patterns::{CORNER_SHAPES, Indices, SHAPES, TABLE_STARTS};
use fastrand::Rng;
use std::array::from_fn;
use std::sync::LazyLock;

const SIDE_SHAPES: usize = SHAPES.len() - CORNER_SHAPES;
const CAP: f32 = MAX_ACTIVATION as f32;

/// For each row of the engine's layout, its place among the rows that are their own twin.
static PLACES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let (mut places, mut stored) = (Vec::new(), 0);
    for (row, twin) in layout::twins().into_iter().enumerate() {
        places.push(if twin < row { places[twin] } else { stored });
        stored += u32::from(twin == row);
    }
    places
});

/// Where the model keeps a row of the engine's layout.
pub fn place(row: usize) -> usize {
    PLACES[row] as usize
}

/// The rows that a board selects.
pub struct Features {
    corners: [[usize; CORNER_SHAPES + 1]; 4],
    sides: [[usize; SIDE_SHAPES]; 4],
    shared: [usize; 2],
    hidden_bias: usize,
    output: usize,
}

impl Features {
    pub fn of(board: Board) -> Self {
        let Board { mover, opponent } = board;
        let (indices, stage) = (Indices::of(board), Stage::of(board.empty_count()));
        let moves = [legal_moves(mover, opponent), legal_moves(opponent, mover)];
        let places = PLACES.as_slice();
        let place = |row: usize| places[row] as usize;
        let (mut corners, mut sides) = ([[0; CORNER_SHAPES + 1]; 4], [[0; SIDE_SHAPES]; 4]);
        for (turn, indices) in indices.by_turn().iter().enumerate() {
            for (shape, &index) in indices.iter().enumerate() {
                let row = place(TABLE_STARTS[shape] + usize::from(index));
                match shape.checked_sub(CORNER_SHAPES) {
                    None => corners[turn][shape] = row,
                    Some(slot) => sides[turn][slot] = row,
                }
            }
            corners[turn][CORNER_SHAPES] =
                place(layout::quadrant_row(turn, moves, !(mover | opponent)));
        }
        Self {
            corners,
            sides,
            shared: [stage.corner_bias, layout::mobility_row(moves)].map(place),
            hidden_bias: place(stage.hidden_bias),
            output: place(stage.output),
        }
    }

    /// The rows that are added up, each with how often it counts in the sums.
    pub fn summed_rows(&self) -> impl Iterator<Item = (usize, u8)> {
        let groups = [
            (self.corners.as_flattened(), 1),
            (self.sides.as_flattened(), 2),
            (&self.shared[..], 4),
            (std::slice::from_ref(&self.hidden_bias), 4),
        ];
        groups.into_iter().flat_map(|(rows, reach)| rows.iter().map(move |&row| (row, reach)))
    }
}

/// What the network computes on the way to its output.
pub struct Activations {
    corners: [Row; 4],
    /// The corners' plain sum, the sum of their squares and the hidden layer.
    layers: [Row; 3],
    pub output: f32,
}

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
        let mut noise = |size: f32| Row::from_lanes(from_fn(|_| size * (2.0 * rng.f32() - 1.0)));
        let mut rows: Vec<Row> = (0..place(HIDDEN_START)).map(|_| noise(0.005)).collect();
        rows.extend((HIDDEN_START..OUTPUT_START).map(|_| noise(0.2)));
        let output = [noise(0.05), noise(0.2), noise(0.2)];
        rows.extend(output.into_iter().cycle().take(layout::ROWS - OUTPUT_START));
        Self { rows }
    }

    pub fn forward(&self, features: &Features) -> Activations {
        let rows = self.rows.as_slice();
        let sum =
            |selected: &[usize]| selected.iter().fold(Row::default(), |sum, &row| sum + rows[row]);
        let (shared, sides) =
            (sum(&features.shared), features.sides.each_ref().map(|side| sum(side)));
        let corners: [Row; 4] = from_fn(|turn| {
            shared + sides[turn] + sides[(turn + 3) % 4] + sum(&features.corners[turn])
        });
        let (mut plain, mut squared) = (Row::default(), Row::default());
        for corner in corners {
            plain += corner;
            let part = corner.clamped(CAP);
            squared += part * part;
        }
        let (mut hidden, weights) = (rows[features.hidden_bias], &rows[place(HIDDEN_START)..]);
        for lane in 0..LANES {
            hidden +=
                weights[lane] * plain.lanes()[lane] + weights[LANES + lane] * squared.lanes()[lane];
        }
        let layers = [plain, squared, hidden.where_positive(hidden)];
        let output = (0..3).map(|layer| layers[layer].dot(rows[features.output + layer])).sum();
        Activations { corners, layers, output }
    }

    /// Adds to `gradient` that of a loss whose slope at the output is `slope`.
    pub fn backward(
        &self,
        features: &Features,
        seen: &Activations,
        slope: f32,
        gradient: &mut [Row],
    ) {
        let slopes: [Row; 3] = from_fn(|layer| {
            gradient[features.output + layer] += seen.layers[layer] * slope;
            self.rows[features.output + layer] * slope
        });
        let at_hidden = slopes[2].where_positive(seen.layers[2]);
        gradient[features.hidden_bias] += at_hidden;
        let [at_plain, at_squared] = from_fn(|layer| {
            let first = place(HIDDEN_START) + layer * LANES;
            slopes[layer]
                + Row::from_lanes(from_fn(|lane| {
                    gradient[first + lane] += at_hidden * seen.layers[layer].lanes()[lane];
                    self.rows[first + lane].dot(at_hidden)
                }))
        });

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
        spread(&features.shared, at_corners.into_iter().fold(Row::default(), |sum, row| sum + row));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossflip_engine::internals::{DISC, Network, Node};

    fn board(rng: &mut Rng) -> Board {
        let (filled, colours) = (rng.u64(..), rng.u64(..));
        Board { mover: filled & colours, opponent: filled & !colours }
    }

    /// A model whose patterns matter, as they do after training.
    fn model(rng: &mut Rng) -> Model {
        let mut model = Model::random(rng);
        model.rows[..place(HIDDEN_START)].iter_mut().for_each(|row| *row = *row * 25.0);
        model
    }

    #[test]
    fn the_engine_computes_the_same_in_integers() {
        let mut rng = Rng::with_seed(1);
        let model = model(&mut rng);
        let network = Network::from_file(&crate::export::finest(&model)).unwrap();
        for board in (0..200).map(|_| board(&mut rng)) {
            let float =
                model.forward(&Features::of(board)).output * f32::from(layout::OUTPUT_DISCS as u8);
            let integer = network.evaluate(&Node::new(board)) as f32 / DISC as f32;
            assert!((float - integer).abs() < 0.5, "{float} and {integer}");
        }
    }

    #[test]
    fn the_gradient_predicts_a_small_step() {
        let mut rng = Rng::with_seed(2);
        let model = model(&mut rng);
        for features in (0..5).map(|_| Features::of(board(&mut Rng::with_seed(rng.u64(..))))) {
            let (seen, mut gradient) =
                (model.forward(&features), vec![Row::default(); model.rows.len()]);
            model.backward(&features, &seen, 1.0, &mut gradient);
            let step = 1e-5;
            let rows = model.rows.iter().zip(&gradient).map(|(&row, &slope)| row + slope * step);
            let gained = Model { rows: rows.collect() }.forward(&features).output - seen.output;
            let predicted = step * gradient.iter().map(|&slope| slope.dot(slope)).sum::<f32>();
            assert!((gained / predicted - 1.0).abs() < 0.02, "{gained} and {predicted}");
        }
    }
}
