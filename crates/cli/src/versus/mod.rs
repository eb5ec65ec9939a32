//! `crossflip match`

mod contestant;
mod time_used;

use crate::clock::now_ms;
use crate::input;
use crate::progress;
use crate::rules::RulesFlag;
use anyhow::{Context, Result, ensure};
use contestant::Contestant;
use crossflip_core::{Game, GameKind, History, Side};
use crossflip_engine::Engine;
use crossflip_engine::series::{self, SeriesScore, opening_seeds, play_on};
use fastrand::Rng;
use indicatif::HumanDuration;
use std::fs::File;
use std::io::Write;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::time::Duration;
use time_used::TimeUsed;

#[derive(clap::Args)]
pub struct Args {
    /// A level, a step (step1 to step20), a built player (minimax_depth.3), max:MS, depth:N, an NBoard engine's command line in quotes, depth:N:COMMAND, gtp:COMMAND, or line:COMMAND for a program that reads a board and prints a square
    first: String,
    /// Its opponent, in the same way
    second: String,
    #[command(flatten)]
    rules: RulesFlag,
    /// An even number: each opening is played with both colours
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// A transcript a line, to draw from [default: random balanced openings]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Decides the openings and the levels' random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Writes each game's transcript and the first player's margin, as they finish
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Gives up on a program that takes longer than this over one answer [default: 60, and 10 for line:COMMAND]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<NonZeroU64>,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.games > 0 && args.games.is_multiple_of(2), "--games must be even and above 0");
    let (game, mut rng) = (args.rules.game, Rng::with_seed(args.seed));
    let openings: Box<dyn Iterator<Item = History>> = match &args.openings {
        Some(path) => {
            Box::new(shuffled_openings(path, game, args.games / 2, &mut rng)?.into_iter())
        }
        None => {
            let mut engine = Engine::new(now_ms);
            Box::new(
                opening_seeds(&mut rng).map(move |seed| series::opening(&mut engine, game, seed)),
            )
        }
    };
    let timeout = args.timeout.map(|seconds| Duration::from_secs(seconds.get()));
    let mut start = |name| Contestant::start(name, game, rng.u64(..), timeout);
    let mut players = [start(&args.first)?, start(&args.second)?];
    let create = |path: &PathBuf| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let mut log = args.log.as_ref().map(create).transpose()?;

    let bar = progress::bar(args.games, "games");
    let (mut tally, mut times) = (SeriesScore::default(), [TimeUsed::default(); 2]);
    for opening in openings.take(args.games / 2) {
        let mut margins = [0; 2];
        for side in Side::BOTH {
            let (game, margin) = play(opening.clone(), side, &mut players, &mut times)?;
            if let Some(log) = &mut log {
                writeln!(log, "{}\t{margin:+}", crate::convert::transcript(&game))?;
            }
            margins[side.index()] = margin;
            bar.inc(1);
        }
        tally.add_pair(margins);
        bar.set_message(format!("{:#} left  {}", HumanDuration(bar.eta()), tally.summary(game)));
    }
    bar.finish_and_clear();

    let mut out = std::io::stdout();
    writeln!(out, "{} against {}\n{}", args.first, args.second, tally.summary(game))?;
    Ok(writeln!(out, "first:  {}\nsecond: {}", times[0], times[1])?)
}

/// Plays `game` to its end with the first player as `side`, and gives that player's margin.
fn play(
    mut game: History,
    side: Side,
    players: &mut [Contestant; 2],
    times: &mut [TimeUsed; 2],
) -> Result<(History, i32)> {
    play_on(&mut game, side, |game, seat| -> Result<_> {
        let (mv, time) = players[seat].ask(game)?;
        times[seat].add(time);
        Ok(Some(mv))
    })?;
    let outcome = game.end().outcome().context("the game is not over")?;
    Ok((game, outcome.margin_for(side)))
}

fn shuffled_openings(
    path: &Path,
    game: GameKind,
    needed: usize,
    rng: &mut Rng,
) -> Result<Vec<History>> {
    let (name, text) = input::text(path)?;
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let mut openings = lines
        .map(|(number, line)| {
            read_opening(game, line).with_context(|| format!("{name}, line {number}"))
        })
        .collect::<Result<Vec<_>>>()?;
    let count = openings.len();
    ensure!(count >= needed, "{} games need {needed} openings, and {name} has {count}", 2 * needed);
    rng.shuffle(&mut openings);
    Ok(openings)
}

fn read_opening(game: GameKind, transcript: &str) -> Result<History> {
    let mut history = History::new(game.start());
    let squares = game.rules().notation.read_transcript(transcript);
    for square in squares.with_context(|| format!("\"{transcript}\" is not a list of squares"))? {
        history.place(square)?;
    }
    Ok(history)
}
