//! Names, stated results and character sets.

mod common;

use common::{main_lines, only_game, warnings};
use crossflip_core::Side;
use crossflip_records::{Ending, to_pgn};

const SHEET: &str = "  a b c d e f g h\n1 . . . . . . . .\n2 . . . . . . . .\n3 . . 3 . . . . .\n\
                     4 . . . O X . . .\n5 . . . X O 1 . .\n6 . . . 2 . . . .\n7 . . . . . . . .\n8 . . . . . . . .\n";

/// `Black/White` for each game.
fn names(text: impl AsRef<[u8]>) -> Vec<String> {
    let games = main_lines(&[text.as_ref()]).unwrap().into_iter();
    games.map(|game| game.unwrap().players.map(Option::unwrap_or_default).join("/")).collect()
}

#[test]
fn names_are_found_in_columns_of_many_names() {
    for key in [
        "COLOURPlayerName",
        "COLOUR_username",
        "Player COLOUR",
        "name_COLOUR",
        "COLOUR (name)",
        "COLOUR-Nickname",
    ] {
        let [black, white] = ["black", "white"].map(|colour| key.replace("COLOUR", colour));
        let csv = format!(
            "blackId,black,{white},{black},whiteRating,tournamentName,moves\nx1,7,Bo,Ann,1500,Cup,f5d6"
        );
        let json = format!(
            r#"{{"site":"Hall","{black}":"Ann","{white}":"Bo","event_name":"Cup","moves":"f5d6"}}"#
        );
        for text in [csv, json] {
            assert_eq!(
                (names(&text), only_game(&text).event),
                (vec!["Ann/Bo".into()], Some("Cup".into())),
                "{text}"
            );
        }
    }
    for text in [
        r#"{"headers":{"White":"Bo","Black":"Ann"},"moves":"f5"}"#,
        r#"{"players":[{"name":"Bo","color":"white"},{"name":"Ann","color":"black"}],"moves":"f5"}"#,
        "黒の名前,白の名前,棋譜\nAnn,Bo,f5d6",
        "Spieler Schwarz;Spieler Weiß;Züge\nAnn;Bo;f5d6",
    ] {
        assert_eq!(names(text), ["Ann/Bo"], "{text}");
    }
}

#[test]
fn names_are_found_in_lines_above_or_below_a_game() {
    for header in [
        "Black: Ann Lee\nWhite: Bo\n",
        "WHITE : Bo\nBLACK : Ann Lee\n\n",
        "Black: Ann Lee    White: Bo\n",
        "Black: Ann Lee, White: Bo\n",
        "**Black:** Ann Lee\n**White:** Bo\n",
        "Black (X): Ann Lee\nWhite (O): Bo\nRound 3\n",
        "Black player = Ann Lee\nWhite player = Bo\n",
        "黒：Ann Lee　白：Bo\n",
        "Schwarz:\tAnn Lee\nWeiß\tBo\n",
        "Black,Ann Lee,,,,,,\nWhite,Bo,,,,,,\n",
        "# Black: Ann Lee\n# White: Bo\n",
        "Black - Ann Lee\nWhite - Bo\n",
        "B: Ann Lee\nW: Bo\n",
        "W: Bo, B: Ann Lee\n",
        "● Ann Lee\n○ Bo\n",
        "⚫ Ann Lee vs ⚪ Bo\n",
        "Ann Lee ● - ○ Bo\n",
        "Ann Lee (Black) vs Bo (White)\n",
        "Bo (W) - Ann Lee (B)\n",
        "Ann Lee (Schwarz)\nBo (Weiß)\n",
    ] {
        for game in [
            SHEET,
            "f5d6c3\n",
            "1. f5 d6 {a note} 2. c3\n",
            "Black plays f5\nWhite plays d6\nBlack plays c3\n",
            &format!("f5d6c3\n{SHEET}"),
        ] {
            assert_eq!(names(format!("{header}{game}")), ["Ann Lee/Bo"], "{header}{game}");
            assert_eq!(names(format!("{game}{header}")), ["Ann Lee/Bo"], "{game}{header}");
            let both = format!("{header}{game}Black: Cy\nWhite: Di\nc4e3");
            assert_eq!(names(&both), ["Ann Lee/Bo", "Cy/Di"], "{both}");
        }
    }
    assert_eq!(
        names("f5d6\nBlack: Ann\nWhite: Bo\nc4e3\nBlack: Cy\nWhite: Di"),
        ["Ann/Bo", "Cy/Di"]
    );
    for other in ["● Openings\n● Endings", "● Black ○ White", "● 12 ○ 20", "● to move"]
    {
        assert_eq!(names(format!("{other}\n{SHEET}")), ["/"], "{other}");
    }
    assert_eq!(names("f5d6\n\nBlack: Cy\nWhite: Di\nc4e3"), ["/", "Cy/Di"]);
    let record = only_game(format!("Event: Cup\nDate: 2025/3/4\nBlack: E6\nWhite: Bo\n{SHEET}"));
    assert_eq!(
        [record.event, record.date, record.players[0].clone()].map(Option::unwrap),
        ["Cup", "2025-03-04", "E6"]
    );
}

