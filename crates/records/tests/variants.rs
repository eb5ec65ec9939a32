//! 6x6 Othello and anti-Othello, in every format.

mod common;

use common::{
    SHORTEST, assert_readings, assert_reported, main_lines, only_cause, only_game, summary,
    warnings,
};
use crossflip_core::GameKind::{self, Anti, Othello, Othello6, TicTacToe};
use crossflip_core::{Game, History, Side};
use crossflip_records::{
    Annotated, Cause, Diagram, Ending, Record, opening_name, to_ggf, to_pgn, to_sgf,
};

/// Feinstein's perfect game, which White wins 20-16.
const PERFECT: &str = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1";
const SMALL: &str = "--------------OX----XO--------------";
const LARGE: &str = "---------------------------OX------XO---------------------------";

/// Asserts that each text gives one game from the start of `game`, and no warning.
#[track_caller]
fn assert_opens(game: GameKind, moves: &str, texts: &[impl AsRef<str>]) {
    for text in texts.iter().map(AsRef::as_ref) {
        let history = only_game(text).history;
        assert_eq!((history.start(), &*history.transcript()), (game.start(), moves), "{text}");
        assert_eq!(warnings(text), [""; 0], "{text}");
    }
}

fn pgn(variant: &str, rest: &str) -> String {
    format!("[Event \"?\"]\n[Variant \"{variant}\"]\n{rest}\n")
}

fn eothello(kind: u8) -> String {
    format!(
        r#"{{"no":7,"type":{kind},"players":["Ann","Bo"],"scores":[1080,1053],"moves":["f5"]}}"#
    )
}

