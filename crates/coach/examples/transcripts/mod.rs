//! The games that the examples are given.

use crossflip_core::{History, Othello};
use std::error::Error;

pub fn replay(transcript: &str) -> Result<History, Box<dyn Error>> {
    let mut history = History::new(Othello::START);
    for square in transcript.as_bytes().chunks(2) {
        history.place(String::from_utf8_lossy(square).parse()?)?;
    }
    Ok(history)
}
