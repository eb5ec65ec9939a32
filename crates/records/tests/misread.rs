//! Small files of the kinds that were once misread, in the folder `misread`.

mod common;

use common::main_lines;
use crossflip_core::GameKind;
use crossflip_records::{ReadOptions, Record, read, to_annotated_pgn};
use std::fs;

fn file(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/misread/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn rows(table: &str) -> Vec<Vec<String>> {
    let table = String::from_utf8(file(table)).unwrap();
    table.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
fn each_file_has_its_moves() {
    let describe = |Record { history, .. }: Record| match history.start() {
        start if start == GameKind::Othello.start() => history.transcript(),
        start => format!("{}:{}", start.to_string().replace(' ', ""), history.transcript()),
    };
    for row in rows("expected.tsv") {
        // Its moves are numbers, in an order of squares that the file does not name.
        if row[0] == "memo_as_game_a.json" {
            assert!(row[1].contains("refuse") && main_lines(&[&file(&row[0])]).is_err());
            continue;
        }
        let games =
            main_lines(&[&file(&row[0])]).unwrap().into_iter().map(|game| describe(game.unwrap()));
        assert_eq!(games.collect::<Vec<_>>().join(" "), row[2], "{}", row[0]);
    }
}

#[test]
fn each_file_has_its_tags_and_notes() {
    for row in rows("expected-tags.tsv") {
        let games = read(&[&file(&row[0])], ReadOptions::default()).unwrap();
        let pgn = to_annotated_pgn(games[0].as_ref().unwrap());
        for expected in row[2].split("; ") {
            let tag = expected.split_once('=').map(|(key, value)| format!("[{key} \"{value}\"]"));
            assert!(pgn.contains(tag.as_deref().unwrap_or(expected)), "{expected}\n{pgn}");
        }
    }
}
