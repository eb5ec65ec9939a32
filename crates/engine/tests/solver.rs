//! Exact scores, against plain minimax and against published solutions.

mod positions;

use crossflip_core::{Game, Move, Othello, Position};
use crossflip_engine::{Engine, Limits};
use positions::{arbitrary, engine, margin_after, true_margin, with_empties};

fn solve(engine: &mut Engine, position: &Othello) -> i32 {
    let limits = Limits::depth(position.empties().size());
    let line = engine.search(position, limits, &mut |_| {}).lines.remove(0);
    assert!(line.exact);
    assert_eq!(line.score, 100 * margin_after(position, &line.moves), "the line reaches its score");
    line.score / 100
}

#[test]
fn agrees_with_minimax_on_random_endgames() {
    let mut engine = engine();
    for (empties, count) in (1..=10).map(|empties| (empties, 150)).chain([(12, 20), (14, 3)]) {
        for position in with_empties(empties).take(count) {
            assert_eq!(solve(&mut engine, &position), true_margin(&position), "{position:?}");
        }
    }
}

/// These are rich in passes, early ends and stable discs.
#[test]
fn agrees_with_minimax_on_lopsided_boards() {
    let mut engine = engine();
    let boards = (0..2000).map(|seed| arbitrary(1 + seed as usize % 9, seed));
    for position in boards.filter(|position| position.outcome().is_none()) {
        assert_eq!(solve(&mut engine, &position), true_margin(&position), "{position:?}");
    }
}

#[test]
fn guesses_left_in_the_table_do_not_spoil_a_proof() {
    let (mut used, mut fresh) = (engine(), engine());
    for position in with_empties(17).take(10) {
        used.score_moves(&position, Limits::depth(12), &mut |_| {});
        used.search(&position, Limits { nodes: Some(20_000), ..Limits::default() }, &mut |_| {});
        let best = fresh.score_moves(&position, Limits::depth(17), &mut |_| {}).lines[0].score;
        assert_eq!(100 * solve(&mut used, &position), best);
    }
}

#[test]
fn scores_every_move_of_ffo_1_to_19() {
    let path =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/records/board/fforum-1-19.obf");
    let Ok(text) = std::fs::read_to_string(path) else {
        return eprintln!("skipped: there is no shared/ beside the repository");
    };
    let problems: Vec<_> = text.lines().filter_map(|line| line.split_once(';')).collect();
    assert_eq!(problems.len(), 19);
    let mut engine = engine();
    for (board, scores) in problems {
        let position = board.parse::<Position>().unwrap().othello().unwrap();
        let read = |(mv, score): (&str, &str)| (mv.parse().unwrap(), score.parse().unwrap());
        let mut published: Vec<(Move, i32)> =
            scores.split(';').filter_map(|pair| pair.trim().split_once(':')).map(read).collect();
        let report = engine.score_moves(&position, Limits::depth(60), &mut |_| {});
        let mut found = Vec::new();
        for line in report.lines {
            assert_eq!(line.score, 100 * margin_after(&position, &line.moves));
            found.push((line.moves[0], line.score / 100));
        }
        published.sort();
        found.sort();
        assert_eq!(found, published, "{board}");
    }
}
