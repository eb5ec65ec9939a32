//! GGF, SGF, PGN, Othello Quest and WTHOR, on records made for these tests.

mod common;

use common::{BEFORE_PASS, assert_readings, main_lines, only_cause, only_game, summary};
use crossflip_core::{Game, Side};
use crossflip_records::{Cause, Ending, MAX_BYTES, MAX_GAMES};

const START: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";
const CUT: &str = "the record is cut short or damaged";

fn ggf(rest: &str) -> String {
    format!("(;GM[Othello]{START}{rest};)")
}

fn pgn(tags: &str, moves: &str) -> String {
    format!("[Event \"?\"]\n[Black \"c4\"]\n{tags}\n{moves}\n")
}

#[test]
fn ggf_is_replayed() {
    assert_readings(&[
        (&ggf("KB[e6]KW[c4]PB[c:\\]RE[-64]B[f5//0.01]W[D6/-1.5]"), &["f5d6"]),
        (&ggf("B[f5]W[d6]").to_lowercase(), &["f5d6"]),
        ("（；ＧＭ［２］；Ｂ［ｆｅ］）", &["f5"]),
        (&ggf("P\n> B[x]B[f\n> 5]\n> W[d6]"), &["f5d6"]),
        (&format!("2 {}{}", ggf("B[f5]"), ggf("B[e6]")), &["f5", "e6"]),
        (&ggf("B[f5]B[d6]"), &["move 2, d6, is not legal for Black [f5]"]),
        (&ggf("B[f5]W[PA]"), &["White may not pass at move 2 [f5]"]),
        (&ggf("B[f5]W[df]"), &["move 2, \"df\", is not a square [f5]"]),
        (&ggf("B[f5]Wd6]"), &[&format!("{CUT} [f5]")]),
        (
            &format!("(;GM[Othello]{START}B[f5]W[d\n{}", ggf("B[e6]")),
            &[&format!("{CUT} [f5]"), "e6"],
        ),
    ]);
    assert_eq!(only_cause(ggf("").replace("Othello", "Amazons")), Cause::OtherGame);
    assert_eq!(only_cause("(;GM[Othello]BO[4 ---- -O*- -*O- ---- *];)"), Cause::BoardSize(4));
    assert_eq!(only_cause(ggf("").replacen("--", "-", 1)), Cause::BadBoard);
    assert_eq!(only_cause("(;GM[Othello]TY[8r20]B[f5];)"), Cause::BadBoard);
}

#[test]
fn sgf_follows_its_main_line() {
    assert_readings(&[
        ("(;GM[2];B[fe]C[a \\] W[a1\\] :)];W[d6])", &["f5d6"]),
        ("(;GM[2];B[f5](;W[d6](;B[c3])(;B[c5]))(;W[f6]))(;GM[2];B[e6])", &["f5d6c3", "e6"]),
        ("(;GM[2];B[f5];AB[a1];W[d6])", &[&format!("{CUT} [f5]")]),
    ]);
    let set_up = only_game("(;GM[2]AB[aa:ca]AE[ca]AW[c1]RE[W+Resign]PB[a\\]b];B[d1])");
    assert!(set_up.history.start().to_string().starts_with("XXO-----"));
    assert_eq!(set_up.players[0].as_deref(), Some("a]b"));
    assert_eq!(only_game("(;GM[2]RE[B+T];B[f5])").ending, Some(Ending::OutOfTime(Side::Second)));
    assert_eq!(only_cause("(;GM[1]SZ[19];B[pd])"), Cause::OtherGame);
    assert_eq!(only_cause("(;FF[4]SZ[19];B[pd])"), Cause::OtherGame);
    assert_eq!(only_cause("(;GM[2]SZ[10];B[ed])"), Cause::BoardSize(10));
}

