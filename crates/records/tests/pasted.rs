//! Moves in free text: what opens, what is refused, and where one game ends and the next begins.

mod common;

use common::{BEFORE_PASS, SHORTEST, assert_readings, only_cause, only_game};
use crossflip_core::GameKind;
use crossflip_records::Cause;

const TIGER: &str = "f5d6c3d3c4";

fn assert_all_read_as(expected: &str, texts: &[&str]) {
    let expected = [expected];
    assert_readings(&texts.iter().map(|&text| (text, &expected[..])).collect::<Vec<_>>());
}

#[test]
fn spelling_does_not_matter() {
    assert_all_read_as(
        TIGER,
        &[
            "F5d6C3d3C4",
            "Ｆ５　Ｄ６、ｃ３，ｄ３・Ｃ４",
            "f5-d6-c3-d3-c4",
            "f 5 d 6 c 3 d 3 c 4",
            "F-5, D-6, C-3, D-3, C-4",
            "1. f5 d6 2. c\n3 d3 3. c4",
            "f5_d6_c3_d3_c4",
            "f5--d6--c3--d3--c4",
            "f5:d6:c3:d3:c4",
            "f5/d6/c3/d3/c4",
            "f5 -> d6 → c3 => d3 | c4",
            r#"["f5","d6","c3","d3","c4"]"#,
            r#"{"black":"player_c4","moves":"f5d6c3d3c4"}"#,
            "(f5) (d6) (c3) (d3) (c4)",
            "1.f5d62.c3d33.c4",
            "1f5 2d6 3c3 4d3 5c4",
            "(1) f5 (2) d6 (3) c3 (4) d3 (5) c4",
            "1. f5 1... d6 2. c3!? d3?! 3. c4!",
            "Bf5 Wd6 Bc3 Wd3 Bc4",
            "●f5 ○d6 ●c3 ○d3 ●c4",
            "1手目 黒f5\n2手目 白d6\n3手目 黒c3\n4手目 白d3\n5手目 黒c4",
            "f5\r\rd6\r\rc3\r\rd3\r\rc4",
            "f5 +0.5 3s d6 -1.25 12s c3 0:04 d3 1min c4",
            "1. f5 player1 0:01\n2. d6 player2 0:03\n3. c3 player1\n4. d3 player2\n5. c4 player1",
            "Move 1: f5\nMove 2: d6\nMove 3: c3\nMove 4: d3\nMove 5: c4",
            "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4",
            "f5d\u{200b}6c3\u{a0}d3c4",
            "> > f5d6c\n> > 3d3c4",
            "f5d6=\nc3d=\n3c4",
            "**f5d6c3d3c4**",
            "Saved by a program\0\nf5d6\0c3d3c4",
            "_f5d6c3d3c4_",
            "<p>f5d6c3<br>d3c4</p>",
            "<h1>Final</h1>\n<h2>Moves</h2>\n<p>f5d6c3d3c4</p>",
        ],
    );
}

