//! Whatever looks like a move, a position or a result is either read or reported.

mod common;

use common::{
    BEFORE_PASS, SHORTEST, assert_readings, assert_reported, for_each_seed, only_cause, only_game,
    pick, random_game, summary, warnings,
};
use crossflip_core::Othello;
use crossflip_records::{Cause, Ending};

const TIGER: &str = "f5d6c3d3c4";
const CELLS: &str = "------------------XO------OXXO-----XXX------O-------------------";
const NOTHING: &str = "no game or position was found";

#[test]
fn a_name_in_a_list_adds_no_move() {
    let layouts = [
        "NAME = MOVES",
        "NAME: MOVES",
        "NAME - MOVES",
        "NAME\tMOVES",
        "NAME MOVES",
        "NAME,MOVES",
        "- NAME: MOVES",
        "| NAME | MOVES |",
        "NAME\nMOVES",
        "NAME:\nMOVES\n",
        "MOVES NAME",
        "MOVES = NAME",
        "MOVES (NAME)",
        "MOVES - NAME",
        "MOVES  # NAME",
        "MOVES\tNAME",
        "7. NAME: MOVES",
        "**NAME** MOVES",
        "## NAME\nMOVES",
        "[NAME]\nMOVES",
        "NAME=MOVES",
        "\"NAME\" -> MOVES",
        "NAME (MOVES)",
    ];
    let games = [TIGER, "f5d6c3d3c4f4c5", "f5f6e6f4e3"];
    let mut texts = Vec::new();
    for name in [
        "F4 system",
        "F4",
        "Tiger F4",
        "The F4 line",
        "F4-Variante",
        "F4定石",
        "F4 B3 plan",
        "f4 system",
    ] {
        for (layout, gap) in layouts.iter().flat_map(|layout| [(layout, ""), (layout, " ")]) {
            // Nothing tells these names from one more move, or these moves from a variation.
            let is_move = name.starts_with('f') && !layout.contains(['=', '(']);
            if (layout.starts_with("MOVES") && is_move)
                || (name, *layout) == ("F4", "MOVES NAME")
                || (name.ends_with("F4") && *layout == "NAME (MOVES)")
            {
                continue;
            }
            let entry = |(name, game): (&str, &str)| {
                let squares: Vec<_> =
                    (0..game.len()).step_by(2).map(|at| &game[at..at + 2]).collect();
                layout.replace("NAME", name).replace("MOVES", &squares.join(gap)) + "\n"
            };
            texts.push(
                ["Main line", name, "Cow"].into_iter().zip(games).map(entry).collect::<String>(),
            );
        }
    }
    assert_readings(&texts.iter().map(|text| (text.as_str(), &games[..])).collect::<Vec<_>>());
    assert_reported(
        &[TIGER, "f5f6"],
        "F4",
        &["Tiger = f5 d6 c3 d3 c4; F4 = f5 f6", "f5d6c3d3c4\nF4 f5f6"],
    );
    assert_reported(&games, "\"F4\" in \"F4 system = f5d6c3d3c4f4c5\"", &texts[..1]);
}

#[test]
fn squares_in_remarks_are_reported_and_not_played() {
    let remarks = [
        "f4 was better",
        "\nShould I play f4 f6 f3 now?",
        "Better: f4f6f3e6e7d7g6f8",
        "f4f6 is the usual reply",
        "* f4",
        "# f4 f6",
        "// then f4",
        "Black: f4",
        "(f4 f6)",
        "After 6. f4 White is fine",
        "Hint: f4",
    ];
    assert_reported(&[TIGER], "f4", &remarks.map(|remark| format!("{TIGER}\n{remark}")));
    let example = "Moves are written together, such as f5f6e6f4, in either case.";
    assert_reported(
        &[TIGER],
        "f5f6e6f4",
        &[format!("{example}\n{TIGER}"), format!("{TIGER}\n\n{example}")],
    );
    assert_reported(&["f5f6e6f4"], "among words", &[example, "next time try f5f6e6f4"]);
    assert_reported(
        &[TIGER],
        "f5f6e6",
        &["memo: f5f6e6", "https://example.org/?q=f5f6e6"].map(|line| format!("{TIGER}\n{line}")),
    );
    assert_reported(&[NOTHING], "d6", &["I played f5, and when he answered d6 I gave up."]);
}

