//! `crossflip convert`, run as a user runs it.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

fn start(args: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_crossflip"))
        .arg("convert")
        .args(args)
        .current_dir(FOLDER)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, standard output and standard error.
fn finish(mut child: Child, input: &str) -> (i32, String, String) {
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn convert(args: &[&str], input: &str) -> (i32, String, String) {
    finish(start(args), input)
}

fn save(name: &str, bytes: impl AsRef<[u8]>) {
    std::fs::write(Path::new(FOLDER).join(name), bytes).unwrap();
}

#[test]
fn reads_files_and_standard_input_in_order() {
    save("first.txt", "1. F5 D6 2. C3");
    save("misnamed.pgn", "(;GM[Othello]B[e6]W[f4];)");
    let printed = convert(&["first.txt", "-", "misnamed.pgn", "--to", "transcript"], "c4e3");
    assert_eq!(printed, (0, "f5d6c3\nc4e3\ne6f4\n".into(), String::new()));
    assert_eq!(convert(&[], "F5 F6").1, "f5f6\n");
}

#[test]
fn prints_good_games_and_names_the_bad_ones() {
    let input = "f5d6c3\nf5d6c3a1\nf5f6e6\n(;GM[Amazons];)";
    let (status, out, errors) = convert(&["--to", "transcript"], input);
    assert_eq!((status, out.as_str()), (1, "f5d6c3\nf5f6e6\n"));
    assert_eq!(
        errors,
        "error: standard input, game 2: move 4, a1, is not legal for White (legal part: f5d6c3)\n\
         error: standard input, game 4: this is a game other than Othello\n"
    );
}

#[test]
fn names_a_file_that_is_missing_or_holds_no_game() {
    save("letter.txt", "See you on Friday.");
    for (file, message) in
        [("letter.txt", "letter.txt: no game or position"), ("absent", "cannot read absent")]
    {
        let (status, out, errors) = convert(&[file], "");
        assert_eq!((status, out.as_str()), (1, ""));
        assert!(errors.contains(message), "{errors}");
    }
}

#[test]
fn ggf_and_pgn_keep_what_a_transcript_cannot() {
    let board = "------------------XO------OXXO-----XXX------O------------------- O";
    let (_, ggf, _) = convert(&["--to", "ggf"], &format!("{board} b3"));
    assert!(ggf.ends_with(&format!("BO[8 {}]W[B3];)\n", board.replace('X', "*"))), "{ggf}");
    let (_, pgn, _) = convert(&["--to", "pgn"], &ggf);
    assert_eq!(convert(&["--to", "GGF"], &pgn).1, ggf);
    let (status, out, note) = convert(&["--to", "transcript"], &pgn);
    assert_eq!((status, out.as_str()), (0, "b3\n"));
    assert!(note.contains("set-up positions (1 here)"), "{note}");
}

#[test]
fn wthor_name_files_name_the_games_beside_them() {
    let mut games = vec![20, 25, 1, 30, 1, 0, 0, 0, 0, 0, 0xe9, 7, 8, 0, 24, 0];
    games.extend([0, 0, 0, 0, 1, 0, 32, 32, 56, 64]);
    games.resize(16 + 68, 0);
    let mut players = vec![20, 25, 1, 30, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0];
    players.extend(format!("{:\0<20}{:\0<20}", "player1", "player2").bytes());
    save("games.wtb", games);
    save("WTHOR.JOU", players);
    let (status, ggf, _) = convert(&["games.wtb", "WTHOR.JOU", "--to", "ggf"], "");
    assert!(status == 0 && ggf.contains("DT[2025]PB[player1]PW[player2]"), "{ggf}");
    let (status, _, errors) = convert(&["WTHOR.JOU"], "");
    assert!(status == 1 && errors.contains("WTHOR.JOU: this is a list of WTHOR names"), "{errors}");
}

#[test]
fn stops_quietly_when_its_reader_has_gone() {
    let mut child = start(&["--to", "pgn"]);
    drop(child.stdout.take());
    assert_eq!(finish(child, "f5d6c3"), (0, String::new(), String::new()));

    let mut child = start(&[]);
    drop(child.stderr.take());
    assert_eq!(finish(child, "f5d6a1\nf5f6e6"), (1, "f5f6e6\n".into(), String::new()));
}

#[test]
fn svg_is_one_document_with_the_chosen_games_and_moves() {
    let numbers = |args: &[&str]| {
        let (status, svg, errors) =
            convert(&[&["--to", "svg"], args].concat(), "f5d6c3d3c4\nf5f6e6\n");
        assert_eq!((status, svg.matches("<svg").count(), errors.as_str()), (0, 1, ""));
        svg.matches(r#"font-size="26""#).count()
    };
    assert_eq!(numbers(&[]), 8);
    assert_eq!(numbers(&["--game", "2"]), 3);
    assert_eq!(numbers(&["--game", "1", "--moves", "2-4", "--black-and-white"]), 3);
    assert_eq!(numbers(&["--moves", "3-"]), 4);
    assert!(convert(&["--to", "svg", "--caption", "<b>"], "f5").1.contains(">&lt;b&gt;</text>"));
}

#[test]
fn a_diagram_that_cannot_be_drawn_is_refused_with_its_cause() {
    for (args, input, cause) in [
        (&["--to", "svg", "--moves", "4-9"][..], "f5d6c3", "there is no move 4; the game has 3"),
        (&["--to", "svg", "--game", "2"], "f5d6c3", "there is no game 2"),
        (&["--to", "svg"], &"f5d6c3\n".repeat(61), "choose one with --game"),
        (&["--to", "svg"], "f5a1", "is not legal"),
        (&["--caption", "Hello"], "", "need --to svg"),
    ] {
        let (status, output, errors) = convert(args, input);
        assert!(status == 1 && output.is_empty() && errors.contains(cause), "{errors}");
    }
}

#[test]
fn says_what_it_left_out_and_knows_a_backup() {
    let (status, out, errors) = convert(&[], "Tiger = f5d6c3d3c4\nF4 line = f5f6");
    assert_eq!((status, out.as_str()), (0, "f5d6c3d3c4\nf5f6\n"));
    assert!(errors.starts_with("note: standard input: \"F4\" in \"F4 line = f5f6\" was not read"));
    let (status, out, errors) =
        convert(&[], r#"{"entries":[["a","f5d6"]],"format":"crossflip-backup"}"#);
    assert_eq!((status, out.as_str(), errors.lines().count()), (1, "", 1));
    assert!(errors.contains("this is a Crossflip backup"), "{errors}");
}
