//! The engine's commands, run as a user runs them.

use std::io::Write;
use std::process::{Command, Stdio};

const CROSSFLIP: &str = env!("CARGO_BIN_EXE_crossflip");
/// Black takes h8 and with it the whole board.
const LAST_MOVE: &str = "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXO- X";

/// Standard output after success, or standard error after exit status 1.
fn run(args: &[&str], input: &[u8]) -> Result<String, String> {
    let mut command = Command::new(CROSSFLIP);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{output:?}"),
    }
}

fn file(name: &str, text: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    path
}

#[test]
fn nboard_answers_a_script_until_quit() {
    let script = b"nboard 2\n\xff\nmove F5\ngo\nping 1\nquit\nping 2\n";
    let output = run(&["nboard", "--level", "expert"], script).unwrap();
    assert!(
        ["=== D6/", "=== F6/", "=== F4/"].iter().any(|reply| output.contains(reply)),
        "{output}"
    );
    assert!(output.ends_with("pong 1\n"), "{output}");
}

#[test]
fn perft_counts_the_known_lines() {
    assert_eq!(run(&["perft", "4"], b"").unwrap(), "1\t4\n2\t12\n3\t56\n4\t244\n");
}

#[test]
fn solve_checks_the_scores_in_the_file() {
    let right = file("right.obf", &format!("% a comment\n{LAST_MOVE}; H8:+64;\n"));
    let output = run(&["solve", &right], b"").unwrap();
    assert!(output.contains("h8   +64") && output.contains("ok"), "{output}");

    let wrong = file("wrong.obf", &format!("{LAST_MOVE}; H8:+62;"));
    assert!(run(&["solve", &wrong], b"").unwrap_err().contains("1 of the answers differ"));
    let broken = file("broken.obf", &format!("{LAST_MOVE}\nXO- X"));
    assert!(run(&["solve", &broken], b"").unwrap_err().contains("line 2: a board is"));
}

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
fn a_match_names_what_stops_it() {
    let (illegal, silent) = (file("illegal.txt", "f5a1"), format!("'{CROSSFLIP}' perft 1"));
    for (args, problem) in [
        (&["easy", "hrad"][..], "\"hrad\" is neither a level nor a command"),
        (&["easy", "max:soon"], "max:MS needs a time"),
        (&["easy", &silent], "ended without answering"),
        (&["easy", "easy", "--games", "3"], "--games must be even"),
        (&["easy", "easy", "--openings", &illegal], "line 1: a1 is not a legal move"),
    ] {
        let message = run(&[&["match"], args].concat(), b"").unwrap_err();
        assert!(message.contains(problem), "{message}");
    }
}
