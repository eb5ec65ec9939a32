//! The jobs and timers under way, each with an owner and an id that is never used again.

use super::job::{Job, Reply};
use crate::action::{Action, Intent};
use crate::host::{Effect, Id, LIBRARIAN, READER};

/// How often a job is tried on a fresh worker before it has failed.
const ATTEMPTS: u8 = 3;

/// The one searcher that is kept while idle. The others are stopped, to give their memory back.
pub const FIRST_SEARCHER: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Session,
    /// Each opening of a screen has a number of its own.
    Screen(u32),
}

/// What the state calls for. The reader and the librarian take their jobs in this order.
pub struct Work {
    /// Whose work is being listed.
    pub owner: Owner,
    jobs: Vec<(Owner, Job)>,
    background: Vec<(Owner, Job)>,
    /// How many workers may search.
    searchers: usize,
    timers: Vec<(Owner, Action, u32)>,
    keeps_reader: bool,
    keeps_searchers: bool,
}

impl Work {
    pub fn of(owner: Owner) -> Self {
        Self {
            owner,
            jobs: Vec::new(),
            background: Vec::new(),
            searchers: LIBRARIAN - FIRST_SEARCHER,
            timers: Vec::new(),
            keeps_reader: false,
            keeps_searchers: false,
        }
    }

    pub fn jobs(&mut self, jobs: impl IntoIterator<Item = Job>) {
        self.jobs.extend(jobs.into_iter().map(|job| (self.owner, job)));
    }

    /// Short searches that begin only while no other is wanted. The others wait for one of the
    /// `workers` to finish, which is quicker and leaner than starting another.
    pub fn in_background(&mut self, jobs: Vec<Job>, workers: usize) {
        self.background.extend(jobs.into_iter().map(|job| (self.owner, job)));
        self.searchers = workers;
    }

    /// Has `intent` carried out once it has been listed for `millis`.
    pub fn after(&mut self, millis: u32, intent: impl Intent) {
        self.timers.push((self.owner, Action::of(intent), millis));
    }

    /// Keeps the reader alive, with what it has read, though it has no job.
    pub fn keep_reader(&mut self) {
        self.keeps_reader = true;
    }

    /// Keeps all searchers alive, with their tables, though they have no job. One that is in
    /// a slice of an analysis finishes that first.
    pub fn keep_searchers(&mut self) {
        self.keeps_searchers = true;
    }

    pub fn drop_searches(&mut self) {
        self.jobs.retain(|(_, job)| !job.is_search());
        self.background.clear();
    }
}

/// Something that its owner has been waiting for.
pub enum Due {
    Timer(Action),
    Reply(Owner, Box<(Job, Reply)>),
}

struct Running {
    id: Id,
    worker: usize,
    /// `None` once it is no longer wanted, while its worker finishes it.
    owner: Option<Owner>,
    job: Job,
    attempt: u8,
}

fn is_job(running: &Running, (owner, job): &(Owner, Job)) -> bool {
    running.owner == Some(*owner) && running.job == *job
}

#[derive(Default)]
pub struct Agenda {
    last_id: Id,
    running: Vec<Running>,
    timers: Vec<(Id, Owner, Action)>,
    live_workers: Vec<usize>,
    effects: Vec<Effect>,
}

impl Agenda {
    /// Starts what is wanted and not under way, and cancels what is under way and not wanted.
    pub fn sync(&mut self, mut work: Work) -> Vec<Effect> {
        if work.jobs.iter().any(|(_, job)| job.is_search()) {
            work.background
                .retain(|wanted| self.running.iter().any(|running| is_job(running, wanted)));
        }
        work.jobs.append(&mut work.background);
        self.sync_jobs(work.jobs, work.searchers, work.keeps_searchers);
        let is_searching = self.running.iter().any(|running| running.job.is_search());
        for worker in self.live_workers.clone() {
            let is_spare = match worker {
                READER => !work.keeps_reader && !self.is_busy(READER),
                FIRST_SEARCHER | LIBRARIAN => false,
                _ => !is_searching && !work.keeps_searchers,
            };
            if is_spare {
                self.stop(worker);
            }
        }
        self.sync_timers(work.timers);
        std::mem::take(&mut self.effects)
    }

