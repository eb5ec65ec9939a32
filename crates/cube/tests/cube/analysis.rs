//! Max's search: its proofs, its lines and its limits.

use crate::{after, minimax, random_position};
use crossflip_core::{Cube, Game, Move, Side};
use crossflip_cube::{Limits, Line, Value, best_line, best_move, forced_win, value_of};
use fastrand::Rng;
use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};

/// Checks that `line` is legal and ends as its value says. Gives 1, 0 or -1 for a proved result.
fn checked_result(position: &Cube, line: &Line) -> Option<i32> {
    let outcome = after(position, &line.moves).outcome();
    let (result, plies) = match line.value {
        Value::Win(plies) => (1, plies),
        Value::Draw(plies) => (0, plies),
        Value::Loss(plies) => (-1, plies),
        Value::Estimate(estimate) => {
            assert!(estimate.abs() <= 99 && !line.moves.is_empty());
            return None;
        }
    };
    assert_eq!(line.moves.len(), usize::from(plies));
    assert_eq!(outcome.map(|it| it.margin_for(position.turn()).signum()), Some(result));
    Some(result)
}

#[test]
fn proofs_agree_with_minimax() {
    let (mut rng, mut results) = (Rng::with_seed(1), HashSet::new());
    for _ in 0..100 {
        let position = random_position(rng.u8(1..=10), &mut rng);
        let line = best_line(&position, Limits::default()).unwrap();
        assert_eq!(checked_result(&position, &line), Some(minimax(&position, 64).signum()));
        for mv in position.moves() {
            let expected = -minimax(&position.play_unchecked(mv), 64).signum();
            let solved = value_of(&position, mv, Limits::default()).unwrap();
            assert_eq!(checked_result(&position, &solved), Some(expected), "{position:?} {mv}");
            let shallow = value_of(&position, mv, Limits::depth(rng.u8(1..6))).unwrap();
            assert!(checked_result(&position, &shallow).is_none_or(|result| result == expected));
            results.insert(expected);
        }
    }
    assert_eq!(results.len(), 3);
}

#[test]
fn lines_are_legal_and_repeatable_under_a_node_limit() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let position = random_position(rng.u8(10..=64), &mut rng);
        let limits = Limits::nodes(rng.u64(..30_000));
        let mv = rng.choice(Vec::from_iter(position.moves())).unwrap();
        let search = || [best_line(&position, limits), value_of(&position, mv, limits)];
        let [best, played] = search().map(Option::unwrap);
        checked_result(&position, &best);
        checked_result(&position, &played);
        assert_eq!(played.moves[0], mv);
        assert_eq!(search(), [Some(best), Some(played)]);
    }
}

#[test]
fn a_win_that_starts_with_a_quiet_move_survives_every_reply() {
    let (mut rng, mut wins) = (Rng::with_seed(3), 0);
    for _ in 0..60 {
        let position = random_position(rng.u8(40..58), &mut rng);
        let line = best_line(&position, Limits::depth(2)).unwrap();
        if matches!(line.value, Value::Win(_)) && forced_win(&position).is_none() {
            let next = after(&position, &line.moves[..1]);
            for reply in next.moves() {
                let line = value_of(&next, reply, Limits::depth(3)).unwrap();
                assert_eq!(checked_result(&next, &line), Some(-1), "{next:?} {reply}");
            }
            wins += 1;
        }
    }
    assert!(wins > 0);
}

#[test]
fn a_search_stops_at_its_depth_or_when_its_clock_runs_out() {
    static READINGS: AtomicU32 = AtomicU32::new(0);
    let start = Cube::start(Side::First);
    let mv = start.moves().next().unwrap();
    for depth in 1..=4 {
        assert_eq!(best_line(&start, Limits::depth(depth)).unwrap().depth, depth);
        assert_eq!(value_of(&start, mv, Limits::depth(depth)).unwrap().depth, depth);
    }
    let tick = || READINGS.fetch_add(1, Ordering::Relaxed).into();
    assert!(best_line(&start, Limits::millis(10, tick)).unwrap().depth > 1);
    assert_eq!(READINGS.load(Ordering::Relaxed), 11);
}

#[test]
fn the_seed_varies_the_first_move_among_the_cells_on_seven_lines() {
    let first_move = |seed| best_move(&Cube::start(Side::First), Limits::depth(2), seed)?.square();
    let cells: HashSet<_> = (0..40).map(|seed| first_move(seed).unwrap()).collect();
    assert!(cells.len() >= 8);
    assert!(cells.into_iter().all(|cell| Cube::lines_through(cell).count() == 7));
}

#[test]
fn finished_games_and_illegal_moves_have_no_answer() {
    let (limits, x) = (Limits::depth(1), Cube::LINES[0]);
    let won = Cube::new(x, Default::default(), Side::Second).unwrap();
    assert_eq!(best_move(&won, limits, 0), None);
    assert_eq!(best_line(&won, limits), None);
    assert_eq!(forced_win(&won), None);
    assert_eq!(value_of(&Cube::start(Side::First), Move::Pass, limits), None);
}