#[test]
fn no_square_is_lost_without_a_word() {
    let words = [
        "the", "Black", "plays", "then", "=", ":", "(", ")", "#", "\n", "\n", "\n\n", "Game 2",
        "3.",
    ];
    for_each_seed(|rng| {
        let game = random_game(rng, Othello::START, 12).transcript();
        let mut text = String::new();
        for at in (0..game.len()).step_by(2) {
            let word = if rng.u8(..3) == 0 { pick(rng, &words) } else { "" };
            text.extend([&game[at..at + 2], " ", word, " "]);
        }
        let read = summary(&text);
        let is_refused = read.iter().any(|game| game.contains(' '));
        let whole = crossflip_records::read(&[text.as_bytes()], Default::default());
        let has_notes = whole.iter().flatten().flatten().any(|game| !game.lines.is_empty());
        assert!(
            read.concat() == game || is_refused || has_notes || !warnings(&text).is_empty(),
            "{text}\n{read:?}"
        );
    });
}

#[test]
fn a_log_has_a_move_a_line() {
    let log = |game: &str, line: &dyn Fn(usize, &str) -> String| {
        (0..game.len() / 2).map(|ply| line(ply, &game[2 * ply..][..2]) + "\n").collect::<String>()
    };
    let layouts = [
        (["Black", "White"], "WHO plays SQ"),
        (["BLACK", "WHITE"], "NO. WHO moved to SQ."),
        (["Ann", "Bo"], "WHO played SQ"),
        (["Schwarz", "Weiß"], "Zug NO: WHO setzt auf SQ"),
        (["黒", "白"], "WHOがSQに打ちました"),
        (["Black", "White"], "SQ by WHO"),
        (["X", "O"], "[12:0NO] Player WHO places a disc at SQ"),
        (["Black", "White"], "WHO plays SQ\nScore so far is even\n"),
        (["Black", "White"], "WHO -> SQ"),
        (["Black", "White"], "Turn NO - WHO plays SQ (flips 1)"),
        (["Ann", "Bo"], "WHO: SQ"),
    ];
    for (names, layout) in layouts {
        let line = |ply: usize, square: &str| {
            layout
                .replace("WHO", names[ply % 2])
                .replace("NO", &(ply + 1).to_string())
                .replace("SQ", square)
        };
        assert_reported(&[TIGER], "", &[log(TIGER, &line)]);
        assert_reported(
            &[TIGER, "c4e3f6"],
            "",
            &[log(TIGER, &line) + "\nNew game\n" + &log("c4e3f6", &line)],
        );
    }
    let plays =
        |ply: usize, square: &str| format!("{} plays {square}", ["Black", "White"][ply % 2]);
    let before_pass = log(BEFORE_PASS, &plays);
    assert_readings(&[
        ("Black plays f5\nWhite plays d6", &["f5d6"]),
        ("Black plays f5", &["f5"]),
        ("Ann plays f5\nBo plays d6", &["f5d6"]),
        ("1. Black f5 White d6\n2. Black c3", &["f5d6c3"]),
        ("Black plays f5\nLegal: d6 f4 f6\nWhite plays d6\nHint: c5\nBlack plays c3", &["f5d6c3"]),
        ("Black opens with F5.\nWhite answers D6.\nBlack tries C3.", &["f5d6c3"]),
        ("Black plays f5, White plays d6, Black plays c3.", &["f5d6c3"]),
        (
            "Black plays f5, flipping e5\nWhite plays d6, flipping d5\nBlack plays c3, flipping d4",
            &["f5d6c3"],
        ),
        (&format!("{before_pass}Black passes\nWhite plays e3"), &[&format!("{BEFORE_PASS}e3")]),
        (
            &format!("{before_pass}Black has no move\nWhite plays e3"),
            &[&format!("{BEFORE_PASS}e3")],
        ),
        (&format!("{CELLS} O\nWhite plays b3\nBlack plays d2\nWhite plays e3"), &["b3d2e3"]),
        (
            "Black plays f5\nWhite plays d6\nBlack plays c9",
            &["move 3, \"c9\", is not a square [f5d6]"],
        ),
        (
            "Black plays f5\nWhite plays d6\nWhite plays c3",
            &["move 3, c3, is not legal for White [f5d6]"],
        ),
    ]);
}

