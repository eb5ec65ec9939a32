//! The jobs and timers under way, each with an id that is never used again.

use crate::event::{Effect, Id};
use crate::job::Job;
use crate::turn::TurnKey;
use crossflip_core::{Move, Position};

/// How often a job is tried on a fresh worker before the app gives up on workers.
const ATTEMPTS: u8 = 3;

/// The worker that reads files. It holds on to the games, so it does nothing else.
pub const READER: usize = 0;

/// The one worker that is kept while idle. The others are stopped, to give their memory back.
pub const FIRST_SEARCHER: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timer {
    /// The pause before a move that no person makes.
    Pause(TurnKey),
    /// The life of the notice with this serial number.
    Notice(u32),
    /// The pause before this move in a puzzle.
    Defence(Position, Move),
    /// How long this stop of the search is shown.
    Lesson(usize),
}

pub enum Alarm {
    Timer(Timer),
    /// A worker can die without a word, as when the system takes its memory.
    Overdue {
        worker: usize,
    },
}

struct Running {
    id: Id,
    worker: usize,
    job: Job,
    attempt: u8,
}

#[derive(Default)]
pub struct Agenda {
    last_id: Id,
    running: Vec<Running>,
    timers: Vec<(Id, Timer)>,
    live_workers: Vec<usize>,
}

impl Agenda {
    /// Starts what is wanted and not under way, and cancels what is under way and not wanted.
    pub fn sync(&mut self, jobs: Vec<Job>, timers: Vec<(Timer, u32)>, effects: &mut Vec<Effect>) {
        while let Some(unwanted) = self.running.iter().find(|running| !jobs.contains(&running.job))
        {
            self.stop(unwanted.worker, effects);
        }
        for job in jobs {
            if !self.running.iter().any(|running| running.job == job) {
                let idle = (FIRST_SEARCHER..).find(|&worker| !self.is_busy(worker));
                let worker = idle.filter(|_| !matches!(job, Job::Read(_))).unwrap_or(READER);
                self.start(worker, job, 1, effects);
            }
        }
        if self.running.is_empty() {
            while let Some(&spare) =
                self.live_workers.iter().find(|&&worker| worker > FIRST_SEARCHER)
            {
                self.stop(spare, effects);
            }
        }

        self.timers.retain(|(id, timer)| {
            let is_wanted = timers.iter().any(|(wanted, _)| wanted == timer);
            effects.extend((!is_wanted).then_some(Effect::CancelTimer(*id)));
            is_wanted
        });
        for (timer, millis) in timers {
            if !self.timers.iter().any(|(_, running)| *running == timer) {
                let id = self.fresh_id();
                self.timers.push((id, timer));
                effects.push(Effect::StartTimer { id, millis });
            }
        }
    }

    /// Stops the worker that reads files, unless it is at work.
    pub fn release_reader(&mut self, effects: &mut Vec<Effect>) {
        if self.live_workers.contains(&READER) && !self.is_busy(READER) {
            self.stop(READER, effects);
        }
    }

    /// What the timer `id` stands for, if it is still awaited.
    pub fn ring(&mut self, id: Id) -> Option<Alarm> {
        match self.timers.iter().position(|(known, _)| *known == id) {
            Some(index) => Some(Alarm::Timer(self.timers.remove(index).1)),
            None => self.job(id).map(|(worker, _)| Alarm::Overdue { worker }),
        }
    }

    /// The job `id` and its worker, if it is still awaited.
    pub fn job(&self, id: Id) -> Option<(usize, Job)> {
        let running = self.running.iter().find(|running| running.id == id)?;
        Some((running.worker, running.job.clone()))
    }

    pub fn finish(&mut self, id: Id, effects: &mut Vec<Effect>) {
        self.running.retain(|running| running.id != id);
        effects.push(Effect::CancelTimer(id));
    }

    /// Replaces a dead worker and gives its job to the new one. False if that job has failed too often.
    pub fn restart(&mut self, worker: usize, effects: &mut Vec<Effect>) -> bool {
        match self.stop(worker, effects) {
            Some(failed) if failed.attempt >= ATTEMPTS => return false,
            Some(failed) => self.start(worker, failed.job, failed.attempt + 1, effects),
            None => {}
        }
        true
    }

    fn start(&mut self, worker: usize, job: Job, attempt: u8, effects: &mut Vec<Effect>) {
        let id = self.fresh_id();
        effects.push(Effect::Run { worker, id, job: crate::store::to_json(&job) });
        effects.push(Effect::StartTimer { id, millis: job.patience() * u32::from(attempt) });
        self.running.push(Running { id, worker, job, attempt });
        if !self.live_workers.contains(&worker) {
            self.live_workers.push(worker);
        }
    }

    fn stop(&mut self, worker: usize, effects: &mut Vec<Effect>) -> Option<Running> {
        effects.push(Effect::StopWorker(worker));
        self.live_workers.retain(|&live| live != worker);
        let stopped =
            self.running.remove(self.running.iter().position(|running| running.worker == worker)?);
        effects.push(Effect::CancelTimer(stopped.id));
        Some(stopped)
    }

    fn is_busy(&self, worker: usize) -> bool {
        self.running.iter().any(|running| running.worker == worker)
    }

    fn fresh_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }
}
