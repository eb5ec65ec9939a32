//! `crossflip review`

mod reasons;
mod text;
mod tsv;

use crate::clock::now_ms;
use crate::input::{self, Detail, InputGame};
use crate::messages::{RefusalReporter, tell};
use crate::progress;
use crate::resources::all_cores;
use anyhow::ensure;
use crossflip_coach::{Explanation, Judgement, Score, judge, turning_point};
use crossflip_core::{Game, GameKind, History, Move, Side};
use crossflip_engine::Engine;
use crossflip_records::Record;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Each thread has an engine with its own table, and no more of those fit in 256 MiB.
const MOST_THREADS: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// Files in any format, with WTHOR's name files if you have them; - or none is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The format to print
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    to: Format,
    /// Review only this game, counted from 1 through all the files
    #[arg(long, value_name = "NUMBER")]
    game: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A table with reasons, better lines and totals
    Text,
    /// A header, then a row a move
    Tsv,
}

/// A judged game.
struct Review {
    game: GameKind,
    rows: Vec<Row>,
}

/// A judged move. Passes offer no choice and get no row.
struct Row {
    number: usize,
    side: Side,
    played: Move,
    judgement: Judgement,
    explanation: Option<Explanation>,
    is_turning_point: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut games: Vec<(usize, InputGame)> =
        (1..).zip(input::games(&args.files, Detail::MainLine)?).collect();
    if let Some(wanted) = args.game {
        let count = games.len();
        games.retain(|(number, _)| *number == wanted.get());
        ensure!(!games.is_empty(), "there is no game {wanted}: the last one is game {count}");
    }
    let mut refusals = RefusalReporter::default();
    let printed = print(games, args.to, &mut refusals);
    refusals.finish(printed)
}

fn print(
    games: Vec<(usize, InputGame)>,
    to: Format,
    refusals: &mut RefusalReporter,
) -> io::Result<()> {
    let mut engines = vec![Engine::new(now_ms)];
    while engines.len() < all_cores().get().min(MOST_THREADS) {
        engines.push(engines[0].with_same_data());
    }
    let (mut out, mut is_first) = (io::stdout().lock(), true);
    if games.len() > 1 {
        tell(&format!("note: {} games, a few seconds each; --game NUMBER picks one", games.len()));
    }
    for (number, InputGame { place, game }) in games {
        let record = match game {
            Ok(game) => game.record,
            Err(refusal) => {
                refusals.add(&place, refusal);
                continue;
            }
        };
        let review = Review::of(number, &record, &mut engines);
        match (to, is_first) {
            (Format::Tsv, true) => writeln!(out, "{}", tsv::COLUMNS.join("\t"))?,
            (Format::Text, false) => writeln!(out)?,
            _ => {}
        }
        is_first = false;
        match to {
            Format::Text => text::write(&mut out, number, &record, &review)?,
            Format::Tsv => tsv::write(&mut out, number, &review)?,
        }
    }
    Ok(())
}

impl Review {
    fn of(number: usize, Record { history, .. }: &Record, engines: &mut [Engine]) -> Self {
        let judgements = judge_all(number, history, engines);
        let turning_ply = turning_point(history, &judgements);
        let mut rows = Vec::new();
        for (ply, (position, judgement)) in history.positions().zip(judgements).enumerate() {
            let (number, side, played) = (rows.len() + 1, position.turn(), history.moves()[ply]);
            let is_turning_point = turning_ply == Some(ply);
            if let Some(judgement) = judgement.filter(|_| played != Move::Pass) {
                let explanation = judgement.explanation(&position);
                rows.push(Row { number, side, played, judgement, explanation, is_turning_point });
            }
        }
        Self { game: history.start().kind(), rows }
    }

    fn side_name(&self, side: Side) -> &'static str {
        self.game.rules().notation.side_name(side)
    }
}

/// One judgement a ply. The engines take the plies as they come free.
fn judge_all(number: usize, history: &History, engines: &mut [Engine]) -> Vec<Option<Judgement>> {
    let slots: Vec<OnceLock<Judgement>> = history.moves().iter().map(|_| OnceLock::new()).collect();
    let (next, progress) = (AtomicUsize::new(0), progress::bar(slots.len(), "moves"));
    progress.set_message(format!("reviewing game {number}"));
    let work = |engine: &mut Engine| loop {
        let ply = next.fetch_add(1, Ordering::Relaxed);
        let Some(slot) = slots.get(ply) else { break };
        slot.get_or_init(|| judge(engine, &history.position(ply), history.moves()[ply]));
        progress.inc(1);
    };
    thread::scope(|scope| {
        for engine in engines {
            scope.spawn(|| work(engine));
        }
    });
    progress.finish_and_clear();
    slots.into_iter().map(OnceLock::into_inner).collect()
}

/// An estimate if either score is one: a move that ends the game is exact beside any other.
fn roughest(Judgement { best, played, .. }: &Judgement) -> Score {
    if played.score.is_exact() { best.score } else { played.score }
}

/// Discs as precisely as `score` knows them: whole if it is exact.
fn discs_like(score: Score, discs: f32) -> String {
    format!("{discs:.*}", if score.is_exact() { 0 } else { 2 })
}

fn spell(game: GameKind, moves: &[Move]) -> String {
    moves.iter().map(|&mv| game.rules().notation.move_name(mv)).collect::<Vec<_>>().join(" ")
}

fn counted(count: usize, singular: &str, plural: &str) -> String {
    format!("{count} {}", if count == 1 { singular } else { plural })
}
