//! Times [`read`] on random whole games in each format, and on texts that are awkward to search.
//! Each is read at two sizes, ten times apart, to show that the cost is linear.

use crossflip_core::{Game, History, Move, Othello, Square};
use crossflip_records::{ReadOptions, Record, read, to_ggf, to_pgn};
use std::time::Instant;

const GAMES: usize = 30_000;
const AWKWARD_BYTES: usize = 4_000_000;

type Writer = fn(&Record) -> String;

fn main() {
    let mut rng = fastrand::Rng::with_seed(1);
    let records: Vec<_> = (0..GAMES).map(|_| random_game(&mut rng)).collect();
    let formats: [(_, Writer); 6] = [
        ("transcript", |record| record.history.transcript() + "\n"),
        ("board, moves", |record| {
            format!("{} {}\n", record.history.start(), record.history.transcript())
        }),
        ("GGF", to_ggf),
        ("SGF", sgf),
        ("PGN", to_pgn),
        ("Othello Quest", quest),
    ];
    println!("input\tMB\tgames\tms for a tenth\tms");
    for (name, write) in formats {
        report(name, |part| records[..GAMES / part].iter().map(write).collect::<String>().into());
    }
    report("WTHOR", |part| wthor(&records[..GAMES / part]));
    for piece in [
        "f5",
        "f5 ",
        "- ",
        "b ",
        "XO?",
        "X-O-",
        "a\n",
        "(",
        "f5(",
        "(;B[",
        "{\"",
        "{\"gtype\"}",
        "[A \"",
        "[A \"\"] f5;",
        "f5 and ",
        "X-X-X-X-\n",
        "1",
        "#&",
        "X---O---- X ",
    ] {
        report(&format!("{piece:?} repeated"), |part| {
            piece.repeat(AWKWARD_BYTES / piece.len() / part).into()
        });
    }
}

fn report(name: &str, make: impl Fn(usize) -> Vec<u8>) {
    let [(_, _, tenth), (bytes, games, whole)] = [10, 1].map(|part| {
        let file = make(part);
        let started = Instant::now();
        let options = ReadOptions { main_lines_only: true, ..ReadOptions::default() };
        let games = read(&[&file], options).map_or(0, |games| games.iter().flatten().count());
        (file.len(), games, started.elapsed().as_millis())
    });
    println!("{name}\t{:.1}\t{games}\t{tenth}\t{whole}", bytes as f64 / 1e6);
}

fn random_game(rng: &mut fastrand::Rng) -> Record {
    let mut history = History::new(Othello::START);
    while let Some(mv) = rng.choice(history.end().moves().collect::<Vec<_>>()) {
        history.play(mv).expect("it is one of the legal moves");
    }
    Record::new(history)
}

fn sgf(record: &Record) -> String {
    let moves = record.history.moves().iter().zip(["B", "W"].iter().cycle());
    format!("(;GM[2]{})\n", moves.map(|(mv, side)| format!(";{side}[{mv}]")).collect::<String>())
}

fn quest(record: &Record) -> String {
    let moves = record.history.moves().iter().map(|mv| format!(r#"{{"t":1000,"m":"{mv}"}}"#));
    format!(r#"{{"position":{{"moves":[{}]}}}}"#, moves.collect::<Vec<_>>().join(","))
}

fn wthor(records: &[Record]) -> Vec<u8> {
    let mut file = [[20, 25, 1, 1], (records.len() as u32).to_le_bytes(), [0; 4], [0; 4]].concat();
    let code = |square: Square| 10 * square.row() + square.column() + 11;
    for record in records {
        let moves = record.history.moves().iter().copied().filter_map(Move::square).map(code);
        file.extend([0; 8].into_iter().chain(moves).chain([0; 60]).take(68));
    }
    file
}
