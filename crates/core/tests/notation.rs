//! Text and serde: what is written reads back, and what is wrong is refused.

mod support;

use crossflip_core::{GameKind, History, Move, NotationError, Position, Side, Square, Squares};
use fastrand::Rng;
use serde::{Serialize, de::DeserializeOwned};
use support::{arbitrary_positions, random_game, replay, tictactoe_positions};

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn moves_read_back_in_either_case() {
    for mv in Squares(u64::MAX).map(Move::Place).chain([Move::Pass]) {
        assert_eq!(mv.to_string().parse(), Ok(mv));
        assert_eq!(mv.to_string().to_uppercase().parse(), Ok(mv));
        assert_eq!(through_json(&mv), mv);
    }
    assert_eq!("f5".parse().ok(), Square::new(5, 4));
}

#[test]
fn other_text_is_no_square() {
    for text in ["", "a", "a0", "a9", "i1", "1a", "a10", "é", "ｆ５", " a1"] {
        assert_eq!(text.parse::<Square>(), Err(NotationError::Square(text.into())));
    }
}

#[test]
fn positions_read_back() {
    let tictactoe = tictactoe_positions(Side::Second).into_iter().map(Position::from);
    for position in arbitrary_positions(500).map(Position::from).chain(tictactoe) {
        assert_eq!(position.to_string().parse(), Ok(position));
        assert_eq!(through_json(&position), position);
    }
    let start = format!("{0}OX------XO{0} X", "-".repeat(27));
    assert_eq!(GameKind::Othello.start().to_string(), start);
}

#[test]
fn other_text_is_no_board() {
    for text in ["", "X", "---------", "--------- -", "-------- X", "----?---- X", "----é---- X"] {
        assert_eq!(text.parse::<Position>(), Err(NotationError::Board), "{text}");
    }
}

#[test]
fn pieces_must_fit_the_board() {
    let overlapping = [Squares(1), Squares(1)];
    for kind in GameKind::ALL {
        assert_eq!(Position::new(kind, overlapping, Side::First), None);
    }
    assert_eq!(Position::new(GameKind::TicTacToe, [Squares(8), Squares(0)], Side::First), None);
}

#[test]
fn games_read_back_and_rewind() {
    for (seed, kind) in (0..100).zip(GameKind::ALL.into_iter().cycle()) {
        let game = random_game(kind, &mut Rng::with_seed(seed));
        assert_eq!(through_json(&game), game);
        assert_eq!(replay(kind, &game.transcript()), game);
        assert_eq!(game.positions().count(), game.moves().len() + 1);
        for (plies, position) in game.positions().enumerate() {
            let mut shorter = game.clone();
            shorter.truncate(plies);
            assert_eq!((shorter.end(), shorter.moves()), (position, &game.moves()[..plies]));
        }
    }
}

#[test]
fn a_stored_game_is_checked_move_by_move() {
    for (moves, cause) in [("b2 b2", "b2 is not a legal move"), ("b2 z9", "\"z9\" is not a square")]
    {
        let json = format!(r#"{{"start": "--------- X", "moves": "{moves}"}}"#);
        let error = serde_json::from_str::<History>(&json).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}
