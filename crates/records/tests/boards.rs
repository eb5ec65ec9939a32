//! Board strings, OBF and diagrams.

mod common;

use common::{assert_readings, only_cause, only_game};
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
