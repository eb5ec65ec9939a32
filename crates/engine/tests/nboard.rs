//! The NBoard protocol, line by line.

mod positions;

use crossflip_core::{Game, Othello};
use crossflip_engine::Level;
use crossflip_engine::nboard::{Session, Strength, read_move, write_game};
use positions::{engine, random_game, true_margin, with_empties};

const START: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

fn session() -> Session {
    Session::new(engine(), Strength::Depth(3), 0)
}

fn replies(session: &mut Session, script: &str) -> Vec<String> {
    let mut replies = Vec::new();
    for line in script.lines() {
        session.answer(line, &mut |reply| replies.push(reply.to_owned()));
    }
    replies
}

fn answer(session: &mut Session, script: &str) -> String {
    replies(session, script).pop().unwrap_or_default()
}

#[test]
fn greets_answers_pings_and_ignores_what_it_does_not_know() {
    let mut session = session();
    let script = "nboard 2\nset contempt 0\n\nanalyze\nping 12\r\nlearn";
    assert_eq!(replies(&mut session, script), ["set myname Crossflip", "pong 12", "learned"]);
    assert!(!session.answer("quit", &mut |_| {}));
}

#[test]
fn follows_a_game_and_its_moves_but_does_not_play_its_own() {
    let script =
        format!("set game (;GM[Othello]PB[W]KB[-1.5]{START}B[f5//0.01]W[D6/-1.5];)\nmove C3/0/1");
    let position = ["f5", "d6", "c3"]
        .iter()
        .fold(Othello::START, |now, mv| now.play(mv.parse().unwrap()).unwrap());
    for strength in
        [Strength::Depth(3), Strength::Level(Level::Easy, 0), Strength::Level(Level::Expert, 0)]
    {
        let mut session = Session::new(engine(), strength, 0);
        assert!(replies(&mut session, &script).is_empty());
        for _ in 0..2 {
            let reply = answer(&mut session, "go");
            position.play(read_move(reply.strip_prefix("=== ").unwrap()).unwrap()).unwrap();
        }
    }
}

#[test]
fn depth_60_solves_and_hints_rank_the_moves() {
    let mut session = session();
    for position in with_empties(10).take(10) {
        let score = format!("{}.00", true_margin(&position));
        let reply =
            answer(&mut session, &format!("set depth 60\nset game {}\ngo", write_game(&position)));
        assert_eq!(reply.split('/').collect::<Vec<_>>()[1..], [&score, "0.000"]);
        let mut hints = replies(&mut session, "hint 3");
        hints.retain(|line| line.starts_with("search "));
        assert_eq!(hints.len(), position.moves().count().min(3));
        assert!(hints[0].ends_with(&format!(" {score} 0 100%")), "{hints:?}");
    }
}

#[test]
fn passes_when_it_must() {
    let position = (0..).flat_map(random_game).find(Othello::must_pass).unwrap();
    let mut session = session();
    assert!(
        answer(&mut session, &format!("set game {}\ngo", write_game(&position)))
            .starts_with("=== PA/")
    );
    let reply = answer(&mut session, "move PA\ngo");
    assert!(reply.starts_with("=== ") && !reply.contains("PA"), "{reply}");
}

#[test]
fn names_what_is_wrong() {
    let over = write_game(&random_game(0).pop().unwrap());
    for (script, problem) in [
        ("move Z9".into(), "move: \"Z9\" is not a square"),
        ("move A1".into(), "move: a1 is not a legal move"),
        ("move PA".into(), "move: pass is not a legal move"),
        ("set depth deep".into(), "set: \"deep\" is not a whole number"),
        ("hint 0".into(), "hint: \"0\" is not a whole number"),
        ("set game (;;)".into(), "set: the game has no board"),
        ("set game (;BO[10 --- *];)".into(), "set: BO[...] must hold 8"),
        (format!("set game (;{START}W[F5];)"), "set: W[F5] is played out of turn"),
        ("set game é\ngo".into(), "go: there is no position"),
        (format!("set game {over}\ngo"), "go: the game is over"),
    ] {
        let reply = answer(&mut session(), &script);
        assert!(reply.starts_with(&format!("status error: {problem}")), "{script}: {reply}");
    }
}

#[test]
fn survives_any_damage_to_a_game() {
    let mut session = session();
    let game: Vec<char> = format!("(;GM[Othello]{START}B[F5/1/2]W[F6];)").chars().collect();
    for (index, damage) in
        (0..game.len()).flat_map(|index| ['[', ']', '*', 'é', ' '].map(|c| (index, c)))
    {
        let mut game = game.clone();
        game[index] = damage;
        let reply = answer(&mut session, &format!("set game {}\ngo", String::from_iter(game)));
        assert!(reply.starts_with("=== ") || reply.starts_with("status error: "), "{reply}");
    }
}

#[test]
fn an_interrupted_solve_still_answers() {
    let mut session = session();
    session.interrupt_when(|| true);
    assert!(answer(&mut session, "set depth 60\ngo").starts_with("=== "));
}
