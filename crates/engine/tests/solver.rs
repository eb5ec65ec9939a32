//! Exact scores, against plain minimax and against published solutions.

mod positions;

use crossflip_core::{Game, Move, Othello, Position};
use crossflip_engine::{Engine, Limits};
use positions::{arbitrary, engine, margin_after, self_played, true_margin, with_empties};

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

/// Textbook alpha-beta. Trying first the moves with the fewest replies lets it reach further than
/// [`true_margin`].
fn alpha_beta(position: &Othello, mut alpha: i32, beta: i32) -> i32 {
    if let Some(outcome) = position.outcome() {
        return outcome.margin_for(position.turn());
    }
    let mut children: Vec<_> = position.moves().map(|mv| position.play_unchecked(mv)).collect();
    children.sort_by_key(|child| child.legal_squares().size());
    for child in children {
        alpha = alpha.max(-alpha_beta(&child, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// From 17 empty squares, two selective solves come first and leave their guesses in the table.
#[test]
fn selective_solves_come_close_and_the_proof_after_them_is_right() {
    let (mut engine, mut errors) = (engine(), Vec::new());
    for (empties, count) in [(17, 6)] {
        for position in self_played(empties).take(count) {
            let mut solves = Vec::new();
            engine.score_moves(&position, Limits::depth(empties), &mut |report| {
                solves.extend((report.depth == empties).then(|| report.lines.clone()));
            });
            let [first, second, proof] = &solves[..] else { panic!("{} solves", solves.len()) };
            for line in proof {
                let truth = -alpha_beta(&position.play_unchecked(line.moves[0]), -64, 64);
                assert_eq!((line.score, line.exact), (100 * truth, true), "{position:?}");
                assert_eq!(margin_after(&position, &line.moves), truth);
            }
            for guess in [&first[0], &second[0]] {
                assert!(!guess.exact);
                errors.push((guess.score - proof[0].score).abs());
            }
        }
    }
    let mean_error = errors.iter().sum::<i32>() / errors.len() as i32;
    assert!(mean_error <= 100, "{errors:?}");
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
#[ignore = "needs ../shared"]
fn scores_every_move_of_ffo_1_to_19() {
    let path =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/records/board/fforum-1-19.obf");
    let text = std::fs::read_to_string(path).expect(path);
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