#[test]
fn a_diagram_in_a_comment_is_no_game_and_no_fault() {
    let rows = |mark: &str, black: &str| {
        let row = |at: usize| {
            format!(
                "{mark} {} {}\n",
                at + 1,
                CELLS[8 * at..][..8].replace('X', black).replace("", " ")
            )
        };
        format!(
            "{mark}    a b c d e f g h\n{}{mark} White to move\n",
            (0..8).map(row).collect::<String>()
        )
    };
    for black in ["X", "@"] {
        let mut comments = ["#", "//", "%", ";", ";;", "##", "--", "!", "!!", "REM"]
            .map(|mark| rows(mark, black))
            .to_vec();
        comments.extend(
            [("/*\n", "*/\n"), ("<!--\n", "-->\n")]
                .map(|(open, close)| [open, &rows("", black), close].concat()),
        );
        for (game, moves) in [(format!("{CELLS} O b3\n"), "b3"), (format!("{TIGER}\n"), TIGER)] {
            let texts = comments
                .iter()
                .flat_map(|comment| [format!("{comment}{game}"), format!("{game}{comment}")]);
            assert_reported(&[moves], "diagram", &texts.collect::<Vec<_>>());
        }
    }
    assert_reported(&[""], "", &["#", "--", "!"].map(|mark| rows(mark, "X")));
    let wide = CELLS.replace('-', "-- ").replace('X', "## ").replace('O', "() ");
    let wide: Vec<_> = (0..8).map(|row| wide[24 * row..][..24].trim_end()).collect();
    assert_eq!(only_cause(wide.join("\n") + "\nWhite to move\nf5d6"), Cause::BadBoard);
}