#[test]
fn sgf_may_have_long_keys_other_passes_and_a_start_in_ip() {
    let turns = BEFORE_PASS.as_bytes().chunks(2).zip(["B", "W"].iter().cycle());
    let moves: String =
        turns.map(|(square, side)| format!(";{side}[{}]", square.escape_ascii())).collect();
    assert_readings(&[
        (&format!("(;GM[2]{moves};B[@@@@];W[e3])"), &[&format!("{BEFORE_PASS}e3")]),
        ("(;GM[2];B[f5];W[@@@@])", &["White may not pass at move 2 [f5]"]),
        ("(\n;\nGaMe[2]\nVieW[]\nSiZe[8]\nComment[x];Black[fe];White[df])", &["f5d6"]),
        ("(;GM[2];BLACK[f5];white[d6])", &["f5d6"]),
        ("(;GaMe[1]SiZe[19];Black[pd])", &["this is a game other than Othello"]),
    ]);
    let old = only_game("(;GaMe[2]PlayerBlack[Ann]AddBlack[aa]AddWhite[ba]PLayer[W])");
    assert_eq!(
        (old.players[0].as_deref(), &old.history.start().to_string()[..3]),
        (Some("Ann"), "XO-")
    );
    assert_eq!(common::warnings("(;GM[2];MOVE[f5])").len(), 1);
    for rest in [" b 0 1", "[PPpp] b - - 0 1", "[PPpp\\] b", "[] b"] {
        let start = only_game(format!("(;FF[4]IP[Pp6/8/8/8/8/8/8/8{rest}]GM[2])")).history.start();
        assert_eq!(start.to_string(), format!("XO{} O", "-".repeat(62)), "{rest}");
    }
    assert_eq!(only_cause("(;GM[2]IP[8/8/3pP3 w];B[f5])"), Cause::BadBoard);
}

#[test]
fn pgn_skips_tags_comments_and_variations() {
    assert_readings(&[
        (
            &pgn("", "1. f5 {c4 is\nthe same} d6 $1 (1... f6 (1... f4)) ; not a1\n2. c3 *"),
            &["f5d6c3"],
        ),
        (&pgn("", "1. f5; d6; 2. c3 1/2-1/2").replace('\n', " "), &["f5d6c3"]),
        (&pgn("[White \"the \"d3\" [club]\"]", "1. f5 d6 0-1"), &["f5d6"]),
        (&pgn("[White “e6”]", "1. f5 d6 *\nc3 was next"), &["f5d6"]),
        (
            &(pgn("", "1. f5 a1") + &pgn("", "1. e6")),
            &["move 2, a1, is not legal for White [f5]", "e6"],
        ),
        (&(pgn("", "1. f5 {cut") + &pgn("", "1. e6")), &[&format!("{CUT} [f5]"), "e6"]),
        (&(pgn("", "") + &pgn("", "1. e6")), &[CUT, "e6"]),
        (&pgn("[Whi", ""), &[CUT]),
        (&pgn("[White \"pla", ""), &[CUT]),
        (&pgn("[Round 3]\n[White \"e6\"]", "1. f5 d6"), &["f5d6"]),
        (&pgn("", "*"), &[""]),
    ]);
    assert_eq!(only_cause(pgn("", "1. e4 e5 2. Nf3 Nc6")), Cause::OtherGame);
    assert_eq!(only_cause(pgn("[GameType \"60,15\"]", "1. f5")), Cause::OtherGame);
    assert_eq!(only_cause(pgn("[FEN \"8/8/3pP4/2Pp3 b\"]", "*")), Cause::BadBoard);
    let start = only_game(pgn("[FEN \"p7/8/8/8/8/8/8/7P w - - 0 1\"]", "*")).history.start();
    assert_eq!(start.to_string(), format!("-------O{}X------- O", "-".repeat(48)));
}

#[test]
fn a_semicolon_in_pgn_begins_a_comment() {
    for moves in
        ["1. f5 d6 ; c5!?\n*", "1. f5 d6; c5\n*", "1. f5 ; 1. c4 c3\nd6 *", "1. f5 d6\n;c3; c4\n*"]
    {
        assert_eq!(summary(pgn("", moves)), ["f5d6"], "{moves}");
    }
}

#[test]
fn pgn_in_another_notation_is_read_or_refused() {
    assert_readings(&[
        (&pgn("", "1. P@f5 P@d6 *"), &["f5d6"]),
        (&pgn("", "1. F-5 D-6 *"), &["f5d6"]),
        (&pgn("", "1. fe df *"), &["move 1, \"fe\", is not a square"]),
        (&pgn("", "1. 56 64 *"), &["move 1, \"56\", is not a square"]),
        (&pgn("", "1. D@f5 D@d6 2. D@c3 *"), &["move 1, \"D@f5\", is not a square"]),
    ]);
}