#[test]
fn an_unfinished_game_keeps_its_stated_result() {
    let white_wins = Ending::Stated { winner: Some(Side::Second), discs: None };
    let cases: [(Ending, &[&str]); 4] = [
        (
            Ending::from_score([12, 52]),
            &[
                "[Result \"12-52\"]\n1. f5 d6 12-52",
                "[Result \"12:52\"]\n1. f5 d6 *",
                "[Event \"?\"]\n1. f5 d6 12-52",
                "1. f5 d6 12-52",
                "1. f5 d6 {a note} 12-52",
                "f5d6\n12-52",
                "Result: 12-52\nf5d6",
                "f5d6\n\nWhite wins 52-12",
                "f5d6 Black 12 White 52",
                "f5d6\nBlack: 12  White: 52",
                "(;GM[2]RE[W+40];B[f5])",
                "(;GM[Othello]RE[-40.000]B[f5];)",
                "moves,blackScore\nf5d6,12",
                "moves;black_score\nf5d6;１２.0",
                "white_discs,black_discs,moves\n52,12,f5d6",
                r#"{"moves":"f5d6","score":{"black":12,"white":52}}"#,
                r#"{"moves":"f5d6 12-52"}"#,
            ],
        ),
        (
            white_wins,
            &[
                "[Result \"0-1\"]\n[Termination \"normal\"]\n1. f5 d6 0-1",
                "1. f5 d6 (1... f6) 0-1",
                "f5d6 White wins",
                "(;GM[2]RE[W+];B[f5])",
                "(;GM[2]RE[W+12.5];B[f5])",
                "black,white,winner,moves\nAnn,Bo,Bo,f5d6",
                "Black: Ann\nWhite: Bo\nf5d6\nWinner: Bo",
            ],
        ),
        (
            Ending::Resigned(Side::First),
            &[
                "[Result \"0-1\"]\n[Termination \"Black resigned\"]\n1. f5 d6 0-1",
                "f5d6\nBlack resigns.",
                r#"{"moves":"f5d6","result":"W+R"}"#,
                "Black plays f5\nWhite plays d6\nBlack plays c3\nWhite plays d3\nBlack resigns",
            ],
        ),
        (
            Ending::DRAW,
            &[
                "[Result \"1/2-1/2\"]\n1. f5 d6 1/2-1/2",
                "1. f5 d6 1/2-1/2",
                "(;GM[2]RE[Draw];B[f5])",
                "f5d6\nDraw",
            ],
        ),
    ];
    let cases =
        cases.iter().flat_map(|(ending, texts)| texts.iter().map(move |text| (text, *ending)));
    let wrong = cases.filter(|(text, ending)| {
        only_game(text).ending != Some(*ending) || !warnings(text).is_empty()
    });
    assert_eq!(
        wrong.map(|(text, _)| (*text, only_game(text).ending, warnings(text))).collect::<Vec<_>>(),
        []
    );
    assert!(to_pgn(&only_game("f5d6 12-52")).ends_with("1. f5 d6 12-52\n\n"));
    for text in [
        "(;GM[Othello]RE[-127.000]B[f5];)",
        "(;GM[2]RE[Void];B[f5])",
        r#"{"moves":"f5","black_discs":-1,"white_discs":-1}"#,
    ] {
        assert_eq!((only_game(text).ending, warnings(text)), (None, Vec::new()), "{text}");
    }
}

#[test]
fn a_declared_character_set_wins() {
    let sgf = |label: &str, name: &str| {
        let encoding =
            encoding_rs::Encoding::for_label(label.replace("Latin-", "latin").as_bytes()).unwrap();
        encoding.encode(&format!("(;GM[2]PB[{name}]CA[{label}];B[f5])\n")).0.into_owned()
    };
    let cases = [
        ("windows-1251", "Иван"),
        ("KOI8-R", "Иван"),
        ("Latin-1", "Benoît"),
        ("Shift_JIS", "表"),
        ("gb2312", "王"),
        ("ISO-8859-2", "Paweł"),
        ("UTF-8", "Åsa"),
    ];
    let file: Vec<u8> = cases.iter().flat_map(|(label, name)| sgf(label, name)).collect();
    assert_eq!(names(&file), cases.map(|(_, name)| format!("{name}/")));
    assert_eq!(warnings(&file), [""; 0]);
}

#[test]
fn a_guessed_encoding_is_named_if_it_matters() {
    let pgn = |name: &[u8]| [b"[Black \"", name, b"\"]\n\n1. f5 d6 *\n"].concat();
    assert_eq!(names(pgn(b"Beno\xeet")), ["Benoît/"]);
    let [warning] = &warnings(pgn(b"Beno\xeet"))[..] else { panic!() };
    assert!(warning.contains("read as windows-1252") && warning.contains("save the file as UTF-8"));
    assert_eq!(warnings(pgn("Benoît".as_bytes())), [""; 0]);
    assert_eq!(warnings(b"Sch\xf6ne Partie\nf5d6"), [""; 0]);
}

#[test]
fn a_declaration_that_does_not_fit_the_bytes_is_reported() {
    let saved_again = "(;GM[2]CA[windows-1251]PB[Иван];B[f5])".as_bytes();
    for file in [b"(;GM[2]CA[UTF-8]PB[Beno\xeet];B[f5])", saved_again] {
        let [warning] = &warnings(file)[..] else { panic!() };
        assert!(warning.starts_with("the file says that its encoding is"), "{warning}");
    }
    assert_eq!(names(b"(;GM[2]CA[CP949]PB[\xb1\xe8];B[f5])"), ["김/"]);
    assert_eq!(names("[Black \"Benoît\"]\n\n1. f5 {charset=latin1; it said} *\n"), ["Benoît/"]);
}

#[test]
fn players_under_other_names() {
    for header in ["black_engine,white_engine", "BlackLastName,WhiteLastName", "先手,後手"] {
        assert_eq!(names(format!("{header},moves\nAnn,Bo,f5d6")), ["Ann/Bo"], "{header}");
    }
    assert_eq!(names(r#"{"black":"Ann","white":"Bo","game":{"moves":"f5d6"}}"#), ["Ann/Bo"]);
    assert_eq!(names("<black>Ann</black><white>Bo</white><moves>f5d6</moves>"), ["Ann/Bo"]);
}
