//! `--threads` and `--hash`

use crate::{LAST_MOVE, command, run};

/// From a tournament, with 18 empty squares.
const ENDING: &str = "--OOOOO----OXO-O-OOXOXOOOOOXOOOO-OXXOXOO-XOOOOOO--OOXX---OOOO--- X;";

#[test]
fn solve_gives_one_score_whatever_the_threads_and_the_table() {
    let scores = [&[][..], &["--threads", "1"], &["--threads", "33", "--hash", "1"]].map(|flags| {
        let output = run(&[&["solve", "-"], flags].concat(), ENDING.as_bytes()).unwrap();
        output.lines().nth(1).unwrap().split_whitespace().nth(3).unwrap().to_owned()
    });
    assert!(scores.iter().all(|score| *score == scores[0]), "{scores:?}");
}

#[test]
fn a_search_to_a_depth_or_a_number_of_nodes_repeats_by_default() {
    for (flags, script) in [(&[][..], "set depth 16\ngo\n"), (&["--nodes", "200000"], "go\n")] {
        let [default, alone] = [&[][..], &["--threads", "1"]].map(|threads| {
            let args = [&["nboard", "--no-book"], flags, threads].concat();
            let output = run(&args, script.as_bytes()).unwrap();
            output.split_once("nodestats ").unwrap().1.split(' ').next().unwrap().to_owned()
        });
        assert_eq!(default, alone);
    }
}

#[test]
fn a_small_table_changes_a_deep_search() {
    let [usual, small] = ["32", "1"].map(|size| {
        let output = run(&["nboard", "--hash", size], b"set depth 30\ngo\n").unwrap();
        output.split_once("nodestats ").unwrap().1.split(' ').next().unwrap().to_owned()
    });
    assert_ne!(usual, small);
}

#[test]
fn the_clock_ends_a_move_on_many_threads() {
    let flags = ["--threads", "33", "--hash", "2", "--no-book", "--movetime", "50"];
    let nboard = run(&[&["nboard"], &flags[..]].concat(), b"move f5\ngo\n").unwrap();
    assert!(["=== D6", "=== F6", "=== F4"].iter().any(|reply| nboard.contains(reply)), "{nboard}");
    let gtp = run(&[&["gtp"], &flags[..]].concat(), b"play b f5\ngenmove w\n").unwrap();
    assert!(["= d6", "= f6", "= f4"].iter().any(|reply| gtp.contains(reply)), "{gtp}");
}

#[test]
fn values_out_of_range_are_refused() {
    for (args, named) in [
        (&["solve", "-", "--threads", "0"][..], "--threads"),
        (&["nboard", "--threads", "100000"], "--threads"),
        (&["gtp", "--hash", "0"], "--hash"),
        (&["solve", "-", "--threads", "2", "--engine", "max"], "--engine"),
    ] {
        let output = command(args).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8(output.stderr).unwrap().contains(named)
        );
    }
}

#[test]
fn progress_is_not_written_to_a_pipe() {
    let file = crate::file("quiet.obf", LAST_MOVE);
    for args in [&["solve", &file][..], &["match", "easy", "easy", "--games", "2"]] {
        let output = command(args).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}
