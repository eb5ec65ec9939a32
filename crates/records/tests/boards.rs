//! Board strings, OBF and diagrams.

mod common;

use common::{assert_readings, main_lines, only_cause, only_game};
use crossflip_records::Cause;

const CELLS: &str = "------------------XO------OXXO-----XXX------O-------------------";

fn rows() -> impl Iterator<Item = &'static str> {
    (0..8).map(|row| &CELLS[8 * row..][..8])
}

fn spaced(cells: &str) -> String {
    cells.chars().flat_map(|cell| [cell, ' ']).collect()
}

#[test]
fn every_spelling_gives_the_same_position() {
    let with = |[black, white, empty]: [&str; 3]| {
        CELLS.replace('X', black).replace('O', white).replace('-', empty)
    };
    let numbered =
        rows().zip(1..).map(|(row, number)| format!("{number} {}{number}\n", spaced(row)));
    for text in [
        format!("{CELLS} O"),
        format!("{CELLS}O"),
        format!("{CELLS}\tw"),
        format!("{CELLS},O"),
        format!("Position: {CELLS} O"),
        format!("- {CELLS} O"),
        format!("{CELLS}\nWhite to move\nMade by a program"),
        format!("{CELLS}\r\n\r\nwhite"),
        format!("% f5d6c3\n{CELLS} O; B3:+2; F4:-10; % b3 is best"),
        format!("{CELLS} O % b3 is best"),
        format!("{CELLS} O; F4:-1\n0; B3:+2"),
        format!("> {CELLS} O; B3:+2;\n> F4:-10; D2:-12;"),
        format!("{} o", CELLS.to_lowercase()),
        format!("{} 1", with(["0", "1", "."])),
        format!("{} W", with(["B", "W", "."])),
        format!("{} O", with(["*", "O", "－"])),
        format!("{} ○", with(["●", "○", "-"])),
        format!("{}O", spaced(CELLS)),
        format!("{} O", rows().collect::<Vec<_>>().join(" ")),
        format!("{}\nO", rows().collect::<Vec<_>>().join("\n")),
        format!(
            "  a b c d e f g h\n{}  a b c d e f g h\nWhite to move",
            numbered.collect::<String>()
        ),
        format!("{}\n{} O", &CELLS[..40], &CELLS[40..]),
    ] {
        let history = only_game(&text).history;
        assert_eq!(history.start().to_string(), format!("{CELLS} O"), "{text}");
        assert_eq!(history.moves(), [], "{text}");
    }
}

#[test]
fn moves_are_played_from_the_board_before_them() {
    assert_readings(&[
        (&format!("{CELLS} O b3d2"), &["b3d2"]),
        (&format!("{CELLS} O;B3D2"), &["b3d2"]),
        (&format!("f5d6c3\n{CELLS} O;B3"), &["f5d6c3", "b3"]),
        (&format!("{CELLS} O; B3:+2; {CELLS} O b3 {CELLS} O"), &["", "b3", ""]),
        (&format!("{CELLS} O\n\n1. b3 d2"), &["b3d2"]),
        (&format!("{CELLS} O b3\n{CELLS} O\nf5d6c3d3c4"), &["b3", "", "f5d6c3d3c4"]),
        (&format!("{CELLS} O e6f4"), &["move 1, e6, is not legal for White []"]),
        (&format!("{CELLS} O\nWhat about b3?"), &[""]),
    ]);
}

#[test]
fn a_board_that_does_not_add_up_is_refused_along_with_its_moves() {
    for text in [
        CELLS.to_owned(),
        format!("{CELLS} f5d6"),
        format!("{CELLS}\nBlack: player1"),
        format!("{} X f5d6", &CELLS[1..]),
        format!("{} X 1. f5 d6", &CELLS[1..]),
        format!("-{CELLS} X\nf5d6"),
        format!("{CELLS}X O"),
        format!("{}X O", spaced(CELLS)),
        format!("{} X f5d6", CELLS.replacen("XXX", "X?X", 1)),
        format!("{} X f5d6", CELLS.replacen("XXX", "XZX", 1)),
        format!("--------\n{}\nO", rows().collect::<Vec<_>>().join("\n")),
        rows().skip(1).collect::<Vec<_>>().join("\n") + "\nX\nf5d6",
        rows().collect::<Vec<_>>().join("\n"),
    ] {
        assert_eq!(only_cause(&text), Cause::BadBoard, "{text}");
    }
    assert_eq!(only_cause(format!("{CELLS}{} X", "-".repeat(36))), Cause::BoardSize(10));
}

#[test]
fn a_diagram_under_a_game_only_illustrates_it() {
    let diagram = rows().collect::<Vec<_>>().join("\n");
    assert_readings(&[(&format!("f5d6c3d3c4\n{diagram}"), &["f5d6c3d3c4"])]);
}

fn diagram([black, white, empty]: [&str; 3]) -> String {
    let mark = |cell| match cell {
        'X' => black,
        'O' => white,
        _ => empty,
    };
    rows().map(|row| row.chars().map(mark).collect::<String>() + "\n").collect()
}

