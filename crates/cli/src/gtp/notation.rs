//! How GTP spells sides, boards and results.

use anyhow::{Result, bail};
use crossflip_core::{Game, Outcome, Position, Side};

pub fn write_side(side: Side) -> &'static str {
    ["black", "white"][side.index()]
}

pub fn read_side(colour: &str) -> Result<Side> {
    match colour.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Side::First),
        "w" | "white" => Ok(Side::Second),
        _ => bail!("syntax error: {colour:?} is neither black nor white"),
    }
}

pub fn write_board(position: &Position) -> String {
    let mut board = format!("{} to move\n  a b c d e f g h", write_side(position.turn()));
    for square in position.kind().squares() {
        if square.column() == 0 {
            board += &format!("\n{}", square.row() + 1);
        }
        board += position.piece_at(square).map_or(" -", |side| [" X", " O"][side.index()]);
    }
    board
}

/// `B+4`, `W+2.5` or `0`, with `komi` added to White's discs.
pub fn write_result(outcome: Outcome, komi: f64) -> String {
    match f64::from(outcome.margin_for(Side::First)) - komi {
        lead if lead > 0.0 => format!("B+{lead}"),
        lead if lead < 0.0 => format!("W+{}", -lead),
        _ => "0".to_owned(),
    }
}