#[test]
fn squares_in_titles_and_remarks_are_not_moves() {
    assert_all_read_as(
        TIGER,
        &[
            "black_c4 vs white_e6\nf5d6c3d3c4\nblack_c4 6 - 3 white_e6",
            "C4 vs E6\nf5d6c3d3c4\nC4 vs E6",
            "Round 1: C4 against E6, table B2\n\nf5 d6 c3 d3 c4",
            "A1\nf5d6c3d3c4",
            "A1 B2 Cup 2024\nf5d6c3d3c4",
            "Black: c4\nWhite: e6\nf5d6c3d3c4",
            "B: e6\nW: f6\nf5d6c3d3c4",
            "f5d6c3d3c4\nBlack: F4\nWhite: Ann\nYear: 2024",
            "f5d6c3d3c4\nSchwarz: F4, Weiß: F6",
            "f5d6c3d3c4\n黒：F4\n白：F6",
            "f5d6c3d3c4 Winner: F4",
            "B2:\nf5d6c3d3c4",
            "G1: f5 d6 c3 d3 c4",
            "C4: f5d6c3d3c4",
            "R1 f5d6c3d3c4",
            "Table C4 f5d6c3d3c4",
            "Moves: f5 d6\nc3 d3 c4",
            "Kifu: f5\nd6\nc3\nd3\nc4",
            "Setup: 2 x 20 min\nf5d6c3d3c4",
            "棋譜f5d6c3d3c4です",
            "f5d6c3d3c4 (f4 is next) B+3",
            "f5d6c3d3c4 B6-W10",
            "f5d6c3d3c4 Black wins 33-31",
            "f5d6c3d3c4\nI think that f4 comes next.",
            "f5d6c3d3c4\n\nPS: see you at 7pm in room b3",
            "f5d6c3d3c4\n2025-01-30T10:00:00Z",
            "f5d6c3d3c4\n-- \nf4@example.org https://example.org/f4/b3",
            "Message-ID: <f5d6c3@example.org>\nSubject: Re: e6\n\n> f5d6c3d3c4",
            "id 9f3a2c4e1b77\nf5d6c3d3c4",
            "1. f5 d6 (1... f6 2. e6) 2. c3 {or c5} d3 3. c4",
            "1. f5 d6\nHere c4 is also common.\n2. c3 d3 3. c4",
            "1. f5 d6 Perpendicular 2. c3 d3 3. c4 Tiger",
            "1. f5 d6 2. c3 d3 3. c4\n2. c5 was the other choice",
            "----------------------------------------------------------------\nf5d6c3d3c4",
        ],
    );
}

#[test]
fn passes_are_written_any_way_or_not_at_all() {
    let expected = only_game(format!("{BEFORE_PASS}e3")).history;
    assert_eq!(expected.moves().len(), 10);
    for pass in
        ["PA", "ps", "pp", "pass", "--", "p", " Pass ", " (pass) ", "パス", " lewat ", " xx "]
    {
        assert_eq!(only_game(format!("{BEFORE_PASS}{pass}e3")).history, expected, "{pass}");
    }
    assert_all_read_as(SHORTEST, &[&format!("{SHORTEST}PAPA"), &format!("{SHORTEST} pass pass")]);
}

#[test]
fn faults_are_refused_by_cause_with_the_legal_part() {
    assert_readings(&[
        ("f5d6c3c7c4", &["move 4, c7, is not legal for White [f5d6c3]"]),
        ("g5d6c3d3c4", &["move 1, g5, is not legal for Black"]),
        ("Moves: g5 d6 c3 d3", &["move 1, g5, is not legal for Black"]),
        ("d6c4e3", &["move 1, d6, is not legal for Black"]),
        ("f5d6c3i4c4", &["move 4, \"i4\", is not a square [f5d6c3]"]),
        ("i5 d6 c4 e3", &["move 1, \"i5\", is not a square"]),
        ("f5 d6 c9 d3 c4", &["move 3, \"c9\", is not a square [f5d6]"]),
        ("f5\nd6\nc9\nd3\nc4", &["move 3, \"c9\", is not a square [f5d6]"]),
        ("f5 d6 c3 d33", &["move 4, \"d33\", is not a square [f5d6c3]"]),
        ("f5 d6 c3 3d", &["move 4, \"3d\", is not a square [f5d6c3]"]),
        ("f5 d6 c3 dd c4", &["move 4, \"dd\", is not a square [f5d6c3]"]),
        ("f5 d6 с3 d3 c4", &["move 3, \"с\", is not a square [f5d6]"]),
        ("f5d6c3dd3c4", &["move 4, \"d\", is not a square [f5d6c3]"]),
        ("f5d6c3d", &["move 4, \"d\", is not a square [f5d6c3]"]),
        ("1. f5 d6 2. c3 d", &["move 4, \"d\", is not a square [f5d6c3]"]),
        ("f5c9c6f6c4c3e6b4b3a3f7d7", &["move 2, \"c9\", is not a square [f5]"]),
        ("f5 pass d6", &["White may not pass at move 2 [f5]"]),
        ("f5d6\nc3d3\nf5f4\nf6f3", &["move 5, f5, is not legal for Black [f5d6c3d3]"]),
        (
            &format!("{SHORTEST}a1"),
            &[&format!("move 10, a1, comes after the end of the game [{SHORTEST}]")],
        ),
        ("e4d4g6g7g8h8i8i9i10j10", &["this is a 10x10 game; only 8x8 and 6x6 can be opened"]),
        ("f7e7d7d8d9d10", &["this is a 10x10 game; only 8x8 and 6x6 can be opened"]),
    ]);
    for text in ["", " \n", "Dear all, the club meets in room c4.", "1. 2. 3. pass", "v2"] {
        assert_eq!(only_cause(text), Cause::NoGameFound, "{text}");
    }
}

