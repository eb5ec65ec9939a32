//! Turns transcripts, one a line on standard input, into the positions with a given number of empty
//! squares, in OBF for `crossflip solve`: `cargo run -p crossflip-engine --example endings 22`.

use crossflip_core::{Game, History, Othello};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let empties: u8 = std::env::args().nth(1).ok_or("name the number of empty squares")?.parse()?;
    for transcript in std::io::stdin().lines() {
        let mut game = History::new(Othello::START);
        for square in transcript?.trim().as_bytes().chunks(2) {
            game.place(str::from_utf8(square)?.parse()?)?;
        }
        let ending =
            game.positions().filter(|position| position.empties().size() == empties).last();
        if let Some(position) = ending.filter(|position| position.outcome().is_none()) {
            println!("{position};");
        }
    }
    Ok(())
}
