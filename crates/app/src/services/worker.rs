//! The worker's side: doing jobs.

use super::job::{ANALYSIS_MS, Job, Reply};
use super::reader::{ReadFiles, Reader};
use crate::library::{Librarian, NoDatabase};
use crate::saved::to_json;
use crossflip_coach as coach;
use crossflip_engine::{Engine, Level, classic};
use fastrand::Rng;
use std::task::{Context, Poll, Waker};

/// Does the jobs of [`Effect::Run`](crate::Effect::Run).
pub struct Worker {
    now_ms: fn() -> f64,
    /// Made when first needed: the easier levels and the readers do without its tables.
    engine: Option<Engine>,
    reader: Reader,
    /// For a caller that sends every job here. Without a database, all stays in `localStorage`.
    librarian: Librarian,
}

impl Worker {
    pub fn new(now_ms: fn() -> f64) -> Self {
        Self { now_ms, engine: None, reader: Reader::default(), librarian: Librarian::default() }
    }

    /// Does `job`, passing progress and then the answer to `send`.
    pub fn run(&mut self, job: &str, read_files: ReadFiles, send: &mut dyn FnMut(String)) {
        let Ok(job) = serde_json::from_str(job) else {
            let answer = std::pin::pin!(self.librarian.run(job, None::<&NoDatabase>));
            if let Poll::Ready(answer) = answer.poll(&mut Context::from_waker(Waker::noop())) {
                send(answer);
            }
            return;
        };
        let mut send = |reply: Option<Reply>| send(to_json(&reply));
        let answer = self.answer(job, read_files, &mut |progress| send(Some(progress)));
        // No answer is sent as `null`, which the page takes for a failure at once.
        send(answer);
    }

    fn answer(
        &mut self,
        job: Job,
        read_files: ReadFiles,
        report: &mut dyn FnMut(Reply),
    ) -> Option<Reply> {
        Some(match job {
            Job::Choose { position, level, seed, .. } if level <= Level::Hard => {
                Reply::Move(classic::choose(&position, level, &mut Rng::with_seed(seed))?)
            }
            Job::Choose { position, level, think_ms, seed } => {
                let mut deepest = 0;
                Reply::Move(self.engine().choose(
                    &position,
                    level,
                    think_ms,
                    seed,
                    &mut |progress| {
                        // The first depths pass too quickly to be read.
                        if level == Level::Max && progress.depth > deepest.max(9) {
                            deepest = progress.depth;
                            report(Reply::Depth(deepest));
                        }
                    },
                )?)
            }
            Job::Hint(position) => Reply::Move(coach::hint(self.engine(), &position)?),
            Job::Opening(seed) => Reply::Opening(self.engine().balanced_opening(seed)),
            Job::Analyse(position) => {
                let analysis =
                    coach::analyse(self.engine(), &position, ANALYSIS_MS, &mut |analysis| {
                        report(Reply::Analysis { analysis: analysis.clone(), is_complete: false });
                    });
                Reply::Analysis { analysis, is_complete: true }
            }
            Job::Judge { position, played } => {
                Reply::Judgement(coach::judge(self.engine(), &position, played))
            }
            Job::MakePuzzle { game, grade, seed } => {
                Reply::Puzzle(Some(coach::generate_puzzle(self.engine(), game, grade, seed)))
            }
            Job::FindPuzzle(positions) => Reply::Puzzle(
                positions
                    .into_iter()
                    .find(|position| coach::puzzle_grade(self.engine(), position).is_some()),
            ),
            Job::Read(read) => Reply::Read(self.reader.answer(read, read_files)),
            Job::Library(_) => return None,
        })
    }

    fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_with(|| Engine::new(self.now_ms))
    }
}
