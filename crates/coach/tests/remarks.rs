//! What is said about a hint, a lost game and a swing is true of the board.

use crossflip_coach::{HintReason, LossNote, Score, Swing, next_opponent};
use crossflip_core::{Game, GameKind, History, Side};
use crossflip_engine::{Level, Opponent, Step};
use crossflip_records::Ending;
use fastrand::Rng;
use std::collections::HashSet;
use std::mem::discriminant;

fn random_game(kind: GameKind, seed: u64) -> History {
    let (mut rng, mut line) = (Rng::with_seed(seed), History::new(kind.start()));
    while let Some(mv) = rng.choice(Vec::from_iter(line.end().moves())) {
        line.play(mv).unwrap();
    }
    line
}

fn loss_note(kind: GameKind, squares: &str) -> Option<LossNote> {
    let mut line = History::new(kind.start());
    (0..squares.len())
        .step_by(2)
        .for_each(|at| line.place(squares[at..at + 2].parse().unwrap()).unwrap());
    LossNote::of(&line, Ending::of(&line.end()).unwrap_or(Ending::Resigned(line.end().turn())))
}

#[test]
fn a_loss_gets_the_note_that_fits_it() {
    for (kind, squares, note) in [
        (GameKind::TicTacToe, "a1a2b1b2c1", Some(LossNote::MissedBlock)),
        (GameKind::TicTacToe, "a1a2b1b2c3a3c1", Some(LossNote::MissedWin)),
        (GameKind::TicTacToe, "a1b1b2c3a3a2c1", Some(LossNote::Fork)),
        (GameKind::TicTacToe, "b2a1c1a3a2c2b1b3c3", None),
        (GameKind::Othello, "f5d6c5f6e7f4g5e6e3", Some(LossNote::WipedOut)),
        (GameKind::Othello, "f5d6", Some(LossNote::Resigned)),
        (GameKind::Othello, "d3c3b3b2b1a1", Some(LossNote::LostCorners(1))),
    ] {
        assert_eq!(loss_note(kind, squares), note, "{squares}");
    }
}

#[test]
fn the_numbers_in_a_loss_note_are_those_of_the_game() {
    let mut kinds = HashSet::new();
    for line in (0..400).map(|seed| random_game(GameKind::Othello, seed)) {
        let (end, ending) = (line.end(), Ending::of(&line.end()).unwrap());
        let Some((winner, note)) = ending.winner().zip(LossNote::of(&line, ending)) else {
            continue;
        };
        let corners = |side: Side| {
            let is_own = |name: &&str| end.piece_at(name.parse().unwrap()) == Some(side);
            ["a1", "h1", "a8", "h8"].into_iter().filter(is_own).count() as u8
        };
        let [won, lost] = [winner, winner.other()].map(|side| end.pieces(side).size());
        match note {
            LossNote::Close(count) => assert_eq!(count, won - lost),
            LossNote::LostCorners(count) => {
                assert!(count == corners(winner) && count > corners(winner.other()))
            }
            LossNote::WonCorners(count) => assert_eq!(count, corners(winner.other())),
            LossNote::Discs(count) => assert_eq!(count, lost),
            _ => {}
        }
        kinds.insert(discriminant(&note));
    }
    assert!(kinds.len() >= 4);
}

#[test]
fn the_reason_for_a_hint_holds_on_the_board() {
    let mut kinds = HashSet::new();
    for line in
        GameKind::ALL.into_iter().flat_map(|kind| (0..40).map(move |seed| random_game(kind, seed)))
    {
        for (position, &mv) in
            line.positions().zip(line.moves()).filter(|it| it.1.square().is_some())
        {
            let (reason, after) = (HintReason::of(&position, mv), position.play_unchecked(mv));
            let replies = |mv| position.play_unchecked(mv).legal_squares().size();
            match reason {
                HintReason::OnlyMove => assert_eq!(position.moves().count(), 1),
                HintReason::WinsGame => {
                    assert_eq!(after.outcome().unwrap().winner, Some(position.turn()))
                }
                HintReason::Threat => assert!(after.moves().all(|it| {
                    after.play_unchecked(it).outcome().is_none_or(|end| end.winner.is_none())
                })),
                HintReason::ForcesPass => assert!(after.must_pass()),
                HintReason::FewestReplies(count) => {
                    assert_eq!(position.moves().map(replies).min(), Some(count))
                }
                HintReason::MostLines(count) => {
                    let lines_through = |cell| {
                        position.rules().lines.iter().filter(|line| line.contains(cell)).count()
                    };
                    assert_eq!(mv.square().map(lines_through), Some(count.into()));
                    assert_eq!(
                        position.legal_squares().map(lines_through).max(),
                        Some(count.into())
                    );
                }
                _ => {}
            }
            kinds.insert(discriminant(&reason));
        }
    }
    assert_eq!(kinds.len(), 12);
}

#[test]
fn a_swing_is_a_change_of_leader_or_a_large_loss_in_an_open_game() {
    use Score::{Draw, Estimate, Exact, Win};
    // The second score is the other side's.
    for (before, after, swing) in [
        (Estimate(300), Estimate(300), Some(Swing::TurningPoint)),
        (Estimate(250), Estimate(-100), None),
        (Estimate(20), Win(9), Some(Swing::TurningPoint)),
        (Win(9), Estimate(-70), Some(Swing::TurningPoint)),
        (Estimate(70), Score::Loss(8), None),
        (Estimate(-1_000), Estimate(2_200), Some(Swing::Blunder)),
        (Estimate(-4_000), Estimate(5_500), None),
        (Estimate(-500), Estimate(-500), None),
        (Exact(2), Exact(0), Some(Swing::TurningPoint)),
        (Draw(8), Win(5), Some(Swing::TurningPoint)),
        (Draw(8), Draw(7), None),
    ] {
        assert_eq!(Swing::between(before, after), swing, "{before:?}, {after:?}");
    }
}

#[test]
fn the_next_opponent_is_stronger_and_plays_the_game() {
    for game in GameKind::ALL {
        let all = Level::ALL.map(Opponent::from).into_iter().chain(Step::all().map(Opponent::from));
        let all = Vec::from_iter(all.filter(|it| it.plays(game)));
        let strongest = all.iter().map(|it| it.rating()).max();
        for opponent in all {
            match next_opponent(opponent, game) {
                Some(next) => assert!(next.plays(game) && next.rating() > opponent.rating()),
                None => assert_eq!(Some(opponent.rating()), strongest),
            }
        }
    }
}