    fn sync_jobs(&mut self, jobs: Vec<(Owner, Job)>, searchers: usize, keeps_searchers: bool) {
        for running in &mut self.running {
            if !jobs.iter().any(|wanted| is_job(running, wanted)) {
                running.owner = None;
            }
        }
        let is_stale = |running: &&Running| {
            let is_spared = keeps_searchers && matches!(running.job, Job::Pursue(_));
            running.owner.is_none() && running.job.is_interruptible() && !is_spared
        };
        while let Some(stale) = self.running.iter().find(is_stale) {
            self.stop(stale.worker);
        }
        for wanted in jobs {
            let idle = || (FIRST_SEARCHER..).take(searchers).find(|&worker| !self.is_busy(worker));
            let worker = wanted.1.worker().or_else(idle).filter(|&worker| !self.is_busy(worker));
            if let Some(worker) = worker
                && !self.running.iter().any(|running| is_job(running, &wanted))
            {
                self.start(worker, wanted.0, wanted.1, 1);
            }
        }
    }

    fn sync_timers(&mut self, timers: Vec<(Owner, Action, u32)>) {
        self.timers.retain(|&(id, owner, action)| {
            let is_wanted = timers.iter().any(|wanted| (wanted.0, wanted.1) == (owner, action));
            self.effects.extend((!is_wanted).then_some(Effect::CancelTimer(id)));
            is_wanted
        });
        for (owner, action, millis) in timers {
            if !self.timers.iter().any(|running| (running.1, running.2) == (owner, action)) {
                let id = self.fresh_id();
                self.timers.push((id, owner, action));
                self.effects.push(Effect::StartTimer { id, millis });
            }
        }
    }

    pub fn on_timer(&mut self, id: Id) -> Option<Due> {
        if let Some(index) = self.timers.iter().position(|timer| timer.0 == id) {
            return Some(Due::Timer(self.timers.remove(index).2));
        }
        // A worker can die without a word, as when the system takes its memory.
        let overdue = self.running.iter().find(|running| running.id == id)?;
        self.on_failure(overdue.worker)
    }

    pub fn on_reply(&mut self, id: Id, message: &str) -> Option<Due> {
        let index = self.running.iter().position(|running| running.id == id)?;
        let Running { worker, owner, ref job, .. } = self.running[index];
        let Some(reply) = Reply::checked(message, job) else { return self.on_failure(worker) };
        let job = if reply.is_final() {
            self.effects.push(Effect::CancelTimer(id));
            self.running.remove(index).job
        } else {
            job.clone()
        };
        Some(Due::Reply(owner?, (job, reply).into()))
    }

    /// Replaces a dead worker and gives its job to the new one, unless that has failed too often.
    pub fn on_failure(&mut self, worker: usize) -> Option<Due> {
        let Running { owner, job, attempt, .. } = self.stop(worker)?;
        if attempt >= ATTEMPTS {
            return Some(Due::Reply(owner?, (job, Reply::Failed).into()));
        }
        self.start(worker, owner?, job, attempt + 1);
        None
    }

    fn start(&mut self, worker: usize, owner: Owner, job: Job, attempt: u8) {
        let id = self.fresh_id();
        self.effects.push(Effect::Run { worker, id, job: job.message() });
        self.effects.push(Effect::StartTimer { id, millis: job.patience() * u32::from(attempt) });
        self.running.push(Running { id, worker, owner: Some(owner), job, attempt });
        if !self.live_workers.contains(&worker) {
            self.live_workers.push(worker);
        }
    }

    fn stop(&mut self, worker: usize) -> Option<Running> {
        self.effects.push(Effect::StopWorker(worker));
        self.live_workers.retain(|&live| live != worker);
        let stopped =
            self.running.remove(self.running.iter().position(|running| running.worker == worker)?);
        self.effects.push(Effect::CancelTimer(stopped.id));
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
