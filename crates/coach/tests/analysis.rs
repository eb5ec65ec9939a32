//! Analysis and hints, against the core's minimax.

mod support;

use crossflip_coach::{Analysis, Score, analyse, hint};
use crossflip_core::{Game, GameKind, Move, Position};
use crossflip_engine::{Engine, Level};
use std::cell::Cell;
use std::collections::BTreeSet;
use support::{game, replay, tictactoe_positions, true_margin};

/// An engine whose clock gains a millisecond whenever it is read.
fn ticking_engine() -> Engine {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    Engine::new(|| NOW.replace(NOW.get() + 1.0))
}

fn assert_lists_every_move(position: &Position, analysis: &Analysis) {
    let listed: BTreeSet<Move> = analysis.lines.iter().map(|line| line.moves[0]).collect();
    assert_eq!((listed.len(), listed), (analysis.lines.len(), position.moves().collect()));
    assert!(analysis.lines.is_sorted_by(|a, b| a.score.discs() >= b.score.discs()));
}

/// Checks that the lines are perfect play to the end, best first, and that the hint is a best move.
fn assert_solved(engine: &mut Engine, position: &Position) {
    let analysis = analyse(engine, position, 10_000, &mut |_| {});
    assert_lists_every_move(position, &analysis);
    let margins: Vec<i32> =
        analysis.lines.iter().map(|line| true_margin(position, line.moves[0])).collect();
    assert!(margins.is_sorted_by(|a, b| a >= b), "{position}");
    for (line, &margin) in analysis.lines.iter().zip(&margins) {
        let outcome = replay(position, &line.moves).end().outcome().unwrap();
        assert_eq!(outcome.margin_for(position.turn()), margin, "{position}");
        let plies = line.moves.len() as u8;
        let expected = match (position.kind(), margin) {
            (GameKind::Othello, _) => Score::Exact(margin),
            (_, 1..) => Score::Win(plies),
            (_, 0) => Score::Draw(plies),
            (_, _) => Score::Loss(plies),
        };
        assert_eq!(line.score, expected, "{position}");
    }
    let hinted = hint(engine, position).map(|mv| true_margin(position, mv));
    assert_eq!(hinted, margins.first().copied(), "{position}");
}

#[test]
fn every_tictactoe_position_is_solved() {
    let mut engine = ticking_engine();
    tictactoe_positions().iter().for_each(|position| assert_solved(&mut engine, position));
}

#[test]
fn othello_endings_are_solved() {
    let mut engine = ticking_engine();
    for seed in 0..12 {
        let history = game([Level::Easy, Level::Medium], seed);
        for position in history.positions().filter(|position| position.empties().size() <= 8) {
            assert_solved(&mut engine, &position);
        }
    }
}

#[test]
fn the_midgame_deepens_until_time_is_up() {
    let position = game([Level::Medium; 2], 1).position(20);
    let mut seen: Vec<Analysis> = Vec::new();
    let last = analyse(&mut ticking_engine(), &position, 50, &mut |now| seen.push(now.clone()));
    assert!(seen.len() > 1 && seen.is_sorted_by(|a, b| a.depth < b.depth));
    assert_eq!(seen.last(), Some(&last));
    for analysis in &seen {
        assert_lists_every_move(&position, analysis);
        for line in &analysis.lines {
            assert!(matches!(line.score, Score::Estimate(_)));
            replay(&position, &line.moves);
        }
    }
    let json = serde_json::to_string(&last).unwrap();
    assert_eq!(serde_json::from_str::<Analysis>(&json).unwrap(), last);
}
