//! Puzzles, proved again by the core's minimax.

mod support;

use crossflip_coach::{Grade, generate_puzzle, judge, puzzle_grade};
use crossflip_core::{Game, GameKind, Move, Position};
use crossflip_engine::Level;
use std::collections::HashSet;
use support::{engine, game, tictactoe_positions, true_margin};

fn is_puzzle(position: &Position) -> bool {
    let wins = position.moves().filter(|&mv| true_margin(position, mv) > 0);
    position.moves().count() >= 3 && wins.count() == 1
}

fn games_with_puzzles() -> impl Iterator<Item = GameKind> {
    GameKind::ALL.into_iter().filter(|kind| kind.rules().tools.puzzles)
}

#[test]
fn generated_puzzles_have_one_winning_move_and_their_grade() {
    let mut engine = engine();
    for kind in games_with_puzzles() {
        for grade in Grade::ALL {
            let puzzles = [0, 1, 2, 3].map(|seed| generate_puzzle(&mut engine, kind, grade, seed));
            for puzzle in &puzzles {
                assert!(puzzle.kind() == kind && is_puzzle(puzzle), "{puzzle}");
                assert_eq!(puzzle_grade(&mut engine, puzzle), Some(grade));
            }
            assert!(HashSet::from(puzzles).len() >= 3);
            assert_eq!(generate_puzzle(&mut engine, kind, grade, 0), puzzles[0]);
        }
    }
}

#[test]
fn a_position_has_a_grade_exactly_if_it_is_a_puzzle() {
    let mut engine = engine();
    let games: Vec<_> = (0..40).map(|seed| game([Level::Easy; 2], seed)).collect();
    let endings = games.iter().flat_map(|game| game.positions());
    let mut found = HashSet::new();
    for position in endings.filter(|at| at.empties().size() <= 8).chain(tictactoe_positions()) {
        let grade = puzzle_grade(&mut engine, &position);
        assert_eq!(grade.is_some(), is_puzzle(&position), "{position}");
        found.extend(grade.map(|_| position.kind()));
    }
    assert_eq!(found.len(), 2);
    assert_eq!(puzzle_grade(&mut engine, &GameKind::Othello.start()), None);
}

#[test]
fn playing_a_puzzle_out_against_the_judges_defence_wins_by_the_promised_margin() {
    let mut engine = engine();
    for (kind, grade) in games_with_puzzles().flat_map(|kind| Grade::ALL.map(|g| (kind, g))) {
        let puzzle = generate_puzzle(&mut engine, kind, grade, 7);
        let (mut position, mut promised) = (puzzle, None);
        while let Some(any_move) = position.moves().next() {
            let best = judge(&mut engine, &position, any_move).best.moves[0];
            promised.get_or_insert_with(|| true_margin(&puzzle, best));
            let line: Vec<Move> = judge(&mut engine, &position, best).played.moves;
            position = line.iter().take(2).fold(position, |at, &mv| at.play(mv).unwrap());
        }
        assert_eq!(position.outcome().map(|end| end.margin_for(puzzle.turn())), promised);
        assert!(promised > Some(0));
    }
}

#[test]
fn grades_are_stored_in_lower_case() {
    assert_eq!(serde_json::to_string(&Grade::ALL).unwrap(), r#"["easy","medium","hard"]"#);
}
