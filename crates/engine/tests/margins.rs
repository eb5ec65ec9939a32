//! `margins.bin` against the weights that it was fitted to.

mod positions;

use bytemuck::Zeroable;
use crossflip_engine::internals::{Board, DISC, Margins, Network, Node, Scratch, shallow_depth};
use positions::{engine, self_played};

const POSITIONS: usize = 60;
/// The margins are fitted to games that are still open.
const MAX_LEAD: i32 = 20 * DISC;

fn margins() -> Margins {
    Margins::from_file(include_bytes!("../data/margins.bin")).unwrap()
}

/// A margin of zero would cut every line on its first guess.
#[test]
fn every_search_has_a_margin_and_no_other_cell_is_filled() {
    for (empties, row) in margins().0.iter().enumerate() {
        for (depth, &margin) in row.iter().enumerate() {
            assert_eq!(margin > 0, (1..=empties).contains(&depth), "{empties}, {depth}");
        }
    }
}

#[test]
fn the_margins_are_how_far_deep_searches_stray_from_shallow_ones() {
    let network = Network::from_file(
        include_bytes!("../data/weights.bin"),
        crossflip_core::Variant::Standard,
    )
    .unwrap();
    let mut engine = engine();
    for (empties, depth) in [(16, 16), (22, 8), (30, 7), (40, 6), (50, 6)] {
        let shares = self_played(empties).filter_map(|position| {
            engine.clear();
            let scores = engine.raw_scores(&position, depth);
            let (_, shallow) = scores[usize::from(shallow_depth(depth, empties)) - 1];
            let (_, deep) = *scores.last()?;
            let prediction =
                network.prediction(&Node::new(Board::from(&position)), &mut Scratch::zeroed());
            let share = (deep - shallow) * Margins::ONE / Margins::yardstick(prediction);
            (deep.abs() <= MAX_LEAD).then_some(share)
        });
        let sum_of_squares: i32 = shares.take(POSITIONS).map(|share| share.pow(2)).sum();
        let measured = (f64::from(sum_of_squares) / POSITIONS as f64).sqrt();
        let ratio = measured / f64::from(margins().0[usize::from(empties)][usize::from(depth)]);
        assert!((0.67..1.5).contains(&ratio), "{empties} empty, depth {depth}: {ratio}");
    }
}
