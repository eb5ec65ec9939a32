use super::*;
use crate::board::squares;
use crossflip_core::Symmetry;
use fastrand::Rng;

const WEIGHTS: &[u8] = include_bytes!("../../data/weights.bin");

/// The nodes of random games, each made from the one before.
fn played_nodes() -> impl Iterator<Item = Node> {
    (0..40).map(Rng::with_seed).flat_map(|mut rng| {
        let start = Node::new(Board::from(&crossflip_core::Othello::START));
        std::iter::successors(Some(start), move |node| {
            match rng.choice(squares(node.board.moves()).collect::<Vec<_>>()) {
                Some(square) => Some(node.after(square, node.board.flips(square))),
                None => Some(node.passed()).filter(|passed| passed.board.moves() != 0),
            }
        })
    })
}

#[test]
fn incremental_equals_recomputed() {
    let network = Network::from_file(WEIGHTS, Variant::Standard).unwrap();
    for node in played_nodes() {
        let recomputed = Node::new(node.board);
        assert_eq!(node, recomputed);
        assert_eq!(network.evaluate(&node), network.evaluate(&recomputed));
    }
}

#[test]
fn all_eight_symmetries_score_the_same() {
    let network = Network::from_file(WEIGHTS, Variant::Standard).unwrap();
    for node in played_nodes() {
        for symmetry in Symmetry::all() {
            let [mover, opponent] =
                [node.board.mover, node.board.opponent].map(|set| symmetry.apply(set));
            let image = Node::new(Board { mover, opponent });
            assert_eq!(network.evaluate(&image), network.evaluate(&node));
        }
    }
}

#[test]
fn a_file_of_the_wrong_length_is_refused() {
    for bytes in [&[][..], &WEIGHTS[..WEIGHTS.len() - 1], &[WEIGHTS, &[0; LANES]].concat()] {
        assert!(Network::from_file(bytes, Variant::Standard).is_none());
    }
}
