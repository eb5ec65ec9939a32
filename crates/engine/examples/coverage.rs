//! Tells how far the opening book follows games, given a transcript a line on standard input.

use crossflip_core::{History, Othello};
use crossflip_engine::Engine;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let (engine, mut lengths) = (Engine::new(|| 0.0), Vec::new());
    for transcript in std::io::stdin().lines() {
        let mut game = History::new(Othello::START);
        for square in transcript?.trim().as_bytes().chunks(2) {
            game.place(str::from_utf8(square)?.parse()?)?;
        }
        let books = game.positions().map_while(|position| engine.book_moves(&position.othello()?));
        let moves = books.zip(game.moves());
        lengths.push(
            moves
                .take_while(|(book, mv)| book.lines.iter().any(|line| line.moves[0] == **mv))
                .count(),
        );
    }
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    println!("{} games stay in the book for {mean:.1} moves on average", lengths.len());
    for moves in [4, 8, 12, 16, 20] {
        let count = lengths.iter().filter(|&&length| length >= moves).count();
        println!("{moves:2} moves or more: {:.0}%", 100.0 * count as f64 / lengths.len() as f64);
    }
    Ok(())
}
