//! Collecting the judgements of a game's moves.

use crossflip_coach::{GameDigest, GameReview, Judgement, Verdict, judge, least_to_retry};
use crossflip_core::{GameKind, History, Side};
use crossflip_engine::Engine;

fn line(squares: &[&str]) -> History {
    let mut line = History::new(GameKind::TicTacToe.start());
    squares.iter().for_each(|square| line.place(square.parse().unwrap()).unwrap());
    line
}

fn review_of(line: &History) -> GameReview {
    let (mut review, mut engine) = (GameReview::default(), Engine::new(|| 0.0));
    for (position, mv) in review.unjudged(line) {
        review.add(position, judge(&mut engine, &position, mv));
    }
    review
}

#[test]
fn a_variation_shares_the_judgements_of_the_moves_that_it_shares() {
    let (main, variation) = (line(&["b2", "b1", "a1"]), line(&["b2", "a1"]));
    let review = review_of(&main);
    assert_eq!(review.unjudged(&variation), [(variation.position(1), variation.moves()[1])]);
    assert!(GameDigest::of(&main, Side::Second, 0, &review).is_some());
    assert!(GameDigest::of(&variation, Side::Second, 0, &review).is_none());
}

#[test]
fn a_move_keeps_its_first_judgement_and_an_illegal_one_is_refused() {
    let mut review = review_of(&line(&["b2"]));
    let first = review.clone();
    let (start, judgement) = review.all()[0].clone();
    review.add(start, Judgement { loss: 9.0, ..judgement.clone() });
    review.add(line(&["b2"]).end(), judgement);
    assert_eq!(review, first);
}

#[test]
fn inaccuracies_are_retried_only_when_there_is_nothing_worse() {
    let least = |worst| least_to_retry([None, Some(Verdict::Inaccuracy), worst].into_iter());
    assert_eq!(least(None), Some(Verdict::Inaccuracy));
    assert_eq!(least(Some(Verdict::Blunder)), Some(Verdict::Mistake));
}
