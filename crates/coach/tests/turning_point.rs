//! The turning point, on real games and on made-up graphs.

mod support;

use crossflip_coach::{Judgement, Score, Variation, Verdict, judge, turning_point};
use crossflip_core::{GameKind, History, Move};
use crossflip_engine::Level;
use support::{engine, game, plies, replay};

/// The turning point of an unfinished game with these estimates for Black, in discs, before and
/// after each move. Black moves at the even plies.
fn turning_point_of(graph: &[(f32, f32)]) -> Option<usize> {
    let mut history = game([Level::Medium; 2], 0);
    history.truncate(graph.len());
    let judgements = graph.iter().zip(history.moves()).zip([1.0, -1.0].into_iter().cycle()).map(
        |((&(before, after), &mv), sign)| {
            let line = |discs: f32| Variation {
                moves: vec![mv],
                score: Score::Estimate((discs * sign * 100.0) as i32),
            };
            let loss = (before - after) * sign;
            assert!(loss >= 0.0);
            let verdict = (loss >= 3.0).then_some(Verdict::Inaccuracy);
            Some(Judgement {
                best: line(before),
                played: line(after),
                loss,
                verdict,
                reason: None,
                booked: Default::default(),
            })
        },
    );
    turning_point(&history, &judgements.collect::<Vec<_>>())
}

fn tictactoe_review(moves: &str) -> (History, Vec<Option<Judgement>>) {
    let moves: Vec<Move> = moves.split_whitespace().map(|mv| mv.parse().unwrap()).collect();
    let (history, mut engine) = (replay(&GameKind::TicTacToe.start(), &moves), engine());
    let judgements = plies(&history).map(|(at, mv)| Some(judge(&mut engine, &at, mv))).collect();
    (history, judgements)
}

#[test]
fn it_is_the_last_change_of_an_exact_result() {
    for (moves, expected) in [
        ("", None),
        ("b2 a1 c3 c1 b1 b3 a2 c2 a3", None),
        ("b2 b1 a1 c3 a3 a2 c1", Some(1)),
        // O errs, X errs worse, and O wins.
        ("b2 b1 a1 c3 a2 c2 b3 c1", Some(6)),
        // X lets a win slip to a draw.
        ("b2 b1 b3 a1 c1 a3 a2 c2 c3", Some(2)),
        ("b2 b1", Some(1)),
    ] {
        let (history, judgements) = tictactoe_review(moves);
        assert_eq!(turning_point(&history, &judgements), expected, "{moves}");
    }
}

#[test]
fn missing_and_surplus_judgements_are_ignored() {
    let (history, mut judgements) = tictactoe_review("b2 b1 a1 c3 a3 a2 c1");
    assert_eq!(turning_point(&history, &judgements[..3]), Some(1));
    assert_eq!(turning_point(&History::new(history.start()), &judgements), None);
    judgements[1] = None;
    assert_eq!(turning_point(&history, &judgements), None);
}

#[test]
fn wobbles_around_zero_are_no_turning_point() {
    assert_eq!(turning_point_of(&[(0.5, -0.5), (-0.9, 0.4), (1.0, -1.0), (-1.2, 1.9)]), None);
    assert_eq!(turning_point_of(&[(0.0, -0.5), (-0.5, 0.0), (-1.5, -2.5), (-2.5, -2.5)]), None);
}

#[test]
fn a_later_wobble_does_not_take_the_blame() {
    let graph = [(0.0, -5.0), (-4.0, -3.0), (-1.9, -3.5), (-3.5, -3.5), (-4.0, -20.0)];
    assert_eq!(turning_point_of(&graph), Some(0));
}

#[test]
fn an_error_that_was_given_back_does_not_count() {
    assert_eq!(turning_point_of(&[(0.0, -20.0), (-20.0, 5.0), (5.0, -4.0), (-4.0, -4.0)]), Some(2));
    assert_eq!(turning_point_of(&[(0.0, -20.0), (-20.0, 5.0), (5.0, 5.0), (-4.0, -4.0)]), None);
}

#[test]
fn a_lead_thrown_away_counts_if_the_rest_was_drift() {
    assert_eq!(turning_point_of(&[(9.0, 1.0), (0.0, 0.0), (-1.0, -2.2), (-3.0, -3.0)]), Some(0));
    assert_eq!(turning_point_of(&[(9.0, 1.0), (0.0, 0.0)]), Some(0));
}

#[test]
fn a_side_that_led_all_along_has_none() {
    assert_eq!(turning_point_of(&[(20.0, 5.0), (5.0, 30.0), (30.0, 30.0)]), None);
}

#[test]
fn a_slip_across_the_line_does_not_hide_the_real_error() {
    let graph = [(-0.5, -2.2), (-2.7, -2.7), (-2.7, -8.4), (-10.3, -3.8), (-3.8, -8.8)];
    assert_eq!(turning_point_of(&graph), Some(2));
}

#[test]
fn a_lead_handed_back_to_level_starts_afresh() {
    let graph = [(0.0, -30.0), (-30.0, 0.0), (0.0, -2.5), (-2.5, -2.5), (-2.5, -9.0)];
    assert_eq!(turning_point_of(&graph), Some(4));
}