#[test]
fn a_square_that_may_or_may_not_be_a_move_is_not_guessed_at() {
    let unclear = "f4 may be move 6 or part of a remark; remove the words around it [f5d6c3d3c4]";
    assert_all_read_as(
        unclear,
        &["f5d6c3d3c4 and then f4", "f5d6c3d3c4\n\nWhite answered f4\nc5 b3"],
    );
}

#[test]
fn several_games_are_told_apart() {
    let two: &[&str] = &[TIGER, "f5f6e6f4"];
    assert_readings(&[
        ("f5d6c3d3c4\nf5f6e6f4", two),
        ("f5d6c3d3c4, f5f6e6f4", two),
        ("1. f5d6c3d3c4\n2. f5f6e6f4", two),
        ("R1 f5d6c3d3c4\nR2 f5f6e6f4", two),
        ("Game 1: f5 d6 c3 d3 c4\nGame 2: f5 f6 e6 f4", two),
        ("1. f5 d6\n2. c3 d3\n3. c4\n1. f5 f6\n2. e6 f4", two),
        ("f5\nd6\nc3\nd3\nc4\n\nf5\nf6\ne6\nf4", two),
        ("f5d6\nf5f6\nf5f4\nf5", &["f5d6", "f5f6", "f5f4", "f5"]),
        ("f5d6\nc4e3", &["f5d6", "c4e3"]),
        ("f5d6c3\nd3c5f6\nc4e3", &["f5d6c3", "d3c5f6", "c4e3"]),
        ("f5f6\ne6f4", &["f5f6", "e6f4"]),
        ("f5 f6\ne6 f4", &["f5f6e6f4"]),
        ("Game 1: f5 f6\nGame 2: e6 f4", &["f5f6", "e6f4"]),
        ("1. d3\n2. e3\n1. f5\n2. f6", &["d3e3", "f5f6"]),
        ("g5d6\n\nf5f6", &["move 1, g5, is not legal for Black", "f5f6"]),
        ("f5d6\nc4d3", &["f5d6c4d3"]),
        ("f5d6c3d3\nc4a1f5d6", &["f5d6c3d3", "move 2, a1, is not legal for White [c4]"]),
        ("f5f6f7g7h7f4\nd3c3\nf5d6c6b6c4f4", &["f5f6f7g7h7f4", "d3c3", "f5d6c6b6c4f4"]),
        ("f5d6c3d3c4\nf0d6c3d3c4f4f6f3", &[TIGER, "move 1, \"f0\", is not a square"]),
        (&format!("{SHORTEST}{SHORTEST}"), &[SHORTEST, SHORTEST]),
        (&format!("{SHORTEST}\nBetter was a3 b2 a1, I think."), &[SHORTEST]),
        (
            "f5d6c3d3c4\nf5d6a1d3c4\nf5f6e6f4",
            &[TIGER, "move 3, a1, is not legal for Black [f5d6]", "f5f6e6f4"],
        ),
        (
            "f5d6c3d3c4\nf5a1c3d3c4\nf5f6e6f4",
            &[TIGER, "move 2, a1, is not legal for White [f5]", "f5f6e6f4"],
        ),
        (
            &format!("{SHORTEST}\ni5d6c3d3c4\n{TIGER}"),
            &[SHORTEST, "move 1, \"i5\", is not a square", TIGER],
        ),
    ]);
}

