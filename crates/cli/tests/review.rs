//! `crossflip review`, run as a user runs it.

use crossflip_coach::judge;
use crossflip_core::{Game, History, Move, Othello};
use crossflip_engine::{Engine, Level, basic_levels};
use fastrand::Rng;
use std::collections::HashMap;
use std::io::Write;
use std::process::{Command, Stdio};

/// O answers the centre on a side, and is forked.
const TICTACTOE: &str =
    "[Variant \"tictactoe\"]\n[Black \"Ada\"]\n\n1. b2 b1 2. a1 c3 3. a3 a2 4. c1\n";

/// The exit status, standard output and standard error.
fn review(args: &[&str], input: &str) -> (i32, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_crossflip"))
        .arg("review")
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn rows(tsv: &str) -> Vec<HashMap<&str, &str>> {
    let header: Vec<&str> = tsv.lines().next().unwrap().split('\t').collect();
    let row = |line| {
        let cells: Vec<&str> = str::split(line, '\t').collect();
        assert_eq!(cells.len(), header.len(), "{line}");
        header.iter().copied().zip(cells).collect()
    };
    tsv.lines().skip(1).map(row).collect()
}

fn column<'a>(tsv: &'a str, name: &str) -> Vec<&'a str> {
    rows(tsv).iter().map(|row| row[name]).collect()
}

/// A full board's game between beginners, with a pass in it.
fn game_with_a_pass() -> History {
    let play = |seed| {
        let (mut history, mut rng) = (History::new(Othello::START), Rng::with_seed(seed));
        while let Some(mv) = basic_levels::choose(&history.end(), Level::Easy, &mut rng) {
            history.play(mv).unwrap();
        }
        history
    };
    let fits =
        |game: &History| game.moves().contains(&Move::Pass) && game.end().empties().is_empty();
    (0..).map(play).find(fits).unwrap()
}

#[test]
fn a_whole_game_gets_a_row_a_move_with_the_coachs_judgement() {
    let history = game_with_a_pass();
    let (status, out, errors) = review(&["-", "--to", "tsv"], &history.transcript());
    assert_eq!((status, errors.as_str()), (0, ""));
    assert_eq!(column(&out, "move").concat(), history.transcript());
    assert!(column(&out, "turning_point").iter().filter(|&&cell| cell == "yes").count() <= 1);

    let mut engine = Engine::new(|| 0.0);
    let placed = history.positions().zip(history.moves()).filter(|(_, mv)| **mv != Move::Pass);
    for (number, ((position, &mv), row)) in (1..).zip(placed.zip(rows(&out))) {
        let loss: f32 = row["loss"].parse().unwrap();
        assert_eq!(row["number"], number.to_string());
        assert_eq!(row["side"], ["black", "white"][position.turn().index()]);
        assert!(loss >= 0.0 && (loss == 0.0) == (row["best"] == row["move"]), "{row:?}");
        assert!(position.empties().size() > 18 || row["exact"] == "yes", "{row:?}");
        if number % 12 == 0 {
            let judgement = judge(&mut engine, &position, mv);
            assert_eq!((loss, row["best"].parse()), (judgement.loss, Ok(judgement.best.moves[0])));
        }
    }
}

#[test]
fn the_text_has_reasons_lines_totals_and_the_turning_point() {
    let expected = "\
Game 1: Ada (X) v O. X won.

No.  Side   Move      Score  Best   Loss
  1  X      b2         draw
  2  O      b1    loss in 6  a1        1  blunder: allows a fork at a3
            played: b1 a1 c3 a3 a2 c1 (loss in 6)
            better: a1 c1 a3 a2 c2 b3 b1 c3 (draw)
  3  X      a1     win in 5
  4  O      c3    loss in 4
  5  X      a3     win in 3
  6  O      a2    loss in 2
  7  X      c1     win in 1

Scores are for the side that moves; ~ marks an estimate.
X lost 0 steps: 0 inaccuracies, 0 mistakes, 0 blunders.
O lost 1 step: 0 inaccuracies, 0 mistakes, 1 blunder.
Turning point: move 2, b1 by O.
";
    assert_eq!(review(&[], TICTACTOE), (0, expected.into(), String::new()));
}

#[test]
fn a_game_from_a_set_up_position_is_reviewed_from_there() {
    let history = game_with_a_pass();
    let start = history.moves().len() - 8;
    let moves = history.moves()[start..].iter().filter_map(|mv| mv.square());
    let moves: String = moves.map(|square| square.to_string()).collect();
    let input = format!("{} {moves}", history.position(start));
    assert_eq!(column(&review(&["--to", "tsv"], &input).1, "move").concat(), moves);
    let [black, white] = history.end().othello().unwrap().discs();
    assert!(review(&[], &input).1.contains(&format!(", {black}-{white}.\n")));
}

#[test]
fn unfinished_games_say_so() {
    let (status, out, _) = review(&[], "f5");
    assert!(status == 0 && out.starts_with("Game 1: Black v White. Unfinished.\n"), "{out}");
    assert!(out.contains("White lost 0.0 discs: 0 inaccuracies, 0 mistakes, 0 blunders."), "{out}");
    let resigned = review(&[], "(;GM[Othello]RE[+64.000:r]B[f5];)").1;
    assert!(resigned.contains("White resigned."), "{resigned}");
    let position = review(&[], &crossflip_core::GameKind::Othello.start().to_string()).1;
    assert!(position.ends_with("There are no moves to review.\n"), "{position}");
}

#[test]
fn several_games_share_one_header_and_a_bad_one_is_named() {
    let games = "f5d6c3\nf5d6c3a1\ne6f4c3\n";
    let (status, out, errors) = review(&["--to", "tsv"], games);
    assert_eq!((status, column(&out, "game").concat()), (1, "111333".into()));
    assert!(errors.contains("game 2: move 4, a1, is not legal for White"), "{errors}");

    let (status, out, errors) = review(&["--to", "tsv", "--game", "3"], games);
    assert_eq!((status, column(&out, "move").concat(), errors), (0, "e6f4c3".into(), "".into()));
}

#[test]
fn bad_input_gets_its_cause_and_no_output() {
    for (args, input, cause) in [
        (&["--game", "2"][..], "f5d6c3", "there is no game 2"),
        (&["--to", "tsv"], "hello", "no game or position was found"),
        (&["no-such-file.txt"], "", "cannot read no-such-file.txt"),
    ] {
        let (status, out, errors) = review(args, input);
        assert_eq!((status, out.as_str()), (1, ""));
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn control_characters_in_a_name_are_not_printed() {
    let (_, out, _) = review(&[], &TICTACTOE.replace("Ada", "A%1B%0Ada"));
    assert!(out.starts_with("Game 1: A  da (X) v O."), "{out:?}");
}

#[test]
fn the_last_columns_give_a_mistakes_theme_and_squares() {
    let (_, out, _) = review(&["--to", "tsv"], "d3c3c4e3b2");
    assert!(out.lines().next().unwrap().ends_with("\tturning_point\ttheme\tsquares"));
    let rows = rows(&out);
    assert_eq!((rows[0]["theme"], rows[0]["squares"]), ("", ""));
    assert_eq!((rows[4]["theme"], rows[4]["squares"]), ("xsquare", "a1"));
}
