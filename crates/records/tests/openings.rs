//! The names of openings.

mod common;

use common::{only_game, shared};
use crossflip_core::{History, Othello, Symmetry};
use crossflip_records::opening_name;

fn list() -> impl Iterator<Item = Vec<&'static str>> {
    include_str!("../src/openings.tsv").lines().map(|line| line.split('\t').collect())
}

fn english(moves: &str, plies: usize) -> Option<&'static str> {
    opening_name(&only_game(moves).history, plies).map(|opening| opening.english)
}

fn position(moves: &str) -> Othello {
    only_game(moves).history.end().othello().unwrap().canonical()
}

#[test]
fn every_opening_is_found_in_each_symmetry_of_the_start() {
    let keeps_start = |symmetry: &Symmetry| Othello::START.transformed(*symmetry) == Othello::START;
    for entry in list() {
        for symmetry in Symmetry::all().filter(keeps_start) {
            let mut history = History::new(Othello::START);
            for mv in only_game(entry[0]).history.moves() {
                history.place(symmetry.square(mv.square().unwrap())).unwrap();
            }
            let opening = opening_name(&history, usize::MAX).unwrap();
            assert_eq!((opening.english, opening.japanese), (entry[1], entry.get(2).copied()));
        }
    }
}

#[test]
fn the_name_follows_the_cursor_and_outlasts_the_list() {
    let names = [0, 1, 2, 4, 5, 7].map(|plies| english("f5d6c3d3c4f4c5", plies));
    let (second, fifth) = (Some("Perpendicular"), Some("Tiger"));
    assert_eq!(names, [None, None, second, second, fifth, fifth]);
    assert_eq!(english("b2a1", 2), None);
}

#[test]
fn the_order_of_moves_does_not_matter() {
    assert_eq!(english("f5d6c4d3c3", 5), Some("Tiger"));
    assert_eq!(english("f5f6e6d6c5", 5), Some("Cow"));
}

#[test]
#[ignore = "needs ../shared"]
fn the_reference_lists_agree() {
    let folder = shared("reference");
    let [english, japanese] = ["names_en_edax.tsv", "names_ja_with_moves.tsv"].map(|file| {
        let text = std::fs::read_to_string(folder.join(file)).unwrap();
        let rows = text.lines().filter_map(|line| line.split_once('\t'));
        rows.map(|(moves, name)| (position(moves), name.to_owned())).collect::<Vec<_>>()
    });
    for entry in list() {
        let is_in = |reference: &[(Othello, String)], name: &str| {
            let ours = position(entry[0]);
            reference.iter().any(|(theirs, known)| *theirs == ours && known.contains(name))
        };
        // The English list lacks these two, whose names translate the Japanese ones.
        let is_translated = ["Rabbit", "Mouse"].contains(&entry[1]);
        assert!(is_translated || is_in(&english, &entry[1].to_lowercase()), "{entry:?}");
        assert!(entry.get(2).is_none_or(|name| is_in(&japanese, name)), "{entry:?}");
    }
}