#[test]
fn tic_tac_toe_opens_as_tic_tac_toe() {
    for text in ["b2a1c3", "1. B2 A1 2. C3", "--------- X b2a1c3", "My game: b2a1c3"] {
        let history = only_game(text).history;
        assert_eq!(history.start(), GameKind::TicTacToe.start(), "{text}");
        assert_eq!(history.transcript(), "b2a1c3");
    }
    assert_readings(&[
        ("b2", &["b2"]),
        ("b2a1c3\na1b2\nf5d6\nb2a1c3", &["b2a1c3", "a1b2", "f5d6", "b2a1c3"]),
        ("b2a1b2", &["move 3, b2, is not legal for X [b2a1]"]),
        ("X---O---- O c3a2", &["c3a2"]),
        ("X---O---- O d3", &["move 1, d3, is not legal for O []"]),
        ("c3d3c4", &["move 1, c3, is not legal for Black"]),
    ]);
}

#[test]
fn a_rated_label_or_a_numbered_row_gives_no_move() {
    assert_all_read_as("f5d6c3d3c4f4", &["f5d6c3d3c4f4\nBlack (1850): E6", "1,C4,E6,f5d6c3d3c4f4"]);
}

#[test]
fn games_in_quotes_stay_apart() {
    common::assert_readings(&[
        ("['f5d6c3', 'd3c5f6']", &["f5d6c3", "d3c5f6"]),
        (r#"["f5d6c3","d3c5f6",]"#, &["f5d6c3", "d3c5f6"]),
        ("['f5f6', 'e6f4']", &["f5f6e6f4"]),
    ]);
}

#[test]
fn short_games_on_one_line_stay_apart() {
    for separator in [",", "; ", " | ", "\t", " ", " and "] {
        let games = ["f5d6c3", "d3c5f6", "c4e3"];
        assert_readings(&[(&games.join(separator), &games)]);
    }
    assert_readings(&[
        ("[{id: 1, moves: 'f5d6c3'}, {id: 2, moves: 'd3c5f6'}]", &["f5d6c3", "d3c5f6"]),
        (r#"<all><game moves="f5d6c3"/><game moves="d3c5f6"/></all>"#, &["f5d6c3", "d3c5f6"]),
        ("f5d6c3 d3c4f4 f6f3e6", &["f5d6c3d3c4f4f6f3e6"]),
    ]);
}

#[test]
fn a_list_may_have_lines_of_two_spaced_moves() {
    let list: &[&str] = &["f5d6c3", "f5f6", "e6f4"];
    assert_readings(&[
        ("f5 d6 c3\nf5 f6\ne6 f4", list),
        ("1. f5 d6 c3\n2. f5 f6\n3. e6 f4", list),
        ("Line 1 = f5 d6 c3\nLine 2 = f5 f6\nLine 3 = e6 f4", list),
        ("f5 d6 c3\n\nf5 f6\ne6 f4", &["f5d6c3", "f5f6e6f4"]),
        ("f5 d6 c3\n1. f5 f6\n2. e6 f4", &["f5d6c3", "f5f6e6f4"]),
    ]);
}

#[test]
fn a_square_behind_a_new_mark_is_not_played() {
    for remark in
        ["# F4", "; F4", "@F4", "* F4", "-- F4", "[F4]", "黒 F4", "| Black | F4 |", "Black,F4"]
    {
        common::assert_reported(&[TIGER], "F4", &[format!("{TIGER}\n{remark}")]);
    }
    assert_all_read_as(TIGER, &["# f5\n# d6\n# c3\n# d3\n# c4", "f5;d6;c3;d3\n;c4"]);
    assert_all_read_as(&format!("{BEFORE_PASS}e3"), &[&format!("{BEFORE_PASS}\n-- e3")]);
}

#[test]
fn moves_with_their_colours_are_no_diagram() {
    let moves = "B: f5\nW: d6\nB: c3\nW: d3\nB: c4\nW: b3\nB: b4\nW: b5\nB: b2";
    assert_all_read_as("f5d6c3d3c4b3b4b5b2", &[moves]);
}
