//! Losses, against the core's minimax and for their promises to the review.

mod support;

use crossflip_coach::{Judgement, Score, Variation, judge, judge_with};
use crossflip_core::{Game, GameKind, Move};
use crossflip_engine::Level;
use support::{QUICK, engine, game, plies, replay, tictactoe_positions, true_margin};

#[test]
fn every_tictactoe_move_loses_its_steps_from_win_to_loss() {
    let mut engine = engine();
    for position in tictactoe_positions() {
        let result = |mv| true_margin(&position, mv).signum() as f32;
        let best = position.moves().map(result).fold(-1.0, f32::max);
        for mv in position.moves() {
            let judgement = judge(&mut engine, &position, mv);
            let is_error = result(mv) < best;
            assert_eq!(judgement.loss, best - result(mv), "{mv} in {position}");
            assert_eq!(judgement.is_as_good(), !is_error);
            assert_eq!([judgement.verdict.is_some(), judgement.reason.is_some()], [is_error; 2]);
        }
    }
}

#[test]
fn losses_in_othello_endings_are_the_true_ones() {
    let mut engine = engine();
    for seed in 0..10 {
        let history = game([Level::Easy; 2], seed);
        for (position, mv) in plies(&history).filter(|(at, _)| at.empties().size() <= 9) {
            let best = position.moves().map(|mv| true_margin(&position, mv)).max().unwrap();
            let (played, judgement) =
                (true_margin(&position, mv), judge(&mut engine, &position, mv));
            assert_eq!(judgement.best.score, Score::Exact(best), "{position}");
            assert_eq!(judgement.played.score, Score::Exact(played), "{mv} in {position}");
            assert_eq!(judgement.loss, (best - played) as f32);
            assert_eq!(judgement.is_as_good(), best == played);
        }
    }
}

#[test]
fn from_18_empties_lines_are_exact_and_run_to_the_end() {
    let (mut engine, history) = (engine(), game([Level::Medium; 2], 3));
    let mut expected = None;
    for (position, mv) in plies(&history).filter(|(at, _)| at.empties().size() <= 18) {
        let Judgement { best, played, .. } = judge(&mut engine, &position, mv);
        for line in [&best, &played] {
            let outcome = replay(&position, &line.moves).end().outcome().unwrap();
            assert_eq!(line.score, Score::Exact(outcome.margin_for(position.turn())));
        }
        // What a move leaves is what the opponent finds.
        assert_eq!(expected.unwrap_or(best.score.discs()), best.score.discs());
        expected = Some(-played.score.discs());
    }
    assert!(expected.is_some());
}

#[test]
fn the_loss_is_the_gap_between_two_legal_lines_and_never_negative() {
    let mut engine = engine();
    for (position, mv) in plies(&game([Level::Easy, Level::Medium], 4)) {
        let judgement = judge_with(&mut engine, &position, mv, QUICK);
        let Judgement { best, played, loss, .. } = &judgement;
        assert_eq!(replay(&position, &played.moves).moves()[0], mv);
        assert_eq!(replay(&position, &best.moves).moves()[0] == mv, *loss == 0.0);
        assert_eq!(best.score.is_exact(), played.score.is_exact());
        assert!(*loss >= 0.0 && (best.score.discs() - played.score.discs() - loss).abs() < 0.001);
        let json = serde_json::to_string(&judgement).unwrap();
        assert_eq!(serde_json::from_str::<Judgement>(&json).unwrap(), judgement);
    }
}

#[test]
fn the_order_of_judging_changes_nothing() {
    let history = game([Level::Medium; 2], 5);
    let moves: Vec<_> = plies(&history).step_by(2).collect();
    let mut engine = engine();
    let mut judge = |(position, mv): &(_, Move)| judge_with(&mut engine, position, *mv, QUICK);
    let forwards: Vec<Judgement> = moves.iter().map(&mut judge).collect();
    assert!(moves.iter().rev().map(&mut judge).eq(forwards.into_iter().rev()));
}

#[test]
fn a_retry_may_differ_by_noise_only_between_estimates() {
    let accepts = |score, loss| {
        let line = Variation { moves: vec![Move::Pass], score };
        Judgement {
            best: line.clone(),
            played: line,
            loss,
            verdict: None,
            reason: None,
            booked: Default::default(),
        }
        .is_as_good()
    };
    assert!(accepts(Score::Estimate(0), 1.5) && !accepts(Score::Estimate(0), 1.6));
    assert!(accepts(Score::Exact(0), 0.0) && !accepts(Score::Draw(3), 1.0));
}

#[test]
fn an_illegal_move_gets_no_lines_and_no_credit() {
    let (mut engine, finished) = (engine(), game([Level::Easy; 2], 0).end());
    for position in [GameKind::Othello.start(), GameKind::TicTacToe.start(), finished] {
        for mv in [Move::Pass, "h8".parse().unwrap()] {
            let judgement = judge(&mut engine, &position, mv);
            assert!(judgement.played.moves.is_empty() && judgement.verdict.is_none());
            assert!(!judgement.is_as_good());
        }
    }
}
