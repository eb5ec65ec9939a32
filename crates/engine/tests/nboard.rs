//! The NBoard protocol, line by line.

mod positions;

use crossflip_core::{Game, Othello, Side};
use crossflip_engine::nboard::{Session, Strength, read_move, write_game, write_move};
use crossflip_engine::{Engine, Level};
use positions::{engine, random_game, ticking, true_margin, with_empties};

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
    let script = "nboard 2\nset contempt 0\n\ndance\nping 12\r\nlearn";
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
    for strength in [
        Strength::Depth(3),
        Strength::Opponent(Level::Easy.into(), 0),
        Strength::Opponent(Level::Expert.into(), 0),
    ] {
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
        hints.retain(|line| line.starts_with("search ") && line.ends_with("100%"));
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
        ("set game (;;)".into(), "set: no game"),
        ("set game (;BO[10 --- *];)".into(), "set: this is a 10x10 game"),
        ("set game (;BO[3 --------- *];)".into(), "set: this is a game other than Othello"),
        (format!("set game (;TY[8a]{START};)"), "set: the engine protocol is for standard Othello"),
        (format!("set game (;{START}W[F5];)"), "set: move 1, f5, is not legal for White"),
        (format!("set game (;{START}B[F5]W[D"), "set: the record is cut short"),
        (format!("set game (;{START};)(;{START};)"), "set: this is 2 games"),
        ("set game é\nanalyze".into(), "analyze: there is no position"),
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

#[test]
fn an_interrupted_analysis_or_bench_gives_no_half_made_result() {
    let mut session = session();
    session.interrupt_when(|| true);
    assert!(!replies(&mut session, "analyze").iter().any(|line| line.starts_with("analysis")));
    assert!(answer(&mut session, "bench").starts_with("status error: bench: it was interrupted"));
}

#[test]
fn hint_reports_at_each_depth() {
    let hints = replies(&mut session(), "set depth 4\nhint 2");
    let searches = hints.iter().filter(|line| line.starts_with("search "));
    let depths: Vec<_> = searches.filter_map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(depths, ["1", "1", "2", "2", "3", "3", "4", "4"]);
}

#[test]
fn analyze_scores_every_position_from_the_last_and_counts_passes() {
    let mut endings = (0..).map(random_game).map(|game| game[game.len() - 10..].to_vec());
    let ending = endings.find(|ending| ending.iter().any(Othello::must_pass)).unwrap();
    let mut script = format!("set depth 60\nset game {}", write_game(&ending[0]));
    for pair in ending.windows(2).filter(|pair| !pair[0].must_pass()) {
        let mv = pair[0].moves().find(|&mv| pair[0].play_unchecked(mv) == pair[1]).unwrap();
        script += &format!("\nmove {}", write_move(mv));
    }
    for for_black in [false, true] {
        let mut session = session();
        session.analyze_for_black(for_black);
        let mut lines = replies(&mut session, &format!("{script}\nanalyze"));
        lines.retain(|line| line.starts_with("analysis "));
        let expected = ending.iter().enumerate().rev().map(|(moves_made, position)| {
            let sign = if for_black && position.turn() == Side::Second { -1 } else { 1 };
            format!("analysis {moves_made} {}.00", sign * true_margin(position))
        });
        assert_eq!(lines, Vec::from_iter(expected));
    }
}

#[test]
fn go_spends_its_share_of_the_movers_clock() {
    // Black has 29 moves to make after these two, and keeps time for two more.
    for (clock, time_of_f5, share_ms) in
        [("TI[3.1]", "", 100.0), ("TI[1:00]", "58.45", 50.0), ("TB[1]TW[1:00]", "2", 0.0)]
    {
        for moves in [
            format!("B[F5//{time_of_f5}]W[D6//1];)"),
            format!(";)\nmove F5//{time_of_f5}\nmove D6//1"),
        ] {
            for strength in [Strength::Depth(60), Strength::Opponent(Level::Max.into(), u32::MAX)] {
                let mut engine = Engine::new(ticking);
                engine.close_book();
                let mut session = Session::new(engine, strength, 0);
                let began = ticking();
                let reply = answer(&mut session, &format!("set game (;{clock}{START}{moves}\ngo"));
                let spent = ticking() - began;
                assert!(reply.starts_with("=== "), "{reply}");
                assert!((share_ms..share_ms + 8.0).contains(&spent), "{clock}: {spent}");
            }
        }
    }
}

#[test]
fn a_clock_that_cannot_be_read_is_named_and_the_game_goes_on() {
    let lines = replies(&mut session(), &format!("set game (;TI[blitz]{START};)\ngo"));
    assert_eq!(lines[0], "status playing without a clock: \"blitz\" is not a time");
    assert!(lines.last().unwrap().starts_with("=== "));
}

#[test]
fn a_kept_level_plays_as_if_no_depth_were_set() {
    let moves = |keeps_level, setting: &str| {
        let mut session = Session::new(engine(), Strength::Opponent(Level::Easy.into(), 0), 7);
        session.keep_level(keeps_level);
        let go = |position| {
            let script = format!("{setting}\nset game {}\ngo", write_game(&position));
            answer(&mut session, &script)[..6].to_owned()
        };
        with_empties(40).take(10).map(go).collect::<Vec<_>>()
    };
    assert_eq!(moves(true, "set depth 6"), moves(false, ""));
    assert_ne!(moves(false, "set depth 6"), moves(false, ""));
}
