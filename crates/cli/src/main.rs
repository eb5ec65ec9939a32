//! The `crossflip` command.

mod perft;

use clap::Parser;
use std::process::ExitCode;

/// Crossflip's Othello engine and record tools.
#[derive(Parser)]
#[command(name = "crossflip", version)]
enum Command {
    /// Count the lines of play from the start, to check move generation
    Perft(perft::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Perft(args) => perft::run(&args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
