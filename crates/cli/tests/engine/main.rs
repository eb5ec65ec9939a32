//! The engine's commands, run as a user runs them.

mod gtp;
mod line_player;
mod nboard;
mod pipes;
mod threads;
mod versus;

use std::io::Write;
use std::process::{Child, Command, Stdio};

const CROSSFLIP: &str = env!("CARGO_BIN_EXE_crossflip");
/// Black takes h8 and with it the whole board.
const LAST_MOVE: &str = "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXO- X";

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(CROSSFLIP);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Standard output after success, or standard error after exit status 1.
fn finish(child: Child) -> Result<String, String> {
    let output = child.wait_with_output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{output:?}"),
    }
}

fn run(args: &[&str], input: &[u8]) -> Result<String, String> {
    let mut child = command(args).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    finish(child)
}

fn file(name: &str, text: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    path
}

#[test]
fn perft_counts_the_known_lines() {
    assert_eq!(run(&["perft", "4"], b"").unwrap(), "1\t4\n2\t12\n3\t56\n4\t244\n");
    assert!(run(&["perft", "--rules", "tictactoe"], b"").unwrap().ends_with("9\t255168\n"));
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
fn accuracy_sets_the_engines_answers_against_the_files() {
    // Black has two moves, which turn all of White's discs in either order. The search takes h8.
    let two_moves = format!("-O{}", &LAST_MOVE[2..]);
    let problems = format!("{LAST_MOVE}; H8:+64;\n{two_moves}; H8:+56; A1:+60;\n");
    let output = run(&["accuracy", "-", "--nodes", "100"], problems.as_bytes()).unwrap();
    let figures = output.lines().skip(1).filter_map(|line| line.split(' ').next_back());
    assert_eq!(figures.collect::<Vec<_>>(), ["2.00", "50.0%", "0.969"]);

    for (scores, cause) in [
        ("", "no move has a score"),
        ("; A1:+2;", "a1 has a score, but is not legal"),
        ("; H8:+99;", "no game ends with a margin of 99"),
    ] {
        let text = format!("{problems}{LAST_MOVE}{scores}");
        let message = run(&["accuracy", "-"], text.as_bytes()).unwrap_err();
        assert!(message.contains(&format!("line 3: {cause}")), "{message}");
    }
}

#[test]
fn a_limit_on_the_nodes_replaces_the_time_and_holds_for_any_depth() {
    for script in ["go\n", "set depth 60\ngo\n", "hint 3\n"] {
        let flags = ["nboard", "--nodes", "30000", "--no-book"];
        let output = run(&flags, script.as_bytes()).unwrap();
        let stats = output.lines().find_map(|line| line.strip_prefix("nodestats ")).unwrap();
        let nodes: u64 = stats.split(' ').next().unwrap().parse().unwrap();
        assert!((30_000..31_000).contains(&nodes), "{script}: {nodes}");
    }
}

#[test]
fn solve_reads_standard_input() {
    assert!(run(&["solve", "-"], LAST_MOVE.as_bytes()).unwrap().contains("h8   +64"));
    assert!(run(&["solve", "-"], b"\nXO- X").unwrap_err().contains("standard input, line 2"));
}

#[test]
fn solve_reads_what_notepad_saves() {
    let text = format!("\u{feff}{LAST_MOVE}\r\n");
    for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        assert!(run(&["solve", "-"], &bytes).unwrap().contains("h8   +64"));
    }
}

#[test]
fn solve_takes_any_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("{LAST_MOVE}; H8:+64;{end}").repeat(2);
        assert!(run(&["solve", "-"], text.as_bytes()).unwrap().contains("\n    2 "), "{end:?}");
    }
}

#[test]
fn a_message_that_quotes_a_file_cannot_steer_the_terminal() {
    let line = format!("{LAST_MOVE}; H8:\u{1b}[2J\u{202e}");
    let message = run(&["solve", "-"], line.as_bytes()).unwrap_err();
    assert!(message.contains("[2J") && !message.contains(['\u{1b}', '\u{202e}']), "{message:?}");
}
