//! Every reason is checked by replaying the lines that are shown with it.

mod support;

use crossflip_coach::{Judgement, Reason, judge, judge_with};
use crossflip_core::{Game, History, Move, Position, Side, Square};
use crossflip_engine::Level;
use std::collections::HashSet;
use std::mem::discriminant;
use support::{QUICK, engine, game, plies, replay, tictactoe_positions, true_margin};

fn is_corner(square: Square) -> bool {
    ["a1", "h1", "a8", "h8"].contains(&square.to_string().as_str())
}

fn plays(line: &History, side: Side, square: Square) -> bool {
    plies(line).any(|(at, mv)| at.turn() == side && mv == Move::Place(square))
}

fn could_play_later(line: &History, side: Side, square: Square) -> bool {
    line.positions().skip(1).any(|at| at.turn() == side && at.play(Move::Place(square)).is_ok())
}

fn corner_lead(line: &History, side: Side) -> i32 {
    let corners = plies(line).filter(|(_, mv)| mv.square().is_some_and(is_corner));
    corners.map(|(at, _)| if at.turn() == side { 1 } else { -1 }).sum()
}

fn choices(line: &History, after_plies: usize) -> u8 {
    assert!(line.moves().len() >= after_plies);
    line.position(after_plies).legal_squares().size()
}

fn assert_proved(position: &Position, judgement: &Judgement, reason: Reason) {
    let [best, played] =
        [&judgement.best, &judgement.played].map(|line| replay(position, line.shown()));
    let (mover, opponent) = (position.turn(), position.turn().other());
    let results = || [&best, &played].map(|line| true_margin(position, line.moves()[0]).signum());
    let winner = |line: &History| line.end().outcome().and_then(|outcome| outcome.winner);
    let corner_differs = |square, side, taken_in: &History, denied_in: &History| {
        is_corner(square)
            && plays(taken_in, side, square)
            && !plays(denied_in, side, square)
            && !could_play_later(denied_in, side, square)
            && corner_lead(&played, mover) < corner_lead(&best, mover)
    };
    let holds = match reason {
        Reason::WinToLoss => results() == [1, -1],
        Reason::WinToDraw => results() == [1, 0],
        Reason::DrawToLoss => results() == [0, -1],
        Reason::GivesCorner(square) => corner_differs(square, opponent, &played, &best),
        Reason::MissesCorner(square) => corner_differs(square, mover, &best, &played),
        Reason::FewMoves { own, theirs } => {
            [choices(&played, 2), choices(&played, 1)] == [own, theirs]
                && own <= 4
                && theirs >= own + 4
                && choices(&best, 2) >= own + 2
        }
        Reason::MissesWin(cell) => {
            best.moves() == [Move::Place(cell)] && winner(&best) == Some(mover) && results()[1] < 1
        }
        Reason::MissesBlock(cell) => {
            played.moves()[1..] == [Move::Place(cell)]
                && winner(&played) == Some(opponent)
                && best.moves()[0] == Move::Place(cell)
        }
        Reason::AllowsFork(cell) => {
            let forks = |(at, mv): (Position, Move)| match at.play_unchecked(mv) {
                Position::TicTacToe(next) => {
                    next.threats(opponent).size() >= 2 && next.threats(mover).is_empty()
                }
                Position::Othello(_) => false,
            };
            let mut replies = plies(&played).filter(|(at, _)| at.turn() == opponent);
            replies.any(|ply| ply.1 == Move::Place(cell) && forks(ply))
                && winner(&played) == Some(opponent)
                && !plies(&best).filter(|(at, _)| at.turn() == opponent).any(forks)
        }
    };
    assert!(holds && judgement.verdict.is_some(), "{position}: {judgement:?}");
}

/// Checks each judgement's reason, and counts the kinds of reason.
fn kinds_proved(judged: impl Iterator<Item = (Position, Judgement)>) -> usize {
    let kinds = judged.filter_map(|(position, judgement)| {
        assert_proved(&position, &judgement, judgement.reason?);
        judgement.reason.as_ref().map(discriminant)
    });
    kinds.collect::<HashSet<_>>().len()
}

#[test]
fn every_tictactoe_reason_is_proved() {
    let mut engine = engine();
    let moves = tictactoe_positions().into_iter().flat_map(|at| at.moves().map(move |mv| (at, mv)));
    // A missed win, a missed block, a fork, and a win that becomes a draw.
    assert_eq!(kinds_proved(moves.map(|(at, mv)| (at, judge(&mut engine, &at, mv)))), 4);
}

#[test]
fn othello_reasons_about_the_board_are_proved() {
    let mut engine = engine();
    let games: Vec<History> = (0..8).map(|seed| game([Level::Easy; 2], seed)).collect();
    let moves = games.iter().flat_map(plies).filter(|(at, _)| at.empties().size() > 16);
    let judged = moves.map(|(at, mv)| (at, judge_with(&mut engine, &at, mv, QUICK)));
    assert_eq!(kinds_proved(judged.filter(|(_, judgement)| !judgement.best.score.is_exact())), 3);
}

#[test]
fn othello_reasons_in_endings_are_proved() {
    let mut engine = engine();
    let games: Vec<History> = (0..60).map(|seed| game([Level::Easy; 2], seed)).collect();
    let endings = games.iter().flat_map(History::positions).filter(|at| at.empties().size() == 8);
    let moves = endings.flat_map(|at| at.moves().map(move |mv| (at, mv)));
    // The three changes of result, and both reasons about corners.
    assert!(kinds_proved(moves.map(|(at, mv)| (at, judge(&mut engine, &at, mv)))) >= 5);
}

#[test]
fn the_classic_tictactoe_errors_are_named() {
    let cell = |name: &str| name.parse().unwrap();
    for (board, mv, reason) in [
        ("XX-OO---- X", "c3", Reason::MissesWin(cell("c1"))),
        ("XX--O---- O", "a3", Reason::MissesBlock(cell("c1"))),
        ("X---O---X O", "c1", Reason::AllowsFork(cell("a3"))),
    ] {
        let judgement = judge(&mut engine(), &board.parse().unwrap(), mv.parse().unwrap());
        assert_eq!(judgement.reason, Some(reason));
    }
}
