//! What other programs need of the files that we write.

mod common;

use common::{BEFORE_PASS, only_game};
use crossflip_records::{
    Annotated, Line, Record, calendar_date, to_annotated_pgn, to_ggf, to_pgn, to_sgf,
};

fn record() -> Record {
    Record {
        players: [Some("Ann \"A\" \\ 100%".into()), None],
        event: Some("Cup [final]".into()),
        date: Some("2025-03-04".into()),
        ..only_game(format!("{BEFORE_PASS}e3"))
    }
}

#[test]
fn pgn_has_its_own_escapes_and_what_edax_and_nboard_need() {
    let expected = r#"[Event "Cup [final]"]
[Site "?"]
[Date "2025.03.04"]
[Round "-"]
[Black "Ann \"A\" \\ 100%"]
[White "?"]
[Result "*"]
[Time "00:00:00"]
[BlackElo "0"]
[WhiteElo "0"]

1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3 *

"#;
    assert_eq!(to_pgn(&record()), expected);
    assert_eq!(only_game(expected), record());
}

#[test]
fn ggf_has_dotted_dates_and_names_that_others_can_show() {
    let ggf = to_ggf(&record());
    assert!(
        ggf.starts_with("(;GM[Othello]PC[Cup (final)]DT[2025.03.04]PB[Ann \"A\" \\ 100%]"),
        "{ggf}"
    );
    assert_eq!(only_game(&ggf), record());
    let renamed = only_game(ggf.replace("Cup (final)", "League"));
    assert_eq!(renamed.event.as_deref(), Some("League"));
}

#[test]
fn our_earlier_files_still_open() {
    let pgn = "[Event \"Cup %5Bfinal%5D\"]\n[Date \"2025.03.04\"]\n[Black \"Ann \\\"A\\\" %5C 100%25\"]\n\n\
               1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. pass e3 *\n";
    let ggf = "(;GM[Othello]PC[Cup %5Bfinal%5D]DT[2025-03-04]PB[Ann \"A\" %5C 100%25]PW[]RE[?]TI[0]TY[8]\
               BO[8 ---------------------------O*------*O--------------------------- *]\
               B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]B[PA]W[E3];)";
    assert_eq!([only_game(pgn), only_game(ggf)], [record(), record()]);
}

#[test]
fn nothing_written_can_steer_a_terminal() {
    let hidden = ['\u{1b}', '\u{7}', '\r', '\u{9b}', '\u{202e}', '\u{2066}', '\u{200f}'];
    let text = format!("a{}z", String::from_iter(hidden));
    let some = || Some(text.clone());
    let record = Record { players: [some(), some()], event: some(), date: some(), ..record() };
    let game = Annotated::new(record.clone(), vec![Line::new(Vec::new(), text)]);
    for written in [to_ggf(&record), to_annotated_pgn(&game), to_sgf(&game)] {
        assert!(!written.contains(hidden), "{written:?}");
        assert_eq!(only_game(written), record);
    }
}

#[test]
fn the_calendar_has_leap_years_and_no_end() {
    for (seconds, date) in [
        (-1, "1969-12-31"),
        (951_782_400, "2000-02-29"),
        (4_107_542_400, "2100-03-01"),
        (i64::MIN, "0000-01-01"),
        (i64::MAX, "9999-12-31"),
    ] {
        assert_eq!(calendar_date(seconds), date);
    }
}