#[test]
fn in_json_only_the_field_for_the_moves_is_a_game() {
    let games = r#"[{"moves":["f5","d6","c3"]},{"moves":"d3c5"}]"#;
    let others = [
        r#""memo":"next time try f5f6e6f4""#,
        r#""idea":"f5f6e6f4""#,
        r#""about":{"text":"Write f5f6e6f4, in any case."}"#,
        r#""format":{"moves":"joined, as in f5f6e6f4"}"#,
        r#""example":{"moves":"f5f6e6f4"}"#,
        r#""tips":["f5f6e6f4","c4e3f6"]"#,
        r##""source":"https://example.org/#moves=f5f6e6f4""##,
    ];
    let texts = others.iter().flat_map(|other| {
        [
            format!(r#"{{{other},"games":{games}}}"#),
            format!(r#"{{"games":{games},{other}}}"#),
            format!("{{{other}}}\n{games}"),
        ]
    });
    assert_reported(&["f5d6c3", "d3c5"], "f5f6e6f4", &texts.collect::<Vec<_>>());
    assert_reported(
        &["f5d6c3"],
        "f5f6e6f4",
        &others[..6]
            .iter()
            .map(|other| format!(r#"{{{other},"moves":"f5d6c3"}}"#))
            .collect::<Vec<_>>(),
    );
    let memos = [
        r#"{"memo":"f5f6e6f4"}"#,
        r#"{"log":[19,18],"x":"try f5f6e6f4"}"#,
        r#"[{"userComments":["f5f6e6f4"]}]"#,
    ];
    assert_reported(&[NOTHING], "f5f6e6f4", &memos);
    let state = r#"{"opening":"f5d6","history":["f5","d6","c3"],"legal":["d3","f3","f4"]}"#;
    assert_reported(&["f5d6c3"], "legal", &[state]);
}

#[test]
fn json_as_python_and_javascript_print_it() {
    let game = |extra: &str| {
        format!(
            "[\n{{\"opening\": \"f5d6\", {extra}\n\"moves\": [\"f5\", \"d6\", \"c3\"]}},\n{{\"moves\": \"c4e3\"}}]"
        )
    };
    let extras =
        ["NaN", "-Infinity", "nan", "undefined", "None", "True", "[1, NaN,]", "'it\\'s'", "{a: 1}"];
    let mut texts = extras.map(|value| game(&format!("\"rating\": {value},"))).to_vec();
    texts.extend([
        game("// a remark"),
        game("/* a remark */"),
        game("").replace('"', "'"),
        game("").replace("\"moves\"", "moves"),
    ]);
    assert_reported(&["f5d6c3", "c4e3"], "", &texts);
    assert_eq!(only_cause(r#"{"opening": "f5d6" "moves": "f5d6c3"}"#), Cause::Damaged);
}

#[test]
fn a_backup_is_known_by_its_content() {
    let entries = r#""entries": [["v2.game.1", "{\"version\":2,\"data\":{\"main\":\"f5d6\"}}"]]"#;
    let sorted = format!(
        "\u{feff}\n{{\r\n {entries},\r\n \"format\" : \"crossflip-backup\", \"version\": 2}}"
    );
    for text in [&format!(r#"{{"format":"crossflip-backup",{entries}}}"#), &sorted, &sorted[..80]] {
        assert_eq!(only_cause(text), Cause::Backup, "{text}");
    }
    assert_eq!(summary(r#"{"event":"crossflip-backup","moves":"f5"}"#), ["f5"]);
}

#[test]
fn a_result_that_is_not_used_is_reported() {
    let pgn = |result: &str, moves: &str| format!("[Result \"{result}\"]\n\n{moves}\n");
    let differing = [
        pgn("12-52", SHORTEST),
        format!("{SHORTEST} 12-52"),
        format!("moves,result\n{SHORTEST},12-52"),
    ];
    assert_reported(
        &[SHORTEST],
        "game 1 states the result 12-52, but its moves give 64-0",
        &differing,
    );
    assert_reported(
        &[SHORTEST],
        "",
        &["64-0", "13-0", "1-0", "*"].map(|result| pgn(result, &format!("{SHORTEST} {result}"))),
    );
    let unread = [
        format!("Ann 40-24 Bo\n{TIGER}"),
        pgn("Ann 40-24", TIGER),
        pgn("0-1", "1. f5 d6 2. c3 d3 3. c4 40-24"),
    ];
    assert_reported(&[TIGER], "40-24", &unread);
    assert_reported(
        &[TIGER],
        "",
        &[format!("{TIGER} 6-3"), format!("2025-01-30 19:45:00\n{TIGER}")],
    );
}

#[test]
fn many_warnings_are_counted() {
    let remarks: String =
        (0..70).map(|number| format!("\nremark {number}, on a1 and such\n")).collect();
    let warnings = warnings(format!("{TIGER}\n{remarks}"));
    assert_eq!((warnings.len(), &warnings[50][..7]), (51, "20 more"));
}

#[test]
fn a_name_in_a_numbered_list_adds_no_move() {
    let texts = [
        "1. Main = f5d6c3d3\n3. C4 system = f5d6c3d3c4f4",
        "1. f5d6c3d3\n3. C4 system = f5d6c3d3c4f4",
        "1. f5 d6 c3 d3\n3. C4 system: f5 d6 c3 d3 c4 f4",
        "1. Main\nf5d6c3d3\n3. C4 system\nf5d6c3d3c4f4",
    ];
    assert_reported(&["f5d6c3d3", "f5d6c3d3c4f4"], "C4", &texts);
    assert_reported(&[TIGER], "", &["1. f5 d6\n2. c3 d3\n3. c4 Tiger"]);
}

#[test]
fn a_comment_after_moves_is_not_played() {
    let comments = ["# f4", "// f4", "% f4", "/* f4 */", "<!-- f4 -->", "# then f4 f6"];
    assert_reported(&[TIGER], "f4", &comments.map(|comment| format!("{TIGER} {comment}")));
    assert_reported(&[TIGER, "f5f6"], "f4", &comments.map(|it| format!("{TIGER} {it}\nf5f6 {it}")));
    assert_reported(&[TIGER], "c5", &["f5d6 /* c5 */ c3d3c4", "1. f5 d6 // c5\n2. c3 d3\n3. c4"]);
    let xml = format!("<game><moves>{TIGER}</moves><memo>f5f6e6f4</memo></game>");
    assert_reported(&[TIGER], "f5f6e6f4", &[xml]);
}

#[test]
fn fields_and_tags_that_are_not_read_are_reported() {
    let json = |field: &str| format!(r#"{{"moves":"{TIGER}",{field}}}"#);
    let pgn = |tag: &str| format!("[Event \"Cup\"]\n[{tag}]\n\n{TIGER} *\n");
    for (skipped, text) in [
        ("White resigned", json(r#""status":"White resigned""#)),
        ("12-52", json(r#""final":"12-52""#)),
        ("resigned", json(r#""resigned":"white""#)),
        ("#moves=f5f6", json(r##""link":"https://example.org/#moves=f5f6""##)),
        ("B[f5]W[f6]", json(r#""other":"(;GM[Othello]B[f5]W[f6];)""#)),
        ("\"f4 f6\" in \"pv\"", json(r#""pv":[ "f4", "f6" ]"#)),
        ("f5d6c3", format!(r#"{{"Short":"f5d6c3","Tiger":"{TIGER}","v":1,"by":"me"}}"#)),
        ("White resigned", pgn("Termination \"White resigned\"")),
        ("f5f6e6", pgn("Moves \"f5f6e6\"")),
        ("board", pgn(&format!("Board \"{CELLS} X\""))),
    ] {
        assert_reported(&[TIGER], skipped, &[text]);
    }
    let harmless = [
        json(r#""status":"active","resigned":false,"clock":"12:52","day":"2025-01-30""#),
        json(&format!(r##""link":"https://example.org/#moves={TIGER}""##)),
        pgn("Opening \"f5d6\""),
        pgn("Opening \"Rose (draw line)\""),
        pgn("Termination \"normal\""),
    ];
    assert_reported(&[TIGER], "", &harmless);
}

#[test]
fn a_score_is_kept_or_reported_wherever_it_stands() {
    let kept = [
        format!(r#"{{"moves":"{TIGER}","score":[12,52]}}"#),
        format!(r#"{{"moves":"{TIGER}","black":{{"score":12}},"white":{{"score":52}}}}"#),
        format!(r#"{{"game":{{"moves":"{TIGER}"}},"result":"12-52"}}"#),
        format!("[Score \"12-52\"]\n\n{TIGER} *\n"),
        format!("[Result \"12:52\"]\n\n{TIGER} 12:52\n"),
        format!("[Result \"12-52\"]\n\n{TIGER} resigns 12-52\n"),
        "1. f5 d6 {solid} 2. c3 d3 3. c4 $4 12-52".to_owned(),
    ];
    assert_reported(&[TIGER], "", &kept);
    for text in kept {
        assert_eq!(only_game(&text).ending, Some(Ending::from_score([12, 52])), "{text}");
    }
    assert_reported(&[TIGER], "White: 52", &[format!("{TIGER}\nBlack: 12\nWhite: 52")]);
    assert_reported(&[SHORTEST], "40-24", &[format!("{SHORTEST}\nAnn 40-24 Bo")]);
    assert_reported(&[SHORTEST], "", &[format!("{SHORTEST}\nBo 0-64 Ann, at 19:45")]);
    let draw = format!("[Result \"½-½\"]\n\n{TIGER} ½-½\n");
    assert_reported(&[TIGER], "", &[draw, format!("{TIGER}\nBlack: 6\nWhite: 3")]);
}

#[test]
fn sgf_with_a_bracket_too_many_is_not_cut_short_unseen() {
    let reading = summary("(;GM[2];B[fe];W[df]);B[cc])");
    assert_eq!(reading, ["the record is cut short or damaged [f5d6]"]);
}

#[test]
fn pgn_without_tags_keeps_its_notes_after_a_name() {
    let moves = "1. f5 d6 {solid} (1... f6) 2. c3";
    let game = |text: &str| crossflip_records::read(&[text.as_bytes()], Default::default());
    assert_eq!(game(moves).unwrap()[0].as_ref().unwrap().lines.len(), 2);
    for (before, after) in [("Tiger ", ""), ("Ann - Bo (2025): ", ""), ("- ", ""), ("\"", "\"")] {
        let text = [before, moves, after].concat();
        assert_eq!((game(&text), warnings(&text)), (game(moves), Vec::new()), "{text}");
    }
}

#[test]
fn an_unreadable_move_does_not_split_a_log_unseen() {
    for unread in ["??", "xx", "illegible", "Black: xx"] {
        let texts = ["\n", "\n\n"].map(|gap| ["f5", "d6", unread, "d3", "c5", "f6"].join(gap));
        assert_reported(&["f5d6", "d3c5f6"], unread, &texts);
    }
    let log = "Black plays f5\nWhite plays d6\nBlack plays c3\nWhite plays d3\nBlack plays ??\n";
    let rest = "Black plays c4\nWhite plays e3\nBlack plays f6";
    assert_reported(&["f5d6c3d3", "c4e3f6"], "Black plays ??", &[[log, rest].concat()]);
    let typo = "f5 d6 c9 d3 c3 c4 e3 f4 c5".replace(' ', "\n");
    assert_eq!(summary(typo), ["move 3, \"c9\", is not a square [f5d6]"]);
    let dividers = ["", "Game 2", "White resigns", "\nBlack: Ann\nWhite: Bo"];
    assert_reported(
        &["f5d6", "d3c5f6"],
        "",
        &dividers.map(|it| format!("f5\nd6\n{it}\nd3\nc5\nf6")),
    );
}

#[test]
fn a_lone_square_in_a_list_of_games_is_not_played() {
    let texts = [
        "F5D6C3D3C4\nF4\nF5F6E6",
        "F5D6C3D3C4\n\nF4\nF5F6E6",
        "F5 D6 C3 D3 C4\nF4\nF5 F6 E6",
        "F5D6C3D3C4\nF5F6E6\nF4",
    ];
    assert_reported(&[TIGER, "f5f6e6"], "F4", &texts);
    assert_reported(&[TIGER, "f5f6e6"], "f4", &texts.map(str::to_lowercase));
    assert_reported(&[TIGER, "f5f6e6", "d3c5"], "F4", &["F5D6C3D3C4\nF5F6E6\nF4\nD3C5"]);
    assert_reported(&["f5d6c3d3c4f4"], "", &["F5D6C3D3C4\nF4"]);
}

#[test]
fn a_semicolon_that_divides_nothing_else_begins_a_comment() {
    let texts = ["f5d6c3 ; d3", "f5d6c3; d3", "f5d6c3;d3", "f5 d6 c3 ; d3 c4", "f5d6c3 ;; d3c4"];
    assert_reported(&["f5d6c3"], "d3", &texts);
    assert_reported(&["f5d6c3", "f5f6e6"], "f4", &["f5d6c3\nf5f6e6 ; f4"]);
    let lists = ["f5 ; d6 ; c3 ; d3 ; c4", "f5 d6; c3 d3; c4", "1. f5 d6 2. c3 d3; 3. c4"];
    assert_reported(&[TIGER], "", &lists);
}

#[test]
fn a_repeated_key_in_json_is_read_or_reported() {
    for other in [r#""c4e3""#, r#"["c4","e3"]"#, r#""c4""#] {
        let texts = [
            format!(r#"{{"moves":{other},"moves":"{TIGER}"}}"#),
            format!(r#"{{"moves":"{TIGER}","moves":{other}}}"#),
        ];
        assert_reported(&[TIGER], "\"c4", &texts);
    }
    let lists = r#"{"games":[{"moves":"f5d6"}],"games":[{"moves":"c4e3"}]}"#;
    assert_reported(&["f5d6", "c4e3"], "", &[lists]);
    assert_reported(&["f5"], "40-24", &[r#"{"moves":"f5","result":"12-52","result":"40-24"}"#]);
    let starts = format!(r#"{{"start":"{CELLS} O","start":"{CELLS} X","moves":"b3"}}"#);
    assert_reported(&["b3"], "start", &[starts]);
}

#[test]
fn attributes_in_xml_are_read_or_reported() {
    let fields = r#"black="Ann &amp; Co" white='Bo' result="12-52""#;
    let players = r#"<player color="white" name="Bo"/><black name="Ann &amp; Co"/>"#;
    for game in [
        format!(r#"<game {fields} moves="{TIGER}"/>"#),
        format!("<game {fields}>{TIGER}</game>"),
        format!("<game\n{}>\n<moves>{TIGER}</moves>\n</game>", fields.replace("' ", "'\n")),
        format!("<game><info {fields}/><moves>{TIGER}</moves></game>"),
        format!(r#"<game>{players}<result value="12-52"/><moves>{TIGER}</moves></game>"#),
        format!(r#"<game moves="{TIGER}">{players}<result>12-52</result></game>"#),
    ] {
        let text = format!("<all>\n<game>c4e3</game>\n{game}\n</all>");
        assert_reported(&["c4e3", TIGER], "", &[&text]);
        let games = common::main_lines(&[text.as_bytes()]).unwrap();
        let [first, second] = [0, 1].map(|at| games[at].clone().unwrap());
        assert_eq!(
            (first.ending, second.ending),
            (None, Some(Ending::from_score([12, 52]))),
            "{text}"
        );
        assert_eq!(second.players, ["Ann & Co", "Bo"].map(|name| Some(name.into())), "{text}");
    }
    let shared = format!(r#"<match result="12-52"><game>c4e3</game><game>{TIGER}</game></match>"#);
    assert_reported(&["c4e3", TIGER], "12-52", &[shared]);
    assert_reported(&[TIGER], "12-52", &[format!(r#"<game final="12-52">{TIGER}</game>"#)]);
    let commented = format!("<!-- <game moves=\"c4e3\"/> -->\n<game moves=\"{TIGER}\"/>");
    assert_reported(&[TIGER], "c4e3", &[commented]);
}
