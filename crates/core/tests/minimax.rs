//! Alpha-beta against minimax as the textbook has it.

mod support;

use crossflip_core::minimax::{Heuristic, Minimax, SearchEvent, WIN};
use crossflip_core::weights::{OpenLines, SquareWeights, WeightsAndMobility};
use crossflip_core::{Game, Move, Side, TicTacToe};
use std::collections::BTreeSet;
use std::fmt::Debug;
use support::{arbitrary_positions, played_positions, tictactoe_positions};

fn textbook<G: Game>(position: &G, max: Side, depth: u8, heuristic: &impl Heuristic<G>) -> i32 {
    if let Some(outcome) = position.outcome() {
        let margin = outcome.margin_for(max);
        return margin.signum() * WIN + margin;
    }
    if depth == 0 {
        return heuristic.value(position, max);
    }
    let values = position
        .moves()
        .map(|mv| textbook(&position.play_unchecked(mv), max, depth - 1, heuristic));
    if position.turn() == max { values.max() } else { values.min() }.unwrap()
}

fn assert_agrees<G: Game + Debug>(position: &G, depth: u8, heuristic: impl Heuristic<G> + Copy) {
    let worth = |mv| textbook(&position.play_unchecked(mv), position.turn(), depth - 1, &heuristic);
    let value = textbook(position, position.turn(), depth, &heuristic);
    let best: BTreeSet<Move> = position.moves().filter(|&mv| worth(mv) == value).collect();

    let [mut pruned, mut plain] = [true, false].map(|on| Minimax::new(heuristic).pruning(on));
    let choice = pruned.search(position, depth);
    assert_eq!(choice.value, value, "{position:?}");
    assert!(choice.best.map_or(best.is_empty(), |mv| best.contains(&mv)), "{position:?}");
    assert_eq!(plain.search(position, depth), choice, "{position:?}");
    assert!(pruned.nodes() <= plain.nodes());
    assert_eq!(BTreeSet::from_iter(pruned.best_moves(position, depth)), best, "{position:?}");
}

#[test]
fn pruning_changes_nothing_in_any_tictactoe_position() {
    for position in tictactoe_positions(Side::First) {
        assert_agrees(&position, 2, OpenLines);
        assert_agrees(&position, 9, OpenLines);
    }
}

#[test]
fn pruning_changes_nothing_in_the_othello_midgame() {
    let positions = played_positions(3).into_iter().chain(arbitrary_positions(60));
    for (position, depth) in positions.zip((1..=4).cycle()) {
        assert_agrees(&position, depth, SquareWeights);
        assert_agrees(&position, depth, WeightsAndMobility);
    }
}

#[test]
fn pruning_changes_nothing_in_othello_endings() {
    for position in played_positions(30).iter().filter(|at| at.empties().size() <= 7) {
        assert_agrees(position, u8::MAX, WeightsAndMobility);
    }
}

#[test]
fn a_watcher_sees_every_node_and_every_cut() {
    for pruning in [false, true] {
        let (mut entered, mut left, mut cut) = (0, 0, 0);
        let mut count = |step| match step {
            SearchEvent::Enter { .. } => entered += 1,
            SearchEvent::Leave { .. } => left += 1,
            SearchEvent::Prune { .. } => cut += 1,
        };
        let mut search = Minimax::new(OpenLines).pruning(pruning).watched_by(&mut count);
        assert_eq!(search.search(&TicTacToe::start(Side::First), 9).value, 0);
        let nodes = search.nodes();
        assert_eq!((entered, left, cut > 0), (nodes - 1, nodes - 1, pruning));
        assert_eq!(nodes == 549_946, !pruning);
    }
}
