//! The committed opening book.

mod positions;

use crossflip_core::{Game, Othello, Symmetry, Variant};
use crossflip_engine::internals::Book;
use crossflip_engine::{Engine, Level};
use positions::{after, engine};
use std::collections::HashSet;

const FILE: &[u8] = include_bytes!("../data/book.bin");

fn book() -> Book {
    Book::read(Variant::Standard, &mut &*FILE).unwrap()
}

#[test]
fn the_file_is_written_as_it_is_read_and_refused_if_cut_short() {
    assert!(book().to_file(Variant::Standard) == FILE);
    for length in [0, 3, FILE.len() / 2, FILE.len() - 1] {
        assert_eq!(Book::read(Variant::Standard, &mut &FILE[..length]), None);
    }
}

#[test]
fn every_value_is_backed_up_from_the_moves_that_follow() {
    let (book, mut seen, mut open) = (book(), HashSet::new(), vec![Othello::START]);
    while let Some(position) = open.pop() {
        if seen.insert(Book::key(&position)) {
            let entry = book.get(&position).unwrap();
            let best = book.links(&position).map(|(_, score)| score).max();
            assert!(entry.ceiling.is_none() || best == Some(entry.score), "{position:?}");
            open.extend(book.links(&position).map(|(mv, _)| position.play_unchecked(mv)));
        }
    }
    assert_eq!(seen.len(), book.entries().count());
    assert!(seen.len() >= 10_000);
}

#[test]
fn every_named_opening_is_in_it_in_every_symmetry() {
    let engine = engine();
    for (opening, line) in crossflip_records::named_openings() {
        for position in line.positions().filter_map(|position| position.othello()) {
            let scores = |position: Othello| {
                let lines = engine.book_moves(&position).expect(opening.english).lines;
                for line in &lines {
                    line.moves.iter().try_fold(position, |now, &mv| now.play(mv)).unwrap();
                }
                lines.iter().map(|line| line.score).collect::<Vec<_>>()
            };
            for symmetry in Symmetry::all() {
                assert_eq!(scores(position.transformed(symmetry)), scores(position));
            }
        }
    }
}

#[test]
fn the_diagonal_is_as_good_as_the_perpendicular_and_the_parallel_is_not() {
    let lines = engine().book_moves(&after("f5")).unwrap().lines;
    let [d6, f6, f4] = ["d6", "f6", "f4"]
        .map(|square| lines.iter().find(|line| line.moves[0].to_string() == square).unwrap().score);
    assert!((d6 - f6).abs() <= 150 && f4 < d6.min(f6) - 150, "{d6}, {f6} and {f4}");
}

#[test]
fn expert_and_max_answer_from_it_without_a_search_and_vary() {
    let mut engine = Engine::new(|| unreachable!("the book takes no time"));
    for level in [Level::Expert, Level::Max] {
        let reply = |seed| {
            let mut is_idle = |report: &crossflip_engine::SearchReport| assert_eq!(report.nodes, 0);
            engine
                .choose(&after("f5").into(), level.into(), 1000, seed, &mut is_idle)
                .unwrap()
                .to_string()
        };
        assert_eq!(
            (0..20).map(reply).collect::<HashSet<_>>(),
            ["d6", "f6"].map(String::from).into()
        );
    }
    engine.close_book();
    assert_eq!(engine.book_moves(&Othello::START), None);
}
