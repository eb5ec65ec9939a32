//! The `crossflip` command.

mod accuracy;
mod bench;
mod clock;
mod convert;
mod diagram;
mod explore;
mod gtp;
mod input;
mod input_limits;
mod messages;
mod nboard;
mod perft;
mod player;
mod problems;
mod progress;
mod resources;
mod review;
mod rules;
mod solve;
mod strength;
mod versus;

use clap::Parser;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

/// Crossflip's Othello engine and record tools.
#[derive(Parser)]
#[command(name = "crossflip", version)]
enum Command {
    /// Read games in any format, and print them as transcripts, GGF, PGN or SGF
    Convert(convert::Args),
    /// Judge every move of a game: its loss, the reason and a better line
    Review(review::Args),
    /// Say what was played from a position, how often and how well
    Explore(explore::Args),
    /// Be an engine for the NBoard protocol, on standard input and output
    Nboard(nboard::Args),
    /// Be an engine for GTP, on standard input and output
    Gtp(strength::StrengthArgs),
    /// Solve endgame positions exactly
    Solve(solve::Args),
    /// Measure the engine's scores and moves against a file's exact ones
    Accuracy(accuracy::Args),
    /// Play two levels or engines against each other
    Match(versus::Args),
    /// Search fixed positions: the node count is the search's signature
    Bench(bench::Args),
    /// Count the lines of play from the start, to check move generation
    Perft(perft::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Convert(args) => convert::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Explore(args) => explore::run(&args),
        Command::Nboard(args) => nboard::run(&args),
        Command::Gtp(args) => gtp::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Accuracy(args) => accuracy::run(&args),
        Command::Match(args) => versus::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Perft(args) => perft::run(&args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has all that it wants.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            messages::tell_error(&error);
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
