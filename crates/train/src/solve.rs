//! Solving the openings of 6x6 Othello: a best move wherever Max can be to move, with either colour,
//! while too many squares are empty to solve the game in play.

use crate::workspace::{read_if_there, write_whole};
use anyhow::{Context, Result, ensure};
use crossflip_core::{Game, Othello, Position, Side, Variant};
use crossflip_engine::internals::{Book, DISC, LIVE_EMPTIES, Margins, Network, SolvedOpenings};
use crossflip_engine::{Engine, Limits, Threads};
use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Args {
    /// Has the weights and margins for 6x6, and receives openings.bin
    #[arg(long, default_value = "crates/engine/data/othello6")]
    data: PathBuf,
    /// Store the positions with more empty squares than this
    #[arg(long, default_value_t = LIVE_EMPTIES)]
    empties: u8,
    /// Search threads [default: all cores]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// The size of the transposition table, in MiB
    #[arg(long, default_value_t = 2048)]
    hash: usize,
    /// Then solve this many of the stored positions again from scratch, drawn at random
    #[arg(long, default_value_t = 0)]
    check: usize,
}

struct Solving<'a> {
    args: &'a Args,
    engine: Engine,
    solved: SolvedOpenings,
    nodes: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let file = args.data.join("openings.bin");
    let book = match read_if_there(&file)? {
        None => Book::default(),
        Some(bytes) => Book::read(Variant::Small, &mut &*bytes)
            .with_context(|| format!("{} is damaged", file.display()))?,
    };
    let mut solving =
        Solving { args, engine: engine(args)?, solved: SolvedOpenings(book), nodes: 0 };
    let start = Othello::start(Variant::Small);
    // A new position can be an equally good move elsewhere, and so change what must be covered.
    let mut stored = loop {
        let (before, mut stored) = (solving.solved.clone(), Vec::new());
        for max in Side::BOTH {
            let mut seen = BTreeSet::new();
            solving.cover(&start, max, &mut seen)?;
            stored.extend(seen.into_iter().filter(|position| position.turn() == max));
        }
        if solving.solved == before {
            break stored;
        }
    };
    let (count, score) = (solving.solved.0.entries().count(), solving.solved.score(&start));
    println!("{count} positions, and {} nodes searched in this run", solving.nodes);
    if let Some(score) = score {
        println!("Black's margin with perfect play: {}", score / DISC);
    }
    fastrand::Rng::with_seed(1).shuffle(&mut stored);
    let sample = &stored[..args.check.min(stored.len())];
    sample.iter().try_for_each(|position| solving.check(position))?;
    println!("{} positions were solved again, with the stored scores", sample.len());
    Ok(())
}

fn engine(args: &Args) -> Result<Engine> {
    let read = |name: &str| {
        let path = args.data.join(name);
        std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
    };
    let network = Network::from_file(&read("weights.bin")?, Variant::Small);
    let parts = network.zip(Margins::from_file(&read("margins.bin")?));
    let (network, margins) = parts.context("the weights or margins do not fit the engine")?;
    let mut engine = Engine::with_parts(Arc::new(network), margins, 0, || 0.0);
    engine.set_table_bytes(args.hash << 20).context("there is too little memory for --hash")?;
    let threads = args.threads.map_or_else(std::thread::available_parallelism, Ok)?;
    engine.set_threads(Threads::Always(threads));
    Ok(engine)
}

impl Solving<'_> {
    /// Follows one best move of `max` and every move of the other side. Going depth first finds most
    /// of a position's results still in the table from its parent's search.
    fn cover(&mut self, position: &Othello, max: Side, seen: &mut BTreeSet<Othello>) -> Result<()> {
        let is_live = position.empties().size() <= self.args.empties;
        if is_live || position.outcome().is_some() || !seen.insert(position.canonical()) {
            return Ok(());
        }
        if position.turn() != max {
            return position
                .moves()
                .try_for_each(|mv| self.cover(&position.play_unchecked(mv), max, seen));
        }
        if self.solved.best_move(position).is_none() {
            self.solve(position)?;
        }
        let best = self.solved.best_move(position).context("a solved position has no move")?;
        self.cover(&position.play_unchecked(best), max, seen)
    }

    /// Solves a stored position with empty tables, and then the position after its stored move.
    fn check(&mut self, position: &Othello) -> Result<()> {
        let best = self.solved.best_move(position).context("a position has no stored move")?;
        self.engine.clear();
        for position in [*position, position.play_unchecked(best)] {
            let report = self.engine.search(&position, Limits::depth(u8::MAX), &mut |_| {});
            let at_end = position.outcome().map(|it| it.margin_for(position.turn()) * DISC);
            let found = at_end.or_else(|| Some(report.lines.first()?.score));
            ensure!(
                found == self.solved.score(&position),
                "the stored score of {} is wrong",
                Position::from(position)
            );
        }
        Ok(())
    }

    fn solve(&mut self, position: &Othello) -> Result<()> {
        let report = self.engine.search(position, Limits::depth(u8::MAX), &mut |_| {});
        let (best, score) = (report.lines[0].moves[0], report.lines[0].score);
        self.nodes += report.nodes;
        self.solved.add(position, best, score);
        write_whole(&self.args.data.join("openings.bin"), &self.solved.0.to_file(Variant::Small))?;
        println!("{} {:+} {best} {} nodes", Position::from(*position), score / DISC, report.nodes);
        Ok(())
    }
}
