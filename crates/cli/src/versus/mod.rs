//! `crossflip match`

mod time_used;

use crate::clock::now_ms;
use crate::input;
use crate::player::Player;
use crate::progress;
use anyhow::{Context, Result, ensure};
use crossflip_core::{Game, History, Othello, Side};
use crossflip_engine::Engine;
use crossflip_engine::series::{SeriesScore, opening_seeds, play_on};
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
    /// A level, a step (step1 to step20), a built player (minimax_depth.3), max:MS, depth:N, an NBoard engine's command line in quotes, depth:N:COMMAND, or gtp:COMMAND
    first: String,
    /// Its opponent, in the same way
    second: String,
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
    /// Gives up on a program that takes longer than this over one answer
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    timeout: NonZeroU64,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.games > 0 && args.games.is_multiple_of(2), "--games must be even and above 0");
    let mut rng = Rng::with_seed(args.seed);
    let openings: Box<dyn Iterator<Item = History>> = match &args.openings {
        Some(path) => Box::new(shuffled_openings(path, args.games / 2, &mut rng)?.into_iter()),
        None => {
            let mut engine = Engine::new(now_ms);
            Box::new(opening_seeds(&mut rng).map(move |seed| engine.balanced_opening(seed)))
        }
    };
    let timeout = Duration::from_secs(args.timeout.get());
    let mut start = |name| Player::start(name, rng.u64(..), timeout);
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
                writeln!(log, "{}\t{margin:+}", game.transcript())?;
            }
            margins[side.index()] = margin;
            bar.inc(1);
        }
        tally.add_pair(margins);
        bar.set_message(format!("{:#} left  {tally}", HumanDuration(bar.eta())));
    }
    bar.finish_and_clear();

    let mut out = std::io::stdout();
    writeln!(out, "{} against {}\n{tally}", args.first, args.second)?;
    Ok(writeln!(out, "first:  {}\nsecond: {}", times[0], times[1])?)
}

/// Plays `game` to its end with the first player as `side`, and gives that player's margin.
fn play(
    mut game: History,
    side: Side,
    players: &mut [Player; 2],
    times: &mut [TimeUsed; 2],
) -> Result<(History, i32)> {
    play_on(&mut game, side, |game, seat| -> Result<_> {
        let answer =
            players[seat].ask(game).with_context(|| format!("after {}", game.transcript()))?;
        times[seat].add(answer.time);
        Ok(Some(answer.mv))
    })?;
    let outcome = game.end().outcome().context("the game is not over")?;
    Ok((game, outcome.margin_for(side)))
}

fn shuffled_openings(path: &Path, needed: usize, rng: &mut Rng) -> Result<Vec<History>> {
    let (name, text) = input::text(path)?;
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let mut openings = lines
        .map(|(number, line)| read_opening(line).with_context(|| format!("{name}, line {number}")))
        .collect::<Result<Vec<_>>>()?;
    let count = openings.len();
    ensure!(count >= needed, "{} games need {needed} openings, and {name} has {count}", 2 * needed);
    rng.shuffle(&mut openings);
    Ok(openings)
}

fn read_opening(transcript: &str) -> Result<History> {
    let mut history = History::new(Othello::START);
    for name in transcript.as_bytes().chunks(2) {
        history.place(String::from_utf8_lossy(name).parse()?)?;
    }
    Ok(history)
}