#[test]
fn sgf_may_end_in_a_resignation() {
    let record = only_game("(;FF[4]SZ[8]RE[B];B[fe];W[df];B[cc];W[Resign])");
    assert_eq!(record.history.transcript(), "f5d6c3");
    assert_eq!(record.ending, Some(Ending::Resigned(Side::Second)));
}

#[test]
fn othello_quest_has_passes_and_endings() {
    let squares = BEFORE_PASS.as_bytes().chunks(2).map(|square| str::from_utf8(square).unwrap());
    let moves: String =
        squares.chain(["-", "e3"]).map(|m| format!(r#"{{"t":1,"m":"{m}"}},"#)).collect();
    let json = format!(
        r#"42["game",{{"players":[{{"name":"c4\u00e9"}},{{"name":"e6"}}],"gtype":"reversi1",
        "position":{{"moves":[{moves}{{"t":9,"s":"LOSE:RESIGN"}}]}}}}]"#
    );
    let record = only_game(&json);
    assert_eq!(record.history.transcript(), format!("{BEFORE_PASS}e3"));
    assert_eq!(record.players, [Some("c4é".into()), Some("e6".into())]);
    assert_eq!(record.ending, Some(Ending::Resigned(record.history.end().turn())));
    assert_eq!(only_cause(&json[..json.len() - 40]), Cause::Damaged);
    let one_line = r#"{"gtype":"reversi","position":{"moves":[{"m":"f5"}]}}"#;
    for cut in [20, 31] {
        assert_eq!(summary(format!("{}\n{one_line}", &one_line[..cut])), [CUT, "f5"]);
    }
    assert_eq!(only_cause(json.replace("reversi1", "shogi10")), Cause::OtherGame);
}

#[test]
fn formats_can_be_mixed_in_one_text() {
    let text =
        format!("c4e3\n{}\n{}\nd3c5f6\n(;GM[2];B[fe])", ggf("B[f5]W[f6]"), pgn("", "1. e6 f4 *"));
    assert_eq!(summary(text), ["c4e3", "f5f6", "e6f4", "d3c5f6", "f5"]);
}

#[test]
fn dates_are_given_one_form() {
    for (written, date) in [
        ("2003.12.15_12:33:18.MST", Some("2003-12-15")),
        ("2000-4-16 11:13 EST", Some("2000-04-16")),
        ("951782400", Some("2000-02-29")),
        ("2026.??.??", Some("2026")),
        ("01/02/2024", Some("01/02/2024")),
        ("????.??.??", None),
    ] {
        assert_eq!(only_game(ggf(&format!("DT[{written}]"))).date.as_deref(), date);
    }
}