#[test]
fn the_side_to_move_may_be_in_words_above_or_below() {
    let black = "Black to move|Black to play and win|To move: Black|Black's turn|Schwarz ist am Zug|\
                 Schwarz zieht und gewinnt|Am Zug: Schwarz|Giliran Hitam|Hitam jalan dan menang|黒番|\
                 黒の番です|黒番、勝つ手は？|手番：黒|轮到黑方|輪到黑方|黑方先下，如何取胜？|Puzzle 3: X to move.";
    let names = [
        ("Black", "White"),
        ("Schwarz", "Weiß"),
        ("Hitam", "Putih"),
        ("黒", "白"),
        ("黑", "白"),
        ("X", "O"),
    ];
    let white =
        names.iter().fold(black.to_owned(), |text, (black, white)| text.replace(black, white));
    for (phrases, turn) in [(black, 'X'), (&white, 'O')] {
        for phrase in phrases.split('|') {
            let drawn = diagram(["●", "○", "－"]);
            for text in [
                format!("{CELLS} {phrase}"),
                format!("{CELLS}\n{phrase}"),
                format!("{phrase}\n{CELLS}"),
                format!("{drawn}\n{phrase}"),
                format!("{phrase}\n\n  a b c d e f g h\n{drawn}"),
            ] {
                assert_eq!(
                    only_game(&text).history.start().to_string(),
                    format!("{CELLS} {turn}"),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn each_puzzle_of_a_list_has_its_own_caption() {
    for text in [
        format!("White to move\n{CELLS}\nBlack to move\n{CELLS}"),
        format!("{CELLS}\nWhite to move\n{CELLS}\nBlack to move"),
    ] {
        let games = main_lines(&[text.as_bytes()]).unwrap();
        let starts: Vec<_> =
            games.into_iter().map(|game| game.unwrap().history.start().to_string()).collect();
        assert_eq!(starts, [format!("{CELLS} O"), format!("{CELLS} X")]);
    }
}

#[test]
fn zero_is_the_colour_that_has_no_other_mark() {
    for (text, turn) in [
        (format!("{} X", CELLS.replace('O', "0")), 'X'),
        (format!("{} 0", CELLS.replace('O', "0")), 'O'),
        (format!("{} 0", CELLS.replace('X', "0")), 'X'),
        (diagram(["*", "0", "."]) + "White", 'O'),
        (diagram(["⚫\u{fe0f}", "⚪\u{fe0f}", "🟩"]) + "Black to move", 'X'),
    ] {
        assert_eq!(
            only_game(&text).history.start().to_string(),
            format!("{CELLS} {turn}"),
            "{text}"
        );
    }
    assert_eq!(only_cause(format!("{} X", CELLS.replace('-', "0"))), Cause::BadBoard);
}

#[test]
fn moves_after_a_board_in_unknown_marks_are_not_played_from_the_usual_start() {
    for board in [
        diagram(["🔴", "🔵", "⬜"]),
        diagram(["# ", "@ ", "+ "]),
        diagram(["1,", "2,", "0,"]),
        diagram(["1 ", "-1 ", "0 "]),
        diagram(["■", "□", "　・"]).replace('□', "◇"),
        diagram(["1", "2", "0"]).replace('\n', ""),
        diagram(["S", "W", "E"]).replace('\n', ""),
        "8/8/2pP4/2PppP2/3ppp2/4P3/8/8 b".to_owned(),
    ] {
        for moves in ["", "e3f3", "\nBlack to move\ne3f3"] {
            assert_eq!(only_cause(format!("{board} {moves}")), Cause::BadBoard, "{board}");
        }
    }
}

#[test]
fn a_diagram_without_a_game_to_illustrate_is_refused_among_others() {
    let drawn = diagram(["X", "O", "-"]);
    let refusal = Cause::BadBoard.to_string();
    assert_readings(&[
        (&format!("{drawn}\n{drawn}White to move b3"), &[&refusal, "b3"]),
        (&format!("{drawn}\nf5d6c3d3c4"), &["f5d6c3d3c4"]),
    ]);
}

#[test]
fn crosses_are_empty_and_colours_may_be_written_out() {
    let usual = only_game(diagram(["X", "O", "-"]) + "\nWhite to move");
    for marks in [["●", "○", "＋"], ["黒", "白", "・"]] {
        assert_eq!(only_game(diagram(marks) + "\nWhite to move"), usual);
    }
    let cells: String = rows().collect();
    assert_eq!(only_game(cells + " Black has moved, White to play"), usual);
}

#[test]
fn a_mark_for_a_legal_move_is_not_taken_for_a_disc() {
    let hinted = diagram(["X", "O", "-"]).replacen('-', "*", 1);
    assert_eq!(only_cause(hinted + "\nWhite to move"), Cause::BadBoard);
}

#[test]
fn a_count_of_discs_does_not_say_who_moves() {
    for count in
        ["Black: 6 White: 4", "X: 6\nO: 4", "●6 ○4", "黒 6 - 4 白", "Black: Ann\nWhite: Bo"]
    {
        for gap in [" ", "\n"] {
            let start = only_game(format!("{CELLS}{gap}{count}\nWhite to move")).history.start();
            assert_eq!(start.to_string(), format!("{CELLS} O"), "{count}");
        }
    }
}

#[test]
fn a_diagram_with_blank_squares_must_fit_the_game_below_it() {
    let drawn = diagram(["X ", "O ", "  "]);
    assert_eq!(only_cause(format!("{drawn}f5d6")), Cause::BadBoard);
    assert_readings(&[(&format!("{drawn}f5d6c3d3c4f4"), &["f5d6c3d3c4f4"])]);
}

/// Read in quadratic time, these would take hours.
#[test]
fn an_endless_row_of_marks_is_refused_once() {
    assert_eq!(only_cause("X-O-".repeat(1 << 18)), Cause::BadBoard);
    assert_eq!(only_cause("XO- ".repeat(1 << 18)), Cause::BadBoard);
    assert_eq!(only_cause("x ".repeat(1 << 18)), Cause::NoGameFound);
}
