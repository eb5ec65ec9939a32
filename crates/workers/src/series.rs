//! A series of games, shared among the workers a pair at a time.

use crate::search::jobs::FindOpening;
use crate::search::series_job::{SeriesBatch, SeriesJob};
use crossflip_core::{Game as _, GameKind, History, Side};
use crossflip_engine::series::{SeriesScore, opening_seeds};
use crossflip_engine::{Level, Opponent};
use fastrand::Rng;

pub const MOST_GAMES: usize = 1_000;

/// At full speed, a worker reports once it has played for this long.
const BATCH_MS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeriesSetup {
    pub game: GameKind,
    pub players: [Opponent; 2],
    /// An even number.
    pub games: usize,
    pub seed: u64,
}

pub struct Series {
    pub setup: SeriesSetup,
    /// Max's, as it was when the series was set up.
    think_ms: u32,
    /// For each pair its opening's seed, and once that is found, its two games so far.
    pairs: Vec<(u64, Option<[History; 2]>)>,
}

fn is_over(line: &History) -> bool {
    line.end().outcome().is_some()
}

impl Series {
    pub fn new(setup: SeriesSetup, think_ms: u32) -> Self {
        let seeds = opening_seeds(&mut Rng::with_seed(setup.seed)).take(setup.games / 2);
        let think_ms = if setup.players.contains(&Level::Max.into()) { think_ms } else { 0 };
        Self { setup, think_ms, pairs: seeds.map(|seed| (seed, None)).collect() }
    }

    pub fn has_begun(&self) -> bool {
        self.pairs.iter().any(|(_, games)| games.is_some())
    }

    pub fn game(&self, number: usize) -> Option<&History> {
        Some(&self.pairs.get(number / 2)?.1.as_ref()?[number % 2])
    }

    fn is_finished(&self, number: usize) -> bool {
        self.game(number).is_some_and(is_over)
    }

    pub fn finished(&self) -> Vec<usize> {
        (0..self.setup.games).filter(|&number| self.is_finished(number)).collect()
    }

    /// The game that each unfinished pair is at.
    pub fn unfinished(&self) -> impl Iterator<Item = usize> {
        (0..self.pairs.len())
            .filter_map(|pair| (2 * pair..2 * pair + 2).find(|&it| !self.is_finished(it)))
    }

    /// Of the pairs that are finished.
    pub fn tally(&self) -> SeriesScore {
        let mut tally = SeriesScore::default();
        for games in self.pairs.iter().filter_map(|(_, games)| games.as_ref()) {
            if let [Some(first), Some(second)] = games.each_ref().map(|game| game.end().outcome()) {
                tally.add_pair([first.margin_for(Side::First), second.margin_for(Side::Second)]);
            }
        }
        tally
    }

    /// What takes this game further: by one move if it `is_watched`.
    pub fn job(&self, number: usize, is_watched: bool) -> SeriesJob {
        let SeriesSetup { game, players, seed, .. } = self.setup;
        let Some(line) = self.game(number).cloned() else {
            return SeriesJob::Open(FindOpening { game, seed: self.pairs[number / 2].0 });
        };
        let millis = if is_watched { 0 } else { BATCH_MS };
        SeriesJob::Play(
            SeriesBatch { number, line, players, think_ms: self.think_ms, seed, millis }.into(),
        )
    }

    pub fn receive(&mut self, job: &SeriesJob, line: History) {
        match job {
            SeriesJob::Open(FindOpening { seed, .. }) => {
                for (_, games) in self.pairs.iter_mut().filter(|(known, _)| known == seed) {
                    games.get_or_insert([line.clone(), line.clone()]);
                }
            }
            SeriesJob::Play(batch) => {
                if let Some((_, Some(games))) = self.pairs.get_mut(batch.number / 2) {
                    games[batch.number % 2] = line;
                }
            }
        }
    }
}