#[test]
fn every_encoding_reads_the_same() {
    let text = pgn("[White \"Équipe\"]", "1. f5 d6");
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let encodings: [Vec<u8>; 7] = [
        marked.clone().into(),
        text.replace('\n', "\r").into(),
        text.chars().map(|c| c as u8).collect(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
    ];
    for bytes in encodings {
        assert_eq!(only_game(bytes), only_game(&text));
    }
    assert_eq!(only_game(text).players[1].as_deref(), Some("Équipe"));
    assert_eq!(only_cause(b"PK\x03\x04\x14\0\0\0f5d6c3"), Cause::UnknownFormat);
}

#[test]
fn names_keep_their_letters_in_older_encodings() {
    for (encoding, names) in [
        (encoding_rs::SHIFT_JIS, ["山田たろう", "佐藤"]),
        (encoding_rs::GBK, ["黑方棋手", "白方棋手"]),
        (encoding_rs::WINDOWS_1252, ["José", "Müller"]),
    ] {
        let text = ggf(&format!("PB[{}]PW[{}]B[f5]", names[0], names[1]));
        assert_eq!(
            only_game(encoding.encode(&text).0).players,
            names.map(|name| Some(name.into()))
        );
    }
}

fn wthor_games(games: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![20, 25, 1, 30, games.len() as u8, 0, 0, 0, 0, 0, 0xe9, 7, 8, 0, 24, 0];
    for moves in games {
        file.extend([0, 0, 1, 0, 2, 0, 64, 64]);
        file.extend(moves.iter().chain(&[0; 60]).take(60));
    }
    file
}

fn wthor_names(width: usize, names: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![20, 25, 1, 30, 0, 0, 0, 0, names.len() as u8, 0, 0, 0, 0, 0, 0, 0];
    file.extend(names.iter().flat_map(|name| name.iter().chain(&[0; 26]).take(width)));
    file
}

#[test]
fn wthor_takes_names_from_lists_that_may_be_too_short() {
    let players = wthor_names(20, &[b"???", b"player1"]);
    let tournaments = wthor_names(26, &[b"Pr\xe9qualif"]);
    let games = main_lines(&[&players, &wthor_games(&[&[56, 64]]), &tournaments]).unwrap();
    let [Ok(record)] = &games[..] else { panic!("{games:?}") };
    assert_eq!(record.players, [Some("player1".into()), None]);
    assert_eq!(
        (record.event.as_deref(), record.date.as_deref()),
        (Some("Préqualif"), Some("2025"))
    );
    assert_eq!(main_lines(&[&players, &tournaments]), Err(Cause::NamesOnly));
    assert_eq!(only_cause(&players[..30]), Cause::Damaged);
}

#[test]
fn a_bad_wthor_game_does_not_spoil_the_rest() {
    let mut file = wthor_games(&[&[56, 0, 64], &[56, 99], &[56, 66], &[56, 64, 33]]);
    let first =
        ["move 2, \"0\", is not a square [f5]", "move 2, \"99\", is not a square [f5]", "f5f6"];
    assert_eq!(summary(&file), [&first[..], &["f5d6c3"]].concat());
    assert_eq!(summary(&file[..16 + 3 * 68]), [&first[..], &[CUT]].concat());
    assert_eq!(summary(&file[..16 + 3 * 68 + 10])[3], format!("{CUT} [f5d6]"));
    file[12] = 10;
    assert_eq!(only_cause(file), Cause::BoardSize(10));
}

#[test]
fn a_file_without_games_keeps_its_place_among_others() {
    let games = main_lines(&[b"hello", b"f5"]).unwrap();
    assert!(matches!(&games[..], [Err(refusal), Ok(_)] if refusal.cause == Cause::NoGameFound));
    assert_eq!(main_lines(&[b"hello", b"again"]), Err(Cause::NoGameFound));
}

#[test]
fn the_limits_hold_for_all_files_together() {
    let half = vec![0; MAX_BYTES / 2];
    assert_eq!(main_lines(&[&half, &half, b"f5"]), Err(Cause::TooLarge));
    let mut file = wthor_games(&[&[]]);
    file.resize(16 + 68 * MAX_GAMES, 0);
    assert_eq!(main_lines(&[&file, b"f5"]), Err(Cause::TooLarge));
}

#[test]
fn in_a_long_text_a_game_may_stand_anywhere_and_a_lone_board_near_the_top() {
    let prose = "Nothing of note happened on this day, or on the next.\n".repeat(80_000);
    let board = "---------------------------OX------XO--------------------------- O\n";
    assert_eq!(only_game(format!("{prose}f5d6c3")).history.transcript(), "f5d6c3");
    assert_eq!(only_game(format!("{board}{prose}")).history.start().turn(), Side::Second);
    assert_eq!(main_lines(&[format!("{prose}{board}").as_bytes()]), Err(Cause::NoGameFound));
}

#[test]
fn latin_1_punctuation_does_not_swallow_a_move() {
    for bytes in [&b"f5\xa0d6\xa0c3"[..], b"\xabf5d6c3\xbb", b"M\xfcller: f5\xd7d6\xd7c3"] {
        assert_eq!(only_game(bytes).history.transcript(), "f5d6c3");
    }
    // These bytes are also Chinese, so the guess has to be named.
    assert!(common::warnings(b"F5\xb7D6\xb7C3")[0].contains("save the file as UTF-8"));
}

#[test]
fn an_accent_far_into_one_long_line_is_kept() {
    let mut bytes = ggf("B[f5]").repeat(1000).into_bytes();
    bytes.extend(ggf("PB[Müller]B[f5]").chars().map(|c| c as u8));
    let last = main_lines(&[&bytes]).unwrap().pop().unwrap().unwrap();
    assert_eq!(last.players[0].as_deref(), Some("Müller"));
}
