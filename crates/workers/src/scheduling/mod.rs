//! Jobs and timers. Nothing starts or cancels one directly: after every event each owner lists what
//! its state waits for in a [`WorkList`], and the [`Scheduler`] starts what is missing and cancels the rest.

mod list;
mod scheduler;

pub use list::{ReplyOutcome, Timer, Wanted, WorkEvent, WorkList};
pub use scheduler::{FIRST_SEARCHER, Owner, Scheduler};

use std::rc::Rc;

/// Names one job or timer. No id is used twice, so a late answer is always recognised.
pub type Id = u32;

/// The worker that reads files. It holds on to the games, so it does nothing else.
pub const READER: usize = 0;

/// The worker whose jobs are for a [`Librarian`](crossflip_library::Librarian).
pub const LIBRARIAN: usize = 9;

/// What the scheduler asks of the browser.
#[derive(Clone, Debug, PartialEq)]
pub enum WorkEffect {
    /// Send a job to a worker, starting it if need be.
    Run {
        worker: usize,
        id: Id,
        job: Rc<[u8]>,
    },
    /// Start a worker ahead of its first job.
    StartWorker(usize),
    /// Terminate a worker: a busy one would never see a message.
    StopWorker(usize),
    StartTimer {
        id: Id,
        millis: u32,
    },
    CancelTimer(Id),
}
