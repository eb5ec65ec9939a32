//! Fitting ProbCut's margins: how far a deep search strays from a shallow one with these weights.

use crate::selfplay::Sample;
use bytemuck::Zeroable;
use crossflip_core::{Othello, Side, Squares};
use crossflip_engine::Engine;
use crossflip_engine::internals::{DISC, Margins, Network, Node, Scratch, shallow_depth};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::array::from_fn;
use std::collections::BTreeMap;
use std::sync::Arc;

const MIN_EMPTIES: u8 = 7;
const MAX_DEPTH: u8 = 13;
const MAX_SOLVED_EMPTIES: u8 = 20;
/// Margins matter where a game is still open.
const MAX_LEAD: i32 = 20 * DISC;
const TERMS: usize = 8;

/// The number of empty squares, a shallow depth and a deep one.
type DepthPair = [u8; 3];

/// Wide margins to play with until there are fitted ones.
pub fn rough() -> Margins {
    Margins([[(Margins::ONE * 2 / 3) as u8; 65]; 65])
}

/// Searches the first `count` close positions among `samples`, fits the logarithm of the deviation
/// to the [`terms`], and tabulates that, also for depths too great to measure.
pub fn fit(network: &Arc<Network>, samples: &[Sample], count: usize, bar: &ProgressBar) -> Margins {
    let rules = network.rules();
    let is_close = |sample: &&Sample| {
        i32::from(sample.label).abs() <= MAX_LEAD
            && rules.empty_count(sample.board()) >= MIN_EMPTIES
    };
    // The stride keeps the positions from sharing games.
    let positions: Vec<&Sample> = samples.iter().step_by(23).filter(is_close).take(count).collect();
    let differences = positions.par_iter().flat_map_iter(|sample| {
        bar.inc(1);
        differences(network, sample)
    });
    let mut squares = BTreeMap::<DepthPair, Vec<f64>>::new();
    for (setting, difference) in differences.collect::<Vec<_>>() {
        squares.entry(setting).or_default().push(f64::from(difference).powi(2));
    }
    let factors = least_squares(squares.into_iter().map(|(setting, squares)| {
        let count = squares.len() as f64;
        (terms(setting), (squares.iter().sum::<f64>() / count).sqrt().max(1.0).ln(), count)
    }));
    let deviation = |empties: u8, depth: u8| {
        let terms = terms([empties, shallow_depth(depth, empties), depth]);
        let logarithm: f64 = terms.iter().zip(factors).map(|(term, factor)| term * factor).sum();
        logarithm.exp().round() as u8
    };
    Margins(from_fn(|empties| {
        from_fn(|depth| {
            if (1..=empties).contains(&depth) { deviation(empties as u8, depth as u8) } else { 0 }
        })
    }))
}

fn terms([empties, shallow, deep]: DepthPair) -> [f64; TERMS] {
    let stage = f64::from(empties) / 30.0 - 1.0;
    let gap = f64::from(deep - shallow);
    let (foresight, reach) = (f64::from(shallow).ln_1p(), f64::from(deep) / f64::from(empties));
    [1.0, stage, stage.powi(2), stage.powi(3), foresight, foresight * stage, gap.ln(), reach]
}

fn differences(network: &Arc<Network>, sample: &Sample) -> Vec<(DepthPair, i32)> {
    let (rules, board) = (network.rules(), sample.board());
    let empties = rules.empty_count(board);
    let prediction = network.prediction(&Node::new(board), &mut Scratch::zeroed());
    let share = |difference| difference * Margins::ONE / Margins::yardstick(prediction);
    let mut scores = BTreeMap::from([(0, prediction.score)]);
    let discs =
        [board.mover, board.opponent].map(|set| Squares(set >> rules.variant.centring_shift()));
    if let Some(position) = Othello::in_variant(rules.variant, discs, Side::First) {
        let mut engine = Engine::with_parts(network.clone(), rough(), 1 << 21, || 0.0);
        let depth = if empties <= MAX_SOLVED_EMPTIES { empties } else { MAX_DEPTH };
        scores.extend(engine.raw_scores(&position, depth));
    }
    let pairs = scores.iter().flat_map(|deep| scores.iter().map(move |shallow| (shallow, deep)));
    pairs
        .filter(|&((&shallow, _), (&deep, _))| deep > 0 && 2 * shallow <= deep)
        .map(|((&shallow, guess), (&deep, score))| ([empties, shallow, deep], share(score - guess)))
        .collect()
}

/// The factors that best give each target from its terms, by weight, through the normal equations.
fn least_squares(rows: impl Iterator<Item = ([f64; TERMS], f64, f64)>) -> [f64; TERMS] {
    let mut system = [[0.0; TERMS + 1]; TERMS];
    for (terms, target, weight) in rows {
        for (equation, term) in system.iter_mut().zip(terms) {
            for (sum, other) in equation.iter_mut().zip(terms.into_iter().chain([target])) {
                *sum += weight * term * other;
            }
        }
    }
    for pivot in 0..TERMS {
        let unit = system[pivot].map(|value| value / system[pivot][pivot]);
        system = system.map(|equation| from_fn(|i| equation[i] - equation[pivot] * unit[i]));
        system[pivot] = unit;
    }
    system.map(|equation| equation[TERMS])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn least_squares_recovers_the_factors() {
        let factors = [5.0, -0.5, 0.25, 1.0, -0.3, 0.8, 0.1, 2.0];
        let rows = (20..60).map(|empties| {
            let terms = terms([empties, empties % 4, 5 + empties % 7]);
            (terms, terms.iter().zip(factors).map(|(term, factor)| term * factor).sum(), 1.0)
        });
        for (found, factor) in least_squares(rows).into_iter().zip(factors) {
            assert!((found - factor).abs() < 1e-6, "{found} for {factor}");
        }
    }
}
