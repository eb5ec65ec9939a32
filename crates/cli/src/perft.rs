//! `crossflip perft`

use crate::rules::RulesFlag;
use crossflip_core::{Position, perft};
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// The deepest ply to count
    #[arg(default_value_t = 9)]
    depth: u8,
    #[command(flatten)]
    rules: RulesFlag,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    for depth in 1..=args.depth {
        // Counting is faster on a game's own type.
        let lines = match args.rules.game.start() {
            Position::Othello(start) | Position::Othello6(start) | Position::Anti(start) => {
                perft(&start, depth)
            }
            Position::TicTacToe(start) => perft(&start, depth),
        };
        writeln!(std::io::stdout(), "{depth}\t{lines}")?;
    }
    Ok(())
}
