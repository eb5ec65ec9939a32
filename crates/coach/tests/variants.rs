//! Reviews of 6x6 Othello, anti-Othello and the cube, and the truth of their reasons.

use crossflip_coach::{
    Effort, Explanation, Judgement, Point, Score, Theme, Variation, explain, explain_all, judge,
    judge_with, stable_discs,
};
use crossflip_core::{Game, GameKind, History, Move, Position, Side, Squares};
use crossflip_engine::{Engine, Level, basic_levels};
use fastrand::Rng;

const QUICK: Effort = Effort { nodes: 20_000, exact_empties: 10 };

fn game(kind: GameKind, seed: u64) -> History {
    let (mut line, mut rng) = (History::new(kind.start()), Rng::with_seed(seed));
    let levels = [Level::Easy, Level::Medium];
    while let Some(mv) = basic_levels::choose(&line.end(), levels[line.moves().len() % 2], &mut rng)
    {
        line.play(mv).unwrap();
    }
    line
}

/// Every move with a verdict in some games of Easy against Medium.
fn faults(kind: GameKind, games: u64) -> Vec<(Position, Judgement)> {
    let (mut engine, mut faults) = (Engine::new(|| 0.0), Vec::new());
    for line in (0..games).map(|seed| game(kind, seed)) {
        for (position, &mv) in line.positions().zip(line.moves()) {
            let judgement = judge_with(&mut engine, &position, mv, QUICK);
            faults.extend(judgement.verdict.map(|_| (position, judgement)));
        }
    }
    faults
}

fn after(position: &Position, line: &Variation, plies: usize) -> Position {
    line.moves[..plies].iter().fold(*position, |now, &mv| now.play(mv).unwrap())
}

/// Most faults get a reason, and few reasons would blame the better move if the two were swapped.
fn assert_mostly_explained(faults: &[(Position, Judgement)], least_percent: usize) {
    let count = |swaps: bool| {
        let explained = faults.iter().filter(|(position, Judgement { best, played, .. })| {
            if swaps { explain(position, played, best) } else { explain(position, best, played) }
                .is_some()
        });
        explained.count()
    };
    let (right, wrong) = (count(false), count(true));
    println!("{} faults, {right} explained, {wrong} when swapped", faults.len());
    assert!(
        100 * right >= least_percent * faults.len() && right >= 3 * wrong,
        "{right} and {wrong} of {}",
        faults.len()
    );
}

#[test]
fn anti_othello_has_only_reasons_of_its_own_and_they_are_true() {
    let faults = faults(GameKind::Anti, 16);
    assert_mostly_explained(&faults, 40);
    let corners = GameKind::Anti.stable_corners();
    for (position, Judgement { best, played, .. }) in &faults {
        let mover = position.turn();
        for Explanation { point, worse, better } in explain_all(position, best, played) {
            let end = after(position, played, worse.plies);
            let holds = match point {
                Point::TakesOwnCorner(corner) | Point::EndsInCorner(corner) => {
                    corners.contains(corner)
                        && position.empties().contains(corner)
                        && end.piece_at(corner) == Some(mover)
                }
                Point::SparesCorner(corner) => {
                    corners.contains(corner)
                        && after(position, best, better.plies).piece_at(corner)
                            == Some(mover.other())
                }
                Point::KeepsDiscs(count) => {
                    let kept = stable_discs(&end.any_othello().unwrap()) & end.pieces(mover);
                    (worse.squares & kept).size() == count
                }
                Point::NarrowsChoice(reply, count) => {
                    played.moves[1] == Move::Place(reply)
                        && (end.legal_squares() & !corners).size() == count
                }
                Point::GivesChoice(count) => {
                    end.turn() != mover && (end.legal_squares() & !corners).size() == count
                }
                _ => false,
            };
            assert!(holds, "{point:?} in {position}");
        }
    }
}

#[test]
fn reasons_on_the_small_board_speak_of_its_own_squares_and_corners() {
    let (kind, faults) = (GameKind::Othello6, faults(GameKind::Othello6, 40));
    assert_mostly_explained(&faults, 40);
    for (position, Judgement { best, played, .. }) in &faults {
        for Explanation { point, worse, better } in explain_all(position, best, played) {
            let named = worse.squares | better.squares | Squares::from_iter(point.square());
            assert!((named & !kind.squares()).is_empty(), "{point:?} in {position}");
            assert!(point.corner().is_none_or(|it| kind.stable_corners().contains(it)));
            assert!(
                ![Theme::Centre, Theme::Edge, Theme::Wedge, Theme::Diagonal]
                    .contains(&point.theme())
            );
        }
    }
}

#[test]
fn a_stable_disc_of_the_small_board_is_never_flipped() {
    let mut found = 0;
    for line in (0..100).map(|seed| game(GameKind::Othello6, seed)) {
        for (ply, position) in line.positions().enumerate() {
            let othello = position.any_othello().unwrap();
            let quick =
                Side::BOTH.map(|side| crossflip_engine::internals::stable_discs(&othello, side));
            for square in stable_discs(&othello) | quick[0] | quick[1] {
                assert!(
                    line.positions()
                        .skip(ply)
                        .all(|it| it.piece_at(square) == position.piece_at(square))
                );
                found += usize::from(position.outcome().is_none());
            }
        }
    }
    assert!(found > 1_000, "{found}");
}

#[test]
fn the_first_moves_of_the_small_board_are_judged_exactly() {
    let (mut engine, mut position) = (Engine::new(|| 0.0), GameKind::Othello6.start());
    for name in ["c2", "b4", "c5"] {
        let judgement = judge(&mut engine, &position, name.parse().unwrap());
        assert_eq!(
            judgement.played.score,
            Score::Exact(if position.turn() == Side::First { -4 } else { 4 })
        );
        assert!(judgement.is_as_good() && judgement.played.moves.len() >= 8);
        position = position.play(name.parse().unwrap()).unwrap();
    }
}

#[test]
fn a_missed_win_in_the_cube_is_forced_at_every_reply() {
    let mut missed = 0;
    for (position, judgement) in faults(GameKind::Cube, 30) {
        assert!(!judgement.is_as_good());
        let why = judgement.explanation(&position).map(|why| why.point);
        let Some(Point::MissesForcedWin(first, count)) = why else { continue };
        let (line, attacker) = (&judgement.best, position.turn());
        assert_eq!(
            (line.moves[0], line.shown().len()),
            (Move::Place(first), 2 * usize::from(count) - 1)
        );
        for plies in (1..line.moves.len()).step_by(2) {
            let now = after(&position, line, plies);
            assert!(!now.threats(attacker).is_empty() && now.threats(attacker.other()).is_empty());
        }
        assert_eq!(
            after(&position, line, line.moves.len()).outcome().unwrap().winner,
            Some(attacker)
        );
        missed += 1;
    }
    assert!(missed >= 5, "{missed}");
}
