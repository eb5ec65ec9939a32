//! Makes the engine's weights, ProbCut margins and opening book from its own play alone.

mod book;
mod export;
mod features;
mod fit;
mod margins;
mod model;
mod player;
mod row;
mod schedule;
mod selfplay;
mod solve;
mod workspace;

use anyhow::{Context, Result};
use clap::Parser;
use clap::builder::RangedU64ValueParser;
use crossflip_core::{GameKind, Variant};
use crossflip_engine::internals::{BoardRules, Network, Solver};
use fastrand::Rng;
use fit::Fitter;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use model::Model;
use player::Player;
use rayon::prelude::*;
use schedule::{FINAL_FIT, FitSettings};
use selfplay::{Sample, SearchSettings};
use std::path::PathBuf;
use std::sync::Arc;
use workspace::{Workspace, write_whole};

/// Trains the Othello evaluation. Run it again to resume.
#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// othello, othello6 or anti
    #[arg(long, default_value = "othello", value_parser = variant_named)]
    rules: Variant,
    /// Keeps the games and the state of the run
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// Receives weights.bin and margins.bin [default: the game's folder in crates/engine/data]
    #[arg(long)]
    out: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds of self-play and fitting
    #[arg(long, default_value_t = 50, value_parser = at_least(1))]
    rounds: usize,
    /// Games in one of the first rounds; later ones play a multiple
    #[arg(long, default_value_t = 10_000, value_parser = at_least(GAMES_PER_JOB))]
    games: usize,
    /// Batches of the final fit
    #[arg(long, default_value_t = 20_000)]
    batches: usize,
    /// Positions to fit the margins to
    #[arg(long, default_value_t = 2000, value_parser = at_least(1))]
    probes: usize,
    /// The size of the weights once deflated
    #[arg(long, default_value_t = 700_000)]
    bytes: usize,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Grows the opening book with the engine's weights. Run it again to resume
    Book {
        /// The book; a new one is begun if there is none
        #[arg(long, default_value = "crates/engine/data/book.bin")]
        file: PathBuf,
        /// Stop when the book has this many positions
        #[arg(long, default_value_t = 10_000)]
        positions: usize,
        /// The nodes of each search
        #[arg(long, default_value_t = 3_000_000)]
        nodes: u64,
    },
    /// Solves the openings of 6x6 Othello that Max can meet. Run it again to resume
    Solve(solve::Args),
}

fn variant_named(name: &str) -> Result<Variant, &'static str> {
    GameKind::named(name)
        .and_then(GameKind::othello_variant)
        .ok_or("choose othello, othello6 or anti")
}

fn at_least(minimum: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(minimum as u64..)
}

const GAMES_PER_JOB: usize = 100;
/// Enough positions to tell how often each row is used.
const USAGE_SAMPLES: usize = 16_000_000;

fn main() -> Result<()> {
    let args = Args::parse();
    match &args.command {
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Book { file, positions, nodes }) => {
            book::grow(file, *positions, *nodes, &progress_bar("searching", *positions))
        }
        None => train(&args),
    }
}

fn train(args: &Args) -> Result<()> {
    let out = args.out();
    std::fs::create_dir_all(&out).with_context(|| format!("cannot create {}", out.display()))?;
    let workspace = Workspace::open(
        args.folder.join(args.rules.kind().rules().name).join(format!("seed-{}", args.seed)),
    )?;
    let fresh = || (0, Fitter::new(Model::random(&mut Rng::with_seed(args.seed))));
    let (finished, mut fitter) = workspace.checkpoint()?.unwrap_or_else(fresh);

    println!("Error in discs on unseen positions with 1-10, 11-20, ... empty squares");
    let mut memory = ReplayBuffer::default();
    for number in finished.saturating_sub(schedule::round(finished).window)..finished {
        memory.add(&workspace.samples(number)?, schedule::round(number).window);
    }
    let rounds = args.rounds.max(finished);
    for number in finished..rounds {
        let (round, mut rng) = (schedule::round(number), args.rng(number));
        let network = unpack(&export::finest(&fitter.model), args.rules)?;
        let games = args.games * round.size;
        let samples = play(&network, round.search, games, &mut rng);
        println!("round {number:3}: {}", fit::errors(&network, &samples));
        memory.add(&samples, round.window);
        let batches = (round.draws_per_game * games).div_ceil(round.fit_settings.batch);
        descend(&mut fitter, args.rules, &memory.samples, batches, round.fit_settings, &mut rng);
        workspace.save_round(number, &samples, &fitter)?;
    }
    if let Some(fitted) = workspace.final_fit(rounds, args.batches)? {
        fitter = fitted;
    } else {
        descend(
            &mut fitter,
            args.rules,
            &memory.samples,
            args.batches,
            FINAL_FIT,
            &mut args.rng(rounds),
        );
        workspace.save_final_fit(rounds, args.batches, &fitter)?;
    }
    let (search, mut rng) = (schedule::round(rounds).search, args.rng(rounds + 1));
    publish(args, &fitter.model, &memory.samples, search, &mut rng)
}

