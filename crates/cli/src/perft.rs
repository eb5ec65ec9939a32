//! `crossflip perft`

use crossflip_core::{Othello, perft};
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// The deepest ply to count
    #[arg(default_value_t = 9)]
    depth: u8,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    for depth in 1..=args.depth {
        writeln!(std::io::stdout(), "{depth}\t{}", perft(&Othello::START, depth))?;
    }
    Ok(())
}
