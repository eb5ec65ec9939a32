//! The worker's side: doing jobs.

use super::job::{Job, Reply, SearchSlice};
use super::reader::{Formats, ReadFiles, Reader};
use crate::model::{Trace, efforts};
use crossflip_coach as coach;
use crossflip_core::{Game as _, Position};
use crossflip_engine::{Engine, Level, Opponent, series};
use crossflip_library::{Decode, pack};
use crossflip_records::{ReadFn, find_link, read};

/// Enough to say who is ahead, and quick enough for fast auto mode.
const GLANCE: coach::Effort = coach::Effort { nodes: 50_000, exact_empties: 14 };

type MakeEngine = fn(now_ms: fn() -> f64) -> Engine;

/// Does the jobs of [`Effect::Run`](crate::Effect::Run).
pub struct Worker {
    now_ms: fn() -> f64,
    /// Made when first needed: the easier levels and the readers do without its tables.
    engine: Option<Engine>,
    /// Only [`Worker::new`] names the built-in data, so a program that never calls it is without.
    make_engine: Option<MakeEngine>,
    reader: Reader,
    /// They are left out in the same way.
    formats: Option<Formats>,
}

impl Worker {
    pub fn new(now_ms: fn() -> f64) -> Self {
        let decode: Decode = |bytes| crossflip_records::decode(bytes, true);
        Self {
            make_engine: Some(Engine::new),
            formats: Some(Formats { read, decode, find_link }),
            ..Self::without_data(now_ms)
        }
    }

    /// A worker that has neither the engine's data until that is [loaded](Self::load), nor the
    /// [record formats](Self::use_formats).
    pub fn without_data(now_ms: fn() -> f64) -> Self {
        Self { now_ms, engine: None, make_engine: None, reader: Reader::default(), formats: None }
    }

    /// Whether `job` would fail for want of the engine's data.
    pub fn lacks_data_for(&self, job: &str) -> bool {
        let has_data = self.engine.is_some() || self.make_engine.is_some();
        !has_data && serde_json::from_str(job).is_ok_and(|job: Job| job.needs_engine())
    }

    /// Whether it can open games and backups.
    pub fn has_formats(&self) -> bool {
        self.formats.is_some()
    }

    /// Takes the ways to read games, to decode a file in Unicode, and to [`find_link`].
    pub fn use_formats(
        &mut self,
        read: ReadFn,
        decode: Decode,
        find_link: fn(&str) -> Option<String>,
    ) {
        self.formats = Some(Formats { read, decode, find_link });
    }

    /// Takes what [`Engine::from_data`] does. Anything else leaves the worker without data.
    pub fn load(&mut self, data: &[u8]) {
        self.engine = Engine::from_data(data, self.now_ms);
    }

    /// Does `job`, passing progress and then the answer to `send`.
    pub fn run(&mut self, job: &str, read_files: ReadFiles, send: &mut dyn FnMut(String)) {
        let answer = serde_json::from_str(job)
            .ok()
            .and_then(|job| self.answer(job, read_files, &mut |progress| send(pack(&progress))));
        // The page takes an empty answer for a failure at once.
        send(answer.map(|reply| pack(&reply)).unwrap_or_default());
    }

    fn answer(
        &mut self,
        job: Job,
        read_files: ReadFiles,
        report: &mut dyn FnMut(Reply),
    ) -> Option<Reply> {
        if job.needs_engine() && self.engine().is_none() {
            return Some(Reply::NoEngine);
        }
        if let Job::Choose { reports_start: true, .. } = job {
            report(Reply::Started);
        }
        Some(match job {
            Job::Choose { position, level, seed, .. } if !level.needs_engine() => {
                Reply::Move(level.choose_unaided(&position, seed)?)
            }
            Job::Choose { position, level, think_ms, seed, .. } => {
                let mut deepest = 0;
                Reply::Move(self.engine()?.choose(
                    &position,
                    level,
                    think_ms,
                    seed,
                    &mut |progress| {
                        // The first depths pass too quickly to be read.
                        if level == Level::Max.into() && progress.depth > deepest.max(9) {
                            deepest = progress.depth;
                            report(Reply::Depth(deepest));
                        }
                    },
                )?)
            }
            Job::Hint(position) => Reply::Move(coach::hint(self.engine()?, &position)?),
            Job::Book(positions) => {
                let engine = self.engine()?;
                let valued = |position: &Position| {
                    let book = position.othello().and_then(|it| engine.book_moves(&it));
                    let lines = book.into_iter().flat_map(|book| book.lines);
                    lines.filter_map(|it| Some((it.moves[0].square()?, it.score))).collect()
                };
                Reply::Book(positions.iter().map(valued).collect())
            }
            Job::Opening(game, seed) => Reply::Line(series::opening(self.engine()?, game, seed)),
            Job::PlayOn(batch) => {
                let think_ms = batch.think_ms;
                Reply::Line(batch.play(
                    self.now_ms,
                    |line, player, seed| match player.needs_engine() {
                        true => {
                            self.engine()?.choose(&line.end(), player, think_ms, seed, &mut |_| {})
                        }
                        false => player.choose_unaided(&line.end(), seed),
                    },
                ))
            }
            Job::Lead(position) => {
                let any = position.moves().next()?;
                Reply::Lead(coach::judge_with(self.engine()?, &position, any, GLANCE).best.score)
            }
            Job::Opinion(position, player) => {
                Reply::Opinion(self.engine()?.opinion(&position, player))
            }
            Job::Trace(position, Opponent::Built(recipe)) => {
                Reply::Trace(Trace::new(&position, &recipe))
            }
            Job::Efforts(position, Opponent::Built(recipe)) => {
                Reply::Efforts(efforts(&position, recipe))
            }
            Job::Pursue(SearchSlice { position, mv, bookmark, millis, .. }) => {
                let began = (self.now_ms)();
                let findings = coach::pursue(self.engine()?, &position, mv, bookmark, millis);
                Reply::Findings(findings, ((self.now_ms)() - began).round() as u32)
            }
            Job::Judge { position, played } => {
                Reply::Judgement(coach::judge(self.engine()?, &position, played))
            }
            Job::MakePuzzle { game, grade, seed, known } => {
                Reply::Puzzle(coach::new_puzzle(self.engine()?, game, grade, seed, &known))
            }
            Job::FindPuzzle(positions) => {
                let engine = self.engine()?;
                let is_puzzle = |position: &_| coach::puzzle_grade(engine, position).is_some();
                Reply::Puzzle(positions.into_iter().find(is_puzzle))
            }
            Job::Read(read) => Reply::Read(self.reader.answer(read, read_files, self.formats)),
            Job::Trace(..) | Job::Efforts(..) | Job::Library(_) => return None,
        })
    }

    fn engine(&mut self) -> Option<&mut Engine> {
        if self.engine.is_none() {
            self.engine = Some(self.make_engine?(self.now_ms));
        }
        self.engine.as_mut()
    }
}
