//! The jobs and timers under way, each with an owner and an id that is never used again.

use super::list::{EncodedJob, Timer, Wanted, WorkerChoice};
use super::{Id, LIBRARIAN, READER, WorkEffect};

/// How often a job is tried on a fresh worker before it has failed.
const ATTEMPTS: u8 = 3;

/// The one searcher that is kept while idle. The others are stopped, to give their memory back.
pub const FIRST_SEARCHER: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Session,
    Notices,
    /// Each opening of a screen has a number of its own.
    Screen(u32),
}

struct Running {
    id: Id,
    worker: usize,
    /// `None` once it is no longer wanted, while its worker finishes it.
    owner: Option<Owner>,
    job: EncodedJob,
    attempt: u8,
}

impl Running {
    fn is(&self, &(owner, job): &(Owner, &EncodedJob)) -> bool {
        self.owner == Some(owner) && self.job == *job
    }
}

#[derive(Default)]
pub struct Scheduler {
    last_id: Id,
    running: Vec<Running>,
    timers: Vec<(Id, Owner, Timer)>,
    live_workers: Vec<usize>,
    effects: Vec<WorkEffect>,
}

impl Scheduler {
    /// Starts what is wanted and not under way, and cancels what is under way and not wanted.
    pub fn sync(&mut self, lists: &[(Owner, &Wanted)], may_search: bool) -> Vec<WorkEffect> {
        let jobs = lists.iter().flat_map(|(owner, list)| list.jobs.iter().map(|job| (*owner, job)));
        let keeps_searchers = lists.iter().any(|(_, list)| list.keeps_searchers);
        self.sync_jobs(
            jobs.filter(|(_, job)| may_search || !job.is_search()).collect(),
            keeps_searchers,
        );
        self.stop_idle_workers(lists.iter().any(|(_, list)| list.keeps_reader), keeps_searchers);
        let timers =
            lists.iter().flat_map(|(owner, list)| list.timers.iter().map(|it| (*owner, *it)));
        self.sync_timers(timers.collect());
        std::mem::take(&mut self.effects)
    }

    fn sync_jobs(&mut self, mut jobs: Vec<(Owner, &EncodedJob)>, keeps_searchers: bool) {
        let background_workers = |job: &EncodedJob| match job.worker {
            WorkerChoice::Background(workers) => Some(workers),
            _ => None,
        };
        let searchers = jobs.iter().find_map(|(_, job)| background_workers(job));
        if jobs.iter().any(|(_, job)| job.is_search() && background_workers(job).is_none()) {
            jobs.retain(|wanted| background_workers(wanted.1).is_none() || self.is_running(wanted));
        }
        self.cancel_all_but(&jobs, keeps_searchers);
        for wanted @ (owner, job) in jobs {
            let worker = match job.worker {
                WorkerChoice::Dedicated(worker) => Some(worker),
                WorkerChoice::Searcher(index) => Some(FIRST_SEARCHER + index),
                WorkerChoice::AnySearcher | WorkerChoice::Background(_) => (FIRST_SEARCHER
                    ..LIBRARIAN)
                    .take(searchers.unwrap_or(usize::MAX))
                    .find(|&worker| !self.is_busy(worker)),
            };
            if let Some(worker) =
                worker.filter(|&it| !self.is_busy(it) && !self.is_running(&wanted))
            {
                self.start(worker, owner, job.clone(), 1);
            }
        }
    }

    fn cancel_all_but(&mut self, jobs: &[(Owner, &EncodedJob)], keeps_searchers: bool) {
        for running in &mut self.running {
            if !jobs.iter().any(|wanted| running.is(wanted)) {
                running.owner = None;
            }
        }
        let is_stale = |running: &&Running| {
            let is_spared =
                keeps_searchers && matches!(running.job.worker, WorkerChoice::Searcher(_));
            running.owner.is_none() && running.job.is_interruptible && !is_spared
        };
        while let Some(stale) = self.running.iter().find(is_stale) {
            self.stop(stale.worker);
        }
    }