#[test]
fn anti_othello_opens_wherever_it_is_named() {
    let board = LARGE.replace('X', "*");
    let ggf = |kind| format!("(;GM[Othello]TY[{kind}]BO[8 {board} *]B[f5];)");
    assert_opens(Anti, "f5", &["8a", "s8ar20", "8r20a", "8 anti"].map(ggf));
    assert_opens(Othello, "f5", &["8", "s8r20", "8rand", "standard"].map(ggf));
    let names = "anti|Anti-Othello|Anti Othello|AntiFlipello|anti_reversi 8x8|Misère|\
                 Reverse Reversi|reverse|Anti (rated)";
    assert_opens(Anti, "f5", &Vec::from_iter(names.split('|').map(|it| pgn(it, "1. f5"))));
    let names = ["Othello", "xot", "Flipello", "Atlantic", "reverse colours", "Grand final"];
    assert_opens(Othello, "f5", &names.map(|it| pgn(it, "1. f5")));
    assert_opens(
        Anti,
        "f5",
        &[
            "(;GM[Othello]TY[8a]B[f5];)",
            "(;FF[4]GM[2]RU[Anti-Othello];B[fe])",
            "(;FF[4]GM[AntiOthello];B[f5])",
            &eothello(1),
            r#"{"variant":"anti","moves":"f5"}"#,
            r#"{"variant":"antirev","moves":"f5"}"#,
            r#"{"type":"anti_8x8_rated","moves":"f5"}"#,
            r#"{"mode":"anti game","moves":"f5"}"#,
            r#"{"game":"Anti-Othello","moves":"f5"}"#,
            r#"{"headers":{"Variant":"anti"},"moves":"f5"}"#,
            r#"{"rules":"anti","games":[{"moves":"f5"}]}"#,
            r#"{"rules":"anti","ggf":"(;GM[Othello]B[f5];)"}"#,
            r#"<game variant="anti" moves="f5"/>"#,
            "https://example.org/#game=anti&moves=f5",
            "https://example.org/view?variant=anti&moves=f5",
            &format!("https://example.org/#game=anti&start={LARGE}X&moves=f5"),
            &format!("{LARGE} X anti f5"),
            &format!("{LARGE}X anti-Othello\nf5"),
            &pgn("anti", &format!("[FEN \"{LARGE} X\"]\n1. f5")),
        ],
    );
    assert_opens(Anti, "f5d6c3", &[r#"<game variant="anti">f5d6c3</game>"#]);
}

#[test]
fn a_field_about_something_else_does_not_change_the_game() {
    assert_opens(
        Othello,
        "f5",
        &[
            &eothello(0),
            r#"{"type":1,"moves":["f5"]}"#,
            r#"{"type":1,"players":["Ann","Bo"],"moves":["f5"]}"#,
            r#"{"mode":"anti-cheat","type":"reverse","moves":"f5"}"#,
            r#"{"game":6,"moves":"f5"}"#,
            r#"{"game":"Othello 6","moves":"f5"}"#,
            r#"{"size":6,"games":[{"moves":"f5"}]}"#,
            r#"{"rules":"anti","games":[{"rules":"standard","moves":"f5"}]}"#,
        ],
    );
}

#[test]
fn the_small_board_opens_wherever_it_is_named() {
    let names = ["othello6", "Reversi 6x6", "6×6", "Othello 6", "6 x 6 Othello", "Mini (6x6)"];
    assert_opens(Othello6, "c2b2", &names.map(|it| pgn(it, "1. c2 b2")));
    assert_opens(
        Othello6,
        "c2b2",
        &[
            "(;GM[Othello]TY[6]BO[6 ------ ------ --O*-- --*O-- ------ ------ *]B[C2]W[B2];)",
            "(;GM[Othello]TY[6]B[c2]W[b2];)",
            "(;GM[2]SZ[6];B[cb];W[bb])",
            "[FEN \"6/6/2pP2/2Pp2/6/6 b\"]\n1. c2 b2",
            r#"{"size":6,"moves":"c2b2"}"#,
            r#"{"game":"othello6","moves":"c2b2"}"#,
            &format!(r#"{{"board":"{SMALL}","moves":"c2b2"}}"#),
            "https://example.org/#game=othello6&moves=c2b2",
            &format!("https://example.org/#game=othello6&start={SMALL}X&moves=c2b2"),
            &format!("{SMALL} X c2b2"),
            &format!("{SMALL}\nBlack to move\nc2 b2"),
        ],
    );
}

#[test]
fn each_row_of_a_table_has_its_own_game() {
    let table = "game,moves,black_score\nothello,f5d6,20\nanti,f5d6,20\nothello6,c2b4,20\n";
    let games = main_lines(&[table.as_bytes()]).unwrap().into_iter().map(Result::unwrap);
    let games =
        games.map(|it| (it.history.start().kind(), it.score(), it.ending.unwrap().winner()));
    assert_eq!(
        Vec::from_iter(games),
        [
            (Othello, Some([20, 44]), Some(Side::Second)),
            (Anti, Some([20, 44]), Some(Side::First)),
            (Othello6, Some([20, 16]), Some(Side::First)),
        ]
    );
}

#[test]
fn other_variants_are_refused_by_name() {
    for text in [
        "(;GM[Othello]TY[6a]B[c2];)",
        &format!("(;GM[Othello]TY[6a]BO[6 {SMALL} X]B[c2];)"),
        "(;GM[2]SZ[6]RU[anti];B[c2])",
        &pgn("Anti-Othello 6x6", "1. c2"),
        r#"{"variant":"anti","size":6,"moves":"c2"}"#,
        &format!("{SMALL} X anti c2"),
        &format!("https://example.org/#game=anti&start={SMALL}X"),
    ] {
        assert_eq!(only_cause(text), Cause::SmallAntiOthello, "{text}");
    }
    let names = ["Grand Othello", "flipello10", "Reversi 10x10"].map(|it| pgn(it, "1. e4"));
    for text in names.into_iter().chain([eothello(2), "(;GM[Othello]TY[10a];)".into()]) {
        assert_eq!(only_cause(&text), Cause::BoardSize(10), "{text}");
    }
    for text in [eothello(3), pgn("Octagon Othello", "1. e4")] {
        assert_eq!(only_cause(&text), Cause::OtherGame, "{text}");
    }
}

#[test]
fn bare_moves_show_the_small_board() {
    let (head, tail) = PERFECT.split_at(30);
    let a_move_a_line = PERFECT.as_bytes().chunks(2).map(|it| String::from_utf8_lossy(it) + "\n");
    assert_opens(
        Othello6,
        PERFECT,
        &[
            format!("{PERFECT} 16-20"),
            format!("{head}\n{tail}"),
            a_move_a_line.collect(),
            format!("Perfect play: {PERFECT}"),
            format!("[Result \"16-20\"]\n{PERFECT}"),
            format!("id,moves\n1,{PERFECT}"),
        ],
    );
    assert_opens(TicTacToe, "c2b2b3a2", &["c2b2b3a2", r#"{"moves":"c2b2b3a2"}"#]);
    assert_readings(&[
        ("c2b2b3a2\nb1a1c3", &["c2b2b3a2", "b1a1c3"]),
        ("e4 e5", &["move 1, e4, is not legal for Black"]),
        ("c2b4c5d2g4", &["move 5, g4, is not legal for Black [c2b4c5d2]"]),
    ]);
}

#[test]
fn part_of_a_large_board_is_not_a_small_one() {
    let (head, tail) = LARGE.split_at(37);
    assert_opens(Othello, "", &[format!("https://example.org/#start={head}\n{tail}X")]);
    assert_eq!(only_cause(format!("{head}?{} X f5", &tail[1..])), Cause::BadBoard);
    assert_eq!(summary(format!("{}\nf5d6", "-".repeat(36))), ["f5d6"]);
}

#[test]
fn stated_results_follow_the_rules_of_their_game() {
    let stated = |winner, discs| Some(Ending::Stated { winner: Some(winner), discs });
    let black_wins = stated(Side::First, Some([24, 40]));
    for text in [
        "(;GM[Othello]TY[8a]RE[+16.000]B[f5];)",
        "(;GM[2]RU[anti]RE[B+16];B[f5])",
        &pgn("anti", "[Result \"24-40\"]\n1. f5"),
        &format!("{LARGE} X anti f5\nBlack wins 40-24"),
        r#"{"variant":"anti","games":[{"moves":"f5","winner":"black","score":[24,40]}]}"#,
    ] {
        assert_eq!(only_game(text).ending, black_wins, "{text}");
    }
    for text in ["(;GM[Othello]TY[6]RE[+4]B[c2];)", "c2b4c5d2 20-16"] {
        assert_eq!(only_game(text).ending, stated(Side::First, Some([20, 16])), "{text}");
    }
    assert_eq!(only_game("(;GM[Othello]TY[6]RE[-40]B[c2];)").ending, stated(Side::Second, None));
    assert_eq!(only_game("c2b4c5d2 33-31").ending, None);
    assert_eq!(warnings("c2b4c5d2 33-31").len(), 1);
    assert!(warnings(format!("{PERFECT} 31-33"))[0].contains("its moves give 16-20"));
    assert_eq!(only_game("f5d6 24-40").with_rules_of(Anti).unwrap().ending, black_wins);
}

#[test]
fn a_small_score_among_other_text_is_read_or_reported() {
    for text in [
        "c2b4c5d2 (20-16)",
        "c2b4c5d2\n[20-16]",
        "c2b4c5d2\nFinal score 20-16",
        "moves\nc2b4c5d2 (20-16)",
        r#"{"moves":"c2b4c5d2 [20-16]"}"#,
    ] {
        assert_eq!((only_game(text).score(), warnings(text)), (Some([20, 16]), vec![]), "{text}");
    }
    assert_reported(
        &["c2b4c5d2"],
        "20",
        &["c2b4c5d2\nIt ended 20-16 for Ann", "c2b4c5d2\nBlack: 20\nWhite: 16"],
    );
    assert_reported(
        &[PERFECT],
        "22-14",
        &[format!("{PERFECT} (22-14)"), format!("{PERFECT}\nIt ended 22-14")],
    );
    assert_reported(
        &[PERFECT],
        "",
        &[format!("{PERFECT} (16-20)"), format!("{PERFECT}\nIt ended 16-20")],
    );
    assert_reported(&["c2b4c5d2"], "", &["Club night, 2025-06-30\nc2b4c5d2"]);
    assert_reported(&["f5d6c3"], "", &["Pages 16-20\nf5d6c3"]);
}

#[test]
fn a_wipe_out_loses_anti_othello_by_the_whole_board() {
    let text = |result| format!("{LARGE} X anti {SHORTEST}\nResult: {result}");
    let game = only_game(text("0-1"));
    assert_eq!(game.score(), Some([64, 0]));
    assert!(to_ggf(&game).contains("RE[-64.000]"));
    assert!(to_sgf(&Annotated::new(game, Vec::new())).contains("RE[W+64]"));
    for (result, count) in [("0-1", 0), ("64-0", 0), ("13-0", 0), ("1-0", 1), ("0-64", 1)] {
        assert_eq!(warnings(text(result)).len(), count, "{result}");
    }
}

#[test]
fn every_export_names_its_game() {
    for (game, ggf, pgn, sgf) in [
        (Othello6, "RE[-36.000:r]TI[0]TY[6]BO[6 ", "[Variant \"othello6\"]", "SZ[6]"),
        (Anti, "RE[-64.000:r]TI[0]TY[8a]BO[8 ", "[Variant \"anti\"]", "SZ[8]RU[anti]"),
    ] {
        let ending = Some(Ending::Resigned(Side::First));
        let record = Record { ending, ..Record::new(History::new(game.start())) };
        assert!(to_ggf(&record).contains(ggf) && to_ggf(&record).ends_with("- *];)\n"));
        assert!(to_pgn(&record).contains(pgn));
        assert!(to_sgf(&Annotated::new(record, Vec::new())).contains(sgf));
    }
}

#[test]
fn a_diagram_shows_its_game() {
    let svg = |record: &Record| {
        let mut diagram = Diagram::of_position(&record.history, record.history.moves().len());
        diagram.add_details(record);
        diagram.to_svg()
    };
    let small = svg(&only_game(PERFECT));
    assert_eq!(small.matches("<circle").count(), 36);
    assert!(small.contains(">f</text>") && !small.contains(">g</text>") && small.contains("16–20"));
    let standard = only_game("f5d6c3d3c4");
    assert!(svg(&standard.with_rules_of(Anti).unwrap()).contains(">Anti-Othello</text>"));
    assert!(!svg(&standard).contains("Anti"));
}

#[test]
fn a_variant_has_no_opening_names_and_keeps_its_game_when_packed() {
    for record in [only_game("f5d6c3d3c4").with_rules_of(Anti).unwrap(), only_game(PERFECT)] {
        assert_eq!(opening_name(&record.history, usize::MAX), None);
        let bytes = postcard::to_allocvec(&record).unwrap();
        assert_eq!(postcard::from_bytes(&bytes), Ok(record));
    }
}

#[test]
fn a_transcript_reads_back_as_the_same_game_at_every_length() {
    for (seed, game) in (0..100).zip(GameKind::ALL.into_iter().cycle()) {
        let (mut line, mut rng) = (History::new(game.start()), fastrand::Rng::with_seed(seed));
        while let Some(square) = rng.choice(Vec::from_iter(line.end().legal_squares())) {
            line.place(square).unwrap();
            let text = crossflip_records::to_transcript(&line);
            assert_eq!(only_game(&text).history, line, "{text}");
        }
    }
}

#[test]
fn a_line_beside_pasted_moves_may_name_anti_othello() {
    let texts = [
        "Anti-Othello\nf5d6",
        "Variant: anti\nf5d6",
        "Rules: anti, five minutes each\nf5d6",
        "Rules: anti\nVariant: Tiger\nf5d6",
        "Black: Ann\nRules: Anti-Othello\nWhite: Bo\n\nf5 d6",
        "f5d6\nRules: Reverse Reversi",
    ];
    assert_opens(Anti, "f5d6", &texts);
    let record = only_game("Rules: Anti-Othello\nBlack: Ann\nWhite: Bo\nf5d6c3\nResult: 24-40");
    assert_eq!(record.ending.unwrap().winner(), Some(Side::First));

    let text = "Rules: anti\nf5d6c3\n\nf5f6e6\n\nRules: Othello\nf5f4e3";
    let games = main_lines(&[text.as_bytes()]).unwrap().into_iter();
    let kinds = Vec::from_iter(games.map(|it| it.unwrap().history.start().kind()));
    assert_eq!(kinds, [Anti, Anti, Othello]);

    let small = main_lines(&[b"Rules: anti\nc2b4c5d2"]).unwrap().remove(0);
    assert_eq!(small.unwrap_err().cause, Cause::SmallAntiOthello);

    let title = "After the anti-Othello final\nf5d6";
    assert_eq!((only_game(title).history.start().kind(), warnings(title).len()), (Othello, 1));
}
