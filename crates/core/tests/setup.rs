use crossflip_core::{Flaw, Game, GameKind, Position, Side};

fn flaw(board: &str) -> Option<Flaw> {
    board.parse::<Position>().unwrap().flaw()
}

#[test]
fn no_position_of_a_real_game_has_a_flaw() {
    let mut rng = fastrand::Rng::with_seed(1);
    for game in GameKind::ALL.into_iter().cycle().take(400) {
        let mut position = game.start();
        while let Some(mv) = rng.choice(position.moves().collect::<Vec<_>>()) {
            position = position.play_unchecked(mv);
            assert_eq!(position.flaw(), None, "{position}");
        }
    }
}

#[test]
fn each_flaw_is_found() {
    let othello = |rows: &str| flaw(&format!("{rows:-<64}X"));
    let square = |name: &str| name.parse().unwrap();
    let top = "-".repeat(24);
    assert_eq!(othello(&format!("{top}---OX------X")), Some(Flaw::EmptyCentre(square("e5"))));
    assert_eq!(othello(&format!("{top}---OX--X---XO")), Some(Flaw::Detached(square("h4"))));
    assert_eq!(othello(&format!("{top}--XOX----X-XO")), Some(Flaw::TurnedNothing(square("b5"))));
    assert_eq!(flaw("XX------- O"), Some(Flaw::TooManyMarks(Side::First)));
    assert_eq!(flaw("O-------- O"), Some(Flaw::WrongTurn(Side::Second)));
    assert_eq!(flaw("XXXOOO--- X"), Some(Flaw::TwoWinners));
}
