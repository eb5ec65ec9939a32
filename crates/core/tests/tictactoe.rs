//! Tic-tac-toe, enumerated in full.

mod support;

use crossflip_core::weights::cell_weight;
use crossflip_core::{Game, GameKind, Move, Outcome, Position, Side, Squares, TicTacToe};
use support::{replay, tictactoe_positions};

#[derive(Default)]
struct Tally {
    /// X wins, O wins, draws.
    results: [u32; 3],
    by_length: [u32; 10],
}

fn result_index(outcome: Outcome) -> usize {
    outcome.winner.map_or(2, Side::index)
}

fn play_every_game(position: TicTacToe, tally: &mut Tally) {
    if let Some(outcome) = position.outcome() {
        tally.results[result_index(outcome)] += 1;
        tally.by_length[9 - usize::from(position.empties().size())] += 1;
    }
    position.moves().for_each(|mv| play_every_game(position.play(mv).unwrap(), tally));
}

fn after(transcript: &str) -> TicTacToe {
    match replay(GameKind::TicTacToe, transcript).end() {
        Position::TicTacToe(position) => position,
        _ => unreachable!(),
    }
}

#[test]
fn there_are_255168_games_whoever_starts() {
    for first in Side::BOTH {
        let mut tally = Tally::default();
        play_every_game(TicTacToe::start(first), &mut tally);
        let results = [first.index(), first.other().index(), 2].map(|index| tally.results[index]);
        assert_eq!(results, [131_184, 77_904, 46_080]);
        assert_eq!(tally.by_length, [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 127_872]);
    }
}

#[test]
fn there_are_5478_positions_of_which_958_are_final() {
    let positions = tictactoe_positions(Side::First);
    let mut results = [0; 3];
    positions.iter().filter_map(Game::outcome).for_each(|end| results[result_index(end)] += 1);
    assert_eq!((positions.len(), results), (5_478, [626, 316, 16]));
}

#[test]
fn a_win_on_the_ninth_move_is_a_win() {
    let end = after("a1b1c1a2a3c2c3b3b2");
    assert!(end.empties().is_empty());
    assert_eq!(end.outcome(), Some(Outcome { winner: Some(Side::First), margin: 1 }));
    assert_eq!(end.full_lines(Side::First).count(), 2);
}

#[test]
fn threats_are_the_cells_that_win_at_once() {
    for position in tictactoe_positions(Side::First).iter().filter(|at| at.outcome().is_none()) {
        let wins = |&cell: &_| {
            let outcome = position.play_unchecked(Move::Place(cell)).outcome();
            outcome.is_some_and(|outcome| outcome.winner.is_some())
        };
        let winning: Squares = position.empties().filter(wins).collect();
        assert_eq!(position.threats(position.turn()), winning, "{position:?}");
    }
}

#[test]
fn a_mark_goes_only_on_an_empty_cell_of_an_unfinished_game() {
    for (transcript, mv) in [("b2", "b2"), ("b2", "d1"), ("b2", "pass"), ("a1a2b1b2c1", "c2")] {
        assert!(after(transcript).play(mv.parse().unwrap()).is_err(), "{mv} after {transcript}");
    }
}

#[test]
fn a_cell_weighs_the_sum_of_its_lines() {
    let weights = |transcript| {
        let position = after(transcript);
        position.empties().map(|cell| cell_weight(&position, cell)).collect::<Vec<_>>()
    };
    assert_eq!(weights(""), [9, 6, 9, 6, 12, 6, 9, 6, 9]);
    assert_eq!(weights("a1a2b1b2"), [10_013, 1_003, 13, 3, 6]);
}
