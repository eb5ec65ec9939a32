//! `crossflip match`

use crate::{CROSSFLIP, file, run};

#[test]
fn a_match_gives_each_player_both_colours_of_an_opening() {
    let (openings, log) = (file("openings.txt", "f5d6c3\nf5f6\n"), file("games.tsv", ""));
    let itself = format!("'{CROSSFLIP}' nboard --level expert --seed 1");
    let args = ["match", &itself, "easy", "--games", "4", "--openings", &openings, "--log", &log];
    assert!(run(&args, b"").unwrap().contains("+4 =0 -0, 100.0%"));
    let log = std::fs::read_to_string(log).unwrap();
    assert_eq!(log.lines().filter(|game| game.starts_with("f5d6c3")).count(), 2);

    let mirrored = run(&["match", "depth:1", "depth:1", "--games", "2"], b"").unwrap();
    assert!(mirrored.contains("50.0%") && mirrored.contains("+0.00 discs"), "{mirrored}");
}

#[test]
fn a_match_takes_a_built_players_text() {
    let args = ["match", "minimax_depth.4_mobility.9_name.Ada", "minimax_depth.1", "--games", "4"];
    let output = run(&args, b"").unwrap();
    assert!(output.contains("+4 =0 -0"), "{output}");
}

#[test]
fn a_match_names_what_stops_it() {
    let (illegal, silent) = (file("illegal.txt", "f5a1"), format!("'{CROSSFLIP}' perft 1"));
    // `convert` waits for the end of its input.
    let (hung, gtp) = (format!("'{CROSSFLIP}' convert"), format!("'{CROSSFLIP}' gtp"));
    for (args, problem) in [
        (&["easy", "hrad"][..], "\"hrad\" is neither a level nor a command"),
        (&["easy", "minimax_depth.7"], "needs 1 whole number from 1 to 6"),
        (&["easy", "minimax_depth.3_deep.3"], "is no part of a built player"),
        (&["easy", "max:soon"], "max:MS needs a time"),
        (&["easy", "depth:0:ntest x"], "needs a depth from 1 to 255"),
        (&["easy", &silent], "ended without answering"),
        (&["easy", &format!("gtp:{silent}")], "ended without answering"),
        (&["easy", &hung, "--timeout", "1"], "convert\" did not answer within 1 s"),
        (&["easy", &format!("gtp:{hung}"), "--timeout", "1"], "did not answer within 1 s"),
        (&["easy", &gtp], "speaks GTP"),
        (&["easy", "easy", "--games", "3"], "--games must be even"),
        (&["easy", "easy", "--openings", &illegal], "line 1: a1 is not a legal move"),
    ] {
        let message = run(&[&["match"], args].concat(), b"").unwrap_err();
        assert!(message.contains(problem), "{message}");
    }
}

#[cfg(unix)]
#[test]
fn a_match_gives_up_on_an_engine_that_talks_nonsense() {
    for (engine, timeout, problem) in [
        ("yes status thinking", "1", "did not answer within 1 s"),
        ("cat /dev/zero", "60", "longer than the limit of 1 MiB"),
        ("gtp:yes = d4", "60", "played the illegal move d4"),
        ("gtp:yes = resign", "60", "resigned"),
        ("gtp:yes ? unacceptable size", "60", "refused boardsize 8: unacceptable size"),
    ] {
        let message = run(&["match", "easy", engine, "--timeout", timeout], b"").unwrap_err();
        assert!(message.contains(problem), "{message}");
    }
}

#[test]
fn an_engine_that_is_given_a_depth_plays_at_it() {
    let easy = format!("depth:1:'{CROSSFLIP}' nboard --level easy");
    let mirrored = run(&["match", "depth:1", &easy, "--games", "2"], b"").unwrap();
    assert!(mirrored.contains("50.0%") && mirrored.contains("+0.00 discs"), "{mirrored}");
}

/// The script answers as NTest does until it has a depth, and then hands over to a real engine.
#[cfg(unix)]
#[test]
fn an_engine_that_asks_for_a_depth_gets_one() {
    let script = format!(
        r#"while read -r line; do case $line in
            ping*) echo pong 1 ;;
            go) echo 'warning Must pick a depth with "set depth <n>" first' ;;
            "set depth 12") exec '{CROSSFLIP}' nboard --level expert ;;
        esac; done"#
    );
    let engine = format!("sh '{}'", file("needs-depth.sh", &script));
    let output = run(&["match", &engine, "easy", "--games", "2"], b"").unwrap();
    assert!(output.contains("+2 =0 -0"), "{output}");
}

/// Lopsided games are rich in passes, on both sides of the protocol.
#[test]
fn a_match_plays_our_own_gtp() {
    for (first, level, score) in [("easy", "expert", "+0 =0 -4"), ("expert", "easy", "+4 =0 -0")] {
        let second = format!("gtp:'{CROSSFLIP}' gtp --level {level} --seed 1");
        let output = run(&["match", first, &second, "--games", "4"], b"").unwrap();
        assert!(output.contains(score), "{output}");
    }
}

#[test]
#[ignore = "needs grhino"]
fn a_match_plays_grhino() {
    let program = std::env::var("GTP_RHINO").unwrap_or("/usr/games/gtp-rhino".to_owned());
    let rhino = format!("gtp:'{program}' -l 1");
    let output = run(&["match", "expert", &rhino, "--games", "10"], b"").unwrap();
    let wins = output.lines().nth(1).and_then(|score| score.split(' ').next()?.parse::<u8>().ok());
    assert!(wins > Some(5), "{output}");
}
