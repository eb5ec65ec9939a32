//! A change of result is proved by perfect play, and a tic-tac-toe tactic by its lines.

mod support;

use crossflip_coach::{Judgement, Point, Reason, judge};
use crossflip_core::{Game, History, Move, Position};
use crossflip_engine::Level;
use std::collections::HashSet;
use std::mem::discriminant;
use support::{engine, game, plies, replay, tictactoe_positions, true_margin};

fn judge_every_move(positions: Vec<Position>) -> impl Iterator<Item = (Position, Judgement)> {
    let mut engine = engine();
    let moves = positions.into_iter().flat_map(|at| at.moves().map(move |mv| (at, mv)));
    moves.map(move |(at, mv)| (at, judge(&mut engine, &at, mv)))
}

#[test]
fn every_change_of_result_is_named_and_true() {
    let games: Vec<History> = (0..60).map(|seed| game([Level::Easy; 2], seed)).collect();
    let endings = games.iter().flat_map(History::positions).filter(|at| at.empties().size() == 8);
    for positions in [tictactoe_positions().into_iter().collect(), endings.collect()] {
        let mut kinds = HashSet::new();
        for (position, judgement) in judge_every_move(positions) {
            let lines = [&judgement.best, &judgement.played];
            let expected = match lines.map(|line| true_margin(&position, line.moves[0]).signum()) {
                [1, -1] => Some(Reason::WinToLoss),
                [1, 0] => Some(Reason::WinToDraw),
                [0, -1] => Some(Reason::DrawToLoss),
                _ => None,
            };
            assert_eq!(judgement.reason, expected, "{position}: {judgement:?}");
            assert!(expected.is_none() || judgement.verdict.is_some());
            kinds.extend(expected.as_ref().map(discriminant));
        }
        assert_eq!(kinds.len(), 3);
    }
}

#[test]
fn every_tictactoe_tactic_is_proved() {
    let mut kinds = HashSet::new();
    for (position, judgement) in judge_every_move(tictactoe_positions().into_iter().collect()) {
        let Some(why) = judgement.explanation(&position) else { continue };
        let [best, played] =
            [&judgement.best, &judgement.played].map(|line| replay(&position, line.shown()));
        let (mover, opponent) = (position.turn(), position.turn().other());
        let winner = |line: &History| line.end().outcome().and_then(|outcome| outcome.winner);
        let holds = match why.point {
            Point::MissesWin(cell) => {
                best.moves() == [Move::Place(cell)]
                    && winner(&best) == Some(mover)
                    && true_margin(&position, played.moves()[0]) < 1
            }
            Point::MissesBlock(cell) => {
                played.moves()[1..] == [Move::Place(cell)]
                    && winner(&played) == Some(opponent)
                    && best.moves()[0] == Move::Place(cell)
            }
            Point::AllowsFork(cell) => {
                let forks = |(at, mv): (Position, Move)| match at.play_unchecked(mv) {
                    Position::TicTacToe(next) => {
                        next.threats(opponent).size() >= 2 && next.threats(mover).is_empty()
                    }
                    _ => false,
                };
                let mut replies = plies(&played).filter(|(at, _)| at.turn() == opponent);
                replies.any(|ply| ply.1 == Move::Place(cell) && forks(ply))
                    && winner(&played) == Some(opponent)
                    && !plies(&best).filter(|(at, _)| at.turn() == opponent).any(forks)
            }
            _ => continue,
        };
        assert!(holds, "{position}: {judgement:?}");
        kinds.insert(discriminant(&why.point));
    }
    assert_eq!(kinds.len(), 3);
}

#[test]
fn the_classic_tictactoe_errors_are_named() {
    let cell = |name: &str| name.parse().unwrap();
    for (board, mv, point) in [
        ("XX-OO---- X", "c3", Point::MissesWin(cell("c1"))),
        ("XX--O---- O", "a3", Point::MissesBlock(cell("c1"))),
        ("X---O---X O", "c1", Point::AllowsFork(cell("a3"))),
    ] {
        let position = board.parse().unwrap();
        let judgement = judge(&mut engine(), &position, mv.parse().unwrap());
        assert_eq!(judgement.explanation(&position).map(|why| why.point), Some(point));
    }
}
