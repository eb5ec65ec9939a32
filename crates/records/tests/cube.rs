//! 4x4x4 tic-tac-toe, in every format.

mod common;

use common::{assert_readings, assert_reported, only_game, warnings};
use crossflip_core::{GameKind, Side};
use crossflip_records::{
    Annotated, Diagram, Ending, ReadOptions, read, to_annotated_pgn, to_ggf, to_pgn, to_sgf,
};

/// X fills a diagonal of the whole cube.
const WON: &str = "1a11b12b21c13c31d14d4";

#[test]
fn the_cube_opens_in_every_spelling() {
    let empty = "-".repeat(64);
    for text in [
        "1a12b23c3",
        "1A12B23C3",
        "１ａ１２ｂ２３ｃ３",
        "1. 1a1 2b2 2. 3c3",
        "1. 1a1\n2. 2b2\n3. 3c3",
        "1a12\nb23c3",
        "1a12b\n23c3",
        "My game: 1a12b23c3",
        "Moves 1-2: 1a12b2\nMoves 3-3: 3c3",
        &format!("{empty} X cube 1a1 2b2 3c3"),
        &format!("{empty}X cube\n1a1\n2b2\n3c3"),
        "https://example.org/#game=cube&moves=1a12b23c3",
        "https://example.org/#game=cube&moves=1a1,2b2,3c3",
        "https://example.org/#moves=1a12b23c3",
        "https://example.org/view?moves=1a12b23c3",
        &format!("https://example.org/#game=cube&start={empty}X&moves=1a12b23c3"),
        &format!("https://example.org/#start={empty}+X+cube&moves=1a12b23c3"),
        "[Variant \"cube\"]\n1a1 2b2 3c3",
        "(;GM[Cube]B[1a1]W[2b2]B[3c3];)",
        r#"{"moves":"1a12b23c3"}"#,
        r#"{"game":"cube","moves":["1a1","2b2","3c3"]}"#,
        &format!(r#"{{"start":"{empty} X cube","moves":"1a1 2b2 3c3"}}"#),
        "id,moves\n1,1a12b23c3",
        r#"<game moves="1a12b23c3"/>"#,
    ] {
        let history = only_game(text).history;
        assert_eq!(history.start(), GameKind::Cube.start(), "{text}");
        assert_eq!((&*history.transcript(), warnings(text)), ("1a12b23c3", vec![]), "{text}");
    }
}

#[test]
fn digits_that_count_the_moves_of_a_legal_game_are_not_layers() {
    assert_readings(&[
        ("1f5 2d6", &["f5d6"]),
        ("1d3 2c3 3c4", &["d3c3c4"]),
        ("Game 1: 1d3 2c3 3c4", &["d3c3c4"]),
        ("1d3 c3 2c4", &["d3c3c4"]),
        ("1d3c3c4c5", &["d3c3c4c5"]),
        ("1d3\n2c3\n3c4\n4e3", &["d3c3c4e3"]),
        ("1f5 2d6\n3c3 4d3", &["f5d6c3d3"]),
        ("1d3 2c3 3c4\n1c4 2c3 3d3", &["d3c3c4", "c4c3d3"]),
        ("1a1 2b2 3c3", &["a1b2c3"]),
        ("X---O---- X 1c3 2a3", &["c3a3"]),
        (r#"{"moves":"1d3 2c3 3c4"}"#, &["d3c3c4"]),
        ("1d32c33c4", &["1d32c33c4"]),
        ("1. 1a1 2b2", &["1a12b2"]),
        ("1a1 2b2 3c3 4d4", &["1a12b23c34d4"]),
        ("1a1, 1b1, 1c1", &["1a11b11c1"]),
        ("1a1 2b2\n3c3 1d4", &["1a12b23c31d4"]),
        ("2b2 1a1", &["2b21a1"]),
        ("2b2", &["2b2"]),
    ]);
}

#[test]
fn a_list_may_hold_several_games() {
    assert_readings(&[
        ("1a12b23c3\n4d41b1", &["1a12b23c3", "4d41b1"]),
        ("f5d6c3\n1a12b2\nb2a1c3", &["f5d6c3", "1a12b2", "b2a1c3"]),
        ("1. 1a1 2b2\n2. 3c3\n1. 4d4 1b1", &["1a12b23c3", "4d41b1"]),
    ]);
    let game = only_game("Black: Ann\nWhite: Bo\n1a12b23c3 0-1");
    assert_eq!(game.players, [Some("Ann".into()), Some("Bo".into())]);
    assert_eq!(game.ending.and_then(Ending::winner), Some(Side::Second));
}

#[test]
fn faults_and_notes_name_cells() {
    assert_readings(&[
        ("1a12b21a1", &["move 3, 1a1, is not legal for X [1a12b2]"]),
        ("1a12b25c3", &["move 3, \"5c3\", is not a square [1a12b2]"]),
        ("2b2 1a1 b3 4d4", &["move 3, \"b3\", is not a square [2b21a1]"]),
        (&format!("{WON}2a1"), &[&format!("move 8, 2a1, is not legal for O [{WON}]")]),
        ("https://example.org/#game=cube&moves=f5", &["move 1, \"f5\", is not a square"]),
        ("(;GM[Cube]B[a1];)", &["move 1, \"a1\", is not a square"]),
    ]);
    let texts = ["1a12b23c3\nI think that 4d4 is next.", "1a12b23c3\n# 4d4"];
    assert_reported(&["1a12b23c3"], "4d4", &texts);
    assert_reported(&["f5d6c3"], "2B2", &["2B2\nf5d6c3"]);
}

#[test]
fn every_export_names_the_game_and_its_cells() {
    let games = read(&[b"1. 1a1 2b2 {solid} (1... 4d4) 2. 3c3"], ReadOptions::default()).unwrap();
    let game: &Annotated = games[0].as_ref().unwrap();
    for (text, name, moves) in [
        (to_ggf(&game.record), "GM[Cube]", "B[1A1]W[2B2]B[3C3]"),
        (to_pgn(&game.record), "[Variant \"cube\"]", "1. 1a1 2b2 2. 3c3"),
        (to_annotated_pgn(game), "[Variant \"cube\"]", "2b2 {solid} (1... 4d4)"),
        (to_sgf(game), "GM[Cube]", ";B[1a1]\n(;W[2b2]C[solid];B[3c3])\n(;W[4d4])"),
    ] {
        assert!(text.contains(name) && text.contains(moves), "{text}");
    }
}

#[test]
fn a_diagram_turns_each_layer_in_its_place() {
    // The layer, column and row at which each move's number is drawn.
    let places = |rotation| {
        let mut diagram = Diagram::of_moves(&only_game("1a12b13d14a4").history, 1..=4);
        diagram.rotation = rotation;
        let place = |text: &str| {
            let [x, y] = [1, 3].map(|at| text.split('"').nth(at).unwrap().parse::<u32>().unwrap());
            (x / 260 + y / 260 * 2, (x % 260 - 34) / 52, (y % 260 - 34) / 52)
        };
        let svg = diagram.to_svg();
        Vec::from_iter(svg.lines().filter(|it| it.contains("font-size=\"14\"")).map(place))
    };
    assert_eq!(places(0), [(0, 0, 0), (1, 1, 0), (2, 3, 0), (3, 0, 3)]);
    assert_eq!(places(1), [(0, 3, 0), (1, 3, 1), (2, 3, 3), (3, 0, 0)]);
}
