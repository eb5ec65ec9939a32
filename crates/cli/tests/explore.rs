//! `crossflip explore`, run as a user runs it.

use std::path::Path;
use std::process::Command;

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

/// Black wins the first game, which the second mirrors. The third is unfinished.
const GAMES: &str = r#"
[Event "Cup"] [Date "2024"] [Black "player1"] [White "player2"] f5 d6 c5 f6 e7 f4 g5 e6 e3

[Event "Open"] [Date "2025"] [Black "player2"] [White "player1"] e6 f4 e3 f6 g5 d6 e7 f5 c5

[Event "Open"] [Date "2025"] [Black "player3"] [White "player1"] f5 f6
"#;

/// The exit status, standard output and standard error.
fn explore(args: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_crossflip"));
    let output = command.arg("explore").args(args).current_dir(FOLDER).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn save<'a>(name: &'a str, text: &str) -> &'a str {
    std::fs::write(Path::new(FOLDER).join(name), text).unwrap();
    name
}

fn rows(args: &[&str]) -> String {
    let (status, out, errors) = explore(&[args, &["--to", "tsv"]].concat());
    assert_eq!(status, 0, "{errors}");
    out.strip_prefix("move\tgames\tscore\n").unwrap().replace('\t', " ")
}

#[test]
fn it_prints_each_move_in_the_symmetry_that_was_asked_for() {
    let file = save("symmetry.pgn", GAMES);
    assert_eq!(rows(&[file, "--after", "f5"]), "d6 2 0.0\nf6 1 \n");
    assert_eq!(rows(&[file, "--after", "1. D3"]), "c5 2 0.0\nc3 1 \n");
    assert_eq!(rows(&[file, file]), "f5 3 100.0\n");
    assert_eq!(rows(&[file, "--after", "f5f4"]), "");
    let text = explore(&[file, "--after", "f5"]).1;
    assert!(text.starts_with("White to move. Games with this position: 3 of 3.\n"), "{text}");
    assert_eq!(text.lines().nth(3).unwrap().split_whitespace().count(), 4, "{text}");
    assert!(text.lines().nth(5).unwrap().starts_with("f4          0"), "{text}");
}

#[test]
fn the_filters_apply() {
    let file = save("filters.pgn", GAMES);
    for (filter, expected) in [
        (&["--player", "player1", "--colour", "White"][..], "d6 1 0.0\nf6 1 \n"),
        (&["--player", "player1", "--result", "won"], "d6 1 0.0\n"),
        (&["--result", "white"], ""),
        (&["--year", "2024"], "d6 1 0.0\n"),
        (&["--event", "open", "--opening", "diagonal"], "f6 1 \n"),
    ] {
        assert_eq!(rows(&[&[file, "--after", "f5"], filter].concat()), expected, "{filter:?}");
    }
}

#[test]
fn bad_input_gets_its_cause() {
    let file = save("faults.txt", "f5d6c3\nf5d6c3a1\n");
    let (status, out, errors) = explore(&[file, "--to", "tsv"]);
    assert!(status == 1 && out.ends_with("f5\t1\t\n") && errors.contains("game 2: move 4, a1"));
    for (args, cause) in [
        (&["--after", "f5a1"][..], "move 2, a1, is not legal for White"),
        (&["--after", "b2"], "no game of Othello begins so"),
        (&["--opening", "Tigger"], "Tiger"),
        (&["--colour", "white"], "--player"),
        (&["--result", "won", "--player", " "], "--player"),
    ] {
        let (status, out, errors) = explore(&[&[file], args].concat());
        assert!(status != 0 && out.is_empty() && errors.contains(cause), "{args:?}: {errors}");
    }
}