/// Rounds the model, measures it on new games, fits its margins and writes both files.
fn publish(
    args: &Args,
    model: &Model,
    known: &[Sample],
    search: SearchSettings,
    rng: &mut Rng,
) -> Result<()> {
    let weights = export::within(
        model,
        BoardRules::of(args.rules),
        &known[known.len().saturating_sub(USAGE_SAMPLES)..],
        args.bytes,
    );
    let (finest, rounded) =
        (unpack(&export::finest(model), args.rules)?, unpack(&weights, args.rules)?);
    let unseen = play(&rounded, search, args.games, rng);
    println!("final fit: {}", fit::errors(&finest, &unseen));
    println!("rounded:   {}", fit::errors(&rounded, &unseen));
    println!("{} positions, {} bytes deflated", known.len(), export::deflated_size(&weights));

    let margins =
        margins::fit(&rounded, &unseen, args.probes, &progress_bar("margins", args.probes));
    write_whole(&args.out().join("weights.bin"), &weights)?;
    write_whole(&args.out().join("margins.bin"), margins.0.as_flattened())
}

impl Args {
    fn out(&self) -> PathBuf {
        let data = PathBuf::from("crates/engine/data");
        self.out.clone().unwrap_or_else(|| match self.rules {
            Variant::Standard => data,
            Variant::Small | Variant::Anti => data.join(self.rules.kind().rules().name),
        })
    }

    /// Each round has its own stream, so that resuming changes nothing.
    fn rng(&self, round: usize) -> Rng {
        Rng::with_seed(self.seed << 32 | round as u64).fork()
    }
}

/// The positions of the latest rounds, oldest first.
#[derive(Default)]
struct ReplayBuffer {
    samples: Vec<Sample>,
    round_sizes: Vec<usize>,
}

impl ReplayBuffer {
    fn add(&mut self, samples: &[Sample], window: usize) {
        self.round_sizes.push(samples.len());
        let forgotten = self.round_sizes.drain(..self.round_sizes.len().saturating_sub(window));
        self.samples.drain(..forgotten.sum::<usize>());
        self.samples.extend(samples);
    }
}

fn play(network: &Network, search: SearchSettings, games: usize, rng: &mut Rng) -> Vec<Sample> {
    let bar = progress_bar("playing", games);
    let jobs: Vec<Rng> = (0..games / GAMES_PER_JOB).map(|_| rng.fork()).collect();
    let samples = jobs.into_par_iter().flat_map_iter(|mut rng| {
        let mut solver = bytemuck::zeroed_box::<Solver>();
        bar.inc(GAMES_PER_JOB as u64);
        (0..GAMES_PER_JOB)
            .flat_map(move |_| selfplay::play(&Player(network), &mut solver, search, &mut rng))
    });
    samples.collect()
}

fn descend(
    fitter: &mut Fitter,
    variant: Variant,
    samples: &[Sample],
    batches: usize,
    fit_settings: FitSettings,
    rng: &mut Rng,
) {
    for batch in progress_bar("fitting", batches).wrap_iter(0..batches) {
        fitter.step(
            BoardRules::of(variant),
            samples,
            fit_settings.batch,
            fit_settings.rate * (1.0 - batch as f32 / batches as f32),
            rng,
        );
    }
}

fn unpack(weights: &[u8], variant: Variant) -> Result<Arc<Network>> {
    Network::from_file(weights, variant)
        .map(Arc::new)
        .context("the weights do not fit the engine's layout")
}

fn progress_bar(task: &'static str, length: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {bar:40} {eta} left").expect("a valid template");
    ProgressBar::new(length as u64)
        .with_style(style)
        .with_message(task)
        .with_finish(ProgressFinish::AndClear)
}