    fn stop_idle_workers(&mut self, keeps_reader: bool, keeps_searchers: bool) {
        let is_searching = self.running.iter().any(|running| running.job.is_search());
        for worker in self.live_workers.clone() {
            let is_spare = match worker {
                READER => !keeps_reader && !self.is_busy(READER),
                FIRST_SEARCHER | LIBRARIAN => false,
                _ => !is_searching && !keeps_searchers,
            };
            if is_spare {
                self.stop(worker);
            }
        }
    }

    fn sync_timers(&mut self, timers: Vec<(Owner, Timer)>) {
        self.timers.retain(|&(id, owner, timer)| {
            let is_wanted =
                timers.iter().any(|wanted| wanted.0 == owner && wanted.1.is_same(&timer));
            self.effects.extend((!is_wanted).then_some(WorkEffect::CancelTimer(id)));
            is_wanted
        });
        for (owner, timer) in timers {
            if !self.timers.iter().any(|running| running.1 == owner && running.2.is_same(&timer)) {
                let id = self.fresh_id();
                self.timers.push((id, owner, timer));
                self.effects.push(WorkEffect::StartTimer { id, millis: timer.millis });
            }
        }
    }

    /// Ends the timer with this id. A job's id is also that of its timeout, which is no such timer.
    pub fn take_timer(&mut self, id: Id) -> Option<(Owner, Timer)> {
        let index = self.timers.iter().position(|timer| timer.0 == id)?;
        let (_, owner, timer) = self.timers.remove(index);
        Some((owner, timer))
    }

    /// The worker that has the job with this id.
    pub fn worker_of(&self, id: Id) -> Option<usize> {
        Some(self.running.iter().find(|running| running.id == id)?.worker)
    }

    /// The job with this id, if it is still wanted.
    pub fn wanted_job(&self, id: Id) -> Option<(Owner, EncodedJob)> {
        let running = self.running.iter().find(|running| running.id == id)?;
        Some((running.owner?, running.job.clone()))
    }

    pub fn finish(&mut self, id: Id) {
        if let Some(index) = self.running.iter().position(|running| running.id == id) {
            self.running.remove(index);
            self.effects.push(WorkEffect::CancelTimer(id));
        }
    }

    /// Replaces a dead worker and gives its job to the new one. Returns the job if it has failed
    /// too often for that.
    pub fn replace_worker(&mut self, worker: usize) -> Option<(Owner, EncodedJob)> {
        let Running { owner, job, attempt, .. } = self.stop(worker)?;
        if attempt >= ATTEMPTS {
            return Some((owner?, job));
        }
        self.start(worker, owner?, job, attempt + 1);
        None
    }

    fn start(&mut self, worker: usize, owner: Owner, job: EncodedJob, attempt: u8) {
        let id = self.fresh_id();
        self.effects.push(WorkEffect::Run { worker, id, job: job.message.clone() });
        self.effects
            .push(WorkEffect::StartTimer { id, millis: job.timeout_ms * u32::from(attempt) });
        self.running.push(Running { id, worker, owner: Some(owner), job, attempt });
        if !self.live_workers.contains(&worker) {
            self.live_workers.push(worker);
        }
    }

    fn stop(&mut self, worker: usize) -> Option<Running> {
        self.effects.push(WorkEffect::StopWorker(worker));
        self.live_workers.retain(|&live| live != worker);
        let stopped =
            self.running.remove(self.running.iter().position(|running| running.worker == worker)?);
        self.effects.push(WorkEffect::CancelTimer(stopped.id));
        Some(stopped)
    }

    fn is_running(&self, wanted: &(Owner, &EncodedJob)) -> bool {
        self.running.iter().any(|running| running.is(wanted))
    }

    fn is_busy(&self, worker: usize) -> bool {
        self.running.iter().any(|running| running.worker == worker)
    }

    fn fresh_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }
}
