//! `crossflip perft`

use crate::rules::RulesFlag;
use crossflip_core::{Position, perft};
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// The deepest ply to count [default: 9, and 5 for the cube]
    depth: Option<u8>,
    #[command(flatten)]
    rules: RulesFlag,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let usual_depth = if args.rules.game.layers() > 1 { 5 } else { 9 };
    for depth in 1..=args.depth.unwrap_or(usual_depth) {
        // Counting is faster on a game's own type.
        let lines = match args.rules.game.start() {
            Position::Othello(start) | Position::Othello6(start) | Position::Anti(start) => {
                perft(&start, depth)
            }
            Position::TicTacToe(start) => perft(&start, depth),
            Position::Cube(start) => perft(&start, depth),
        };
        writeln!(std::io::stdout(), "{depth}\t{lines}")?;
    }
    Ok(())
}
