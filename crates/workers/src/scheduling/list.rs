//! What an owner waits for, and what it does with each reply.

use super::{LIBRARIAN, READER};
use crate::{ReadError, ReadJob, SearchJob, SearchMessage, SearchProgress};
use crossflip_library::{Request, decode};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// The milliseconds after which a silent reader counts as dead.
const READER_TIMEOUT_MS: u32 = 90_000;

/// A job as the scheduler sees it. Two are the same job if their messages are.
#[derive(Clone, PartialEq)]
pub struct EncodedJob {
    pub message: Rc<[u8]>,
    pub worker: WorkerChoice,
    pub timeout_ms: u32,
    /// Whether its worker may be terminated to cancel it. The others hold what later jobs need.
    pub is_interruptible: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WorkerChoice {
    /// The reader or the librarian. Each takes its jobs in the order in which they are listed.
    Dedicated(usize),
    /// The searcher with this index, whose tables know the position.
    Searcher(usize),
    AnySearcher,
    /// Any of the first so many searchers, once no other search is wanted.
    Background(usize),
}

impl EncodedJob {
    pub fn is_search(&self) -> bool {
        !matches!(self.worker, WorkerChoice::Dedicated(_))
    }
}

/// A pause. It goes on for as long as one with the same name and key is listed.
#[derive(Clone, Copy)]
pub struct Timer {
    name: &'static str,
    key: u64,
    pub millis: u32,
}

impl Timer {
    pub fn new(name: &'static str, key: impl Hash, millis: u32) -> Self {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        Self { name, key: hasher.finish(), millis }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        (self.name, self.key) == (other.name, other.key)
    }
}

/// A [`WorkList`] without its handlers.
#[derive(Default)]
pub struct Wanted {
    pub jobs: Vec<EncodedJob>,
    pub timers: Vec<Timer>,
    pub keeps_reader: bool,
    pub keeps_searchers: bool,
}

/// Something that its owner has been waiting for.
pub enum WorkEvent<'a> {
    Timer(Timer),
    Reply(&'a EncodedJob, &'a [u8]),
    /// No worker could do the job.
    Failure(&'a EncodedJob),
}

/// What a message from a worker turned out to be.
#[derive(PartialEq)]
pub enum ReplyOutcome {
    Done,
    Progress,
    /// It could not be decoded, or it breaks the rules.
    Garbled,
    NoEngine,
    /// The job has failed, and its owner waits until the workers are tried again.
    Waiting,
}

/// It is given a worker's message, or `None` for a failure.
type JobHandler<S, C> = Box<dyn Fn(&mut S, Option<&[u8]>, &mut C) -> ReplyOutcome>;

/// What the state `S` waits for. Each handler is given that state, the reply, and a context `C`.
///
/// The methods take any number of jobs, such as an `Option` of one.
pub struct WorkList<S, C> {
    wanted: Wanted,
    /// These two are in the order of the wanted jobs and timers.
    job_handlers: Vec<JobHandler<S, C>>,
    timer_handlers: Vec<fn(&mut S, &mut C)>,
    progress_handler: Option<fn(&mut S, SearchProgress)>,
}

impl<S, C> Default for WorkList<S, C> {
    fn default() -> Self {
        Self {
            wanted: Wanted::default(),
            job_handlers: Vec::new(),
            timer_handlers: Vec::new(),
            progress_handler: None,
        }
    }
}

impl<S: 'static, C: 'static> WorkList<S, C> {
    /// While the workers are broken, these searches wait. The shell says so, and offers to try again.
    pub fn search<J: SearchJob + 'static>(
        &mut self,
        jobs: impl IntoIterator<Item = J>,
        on_reply: impl Fn(&mut S, J::Reply, &mut C) + Clone + 'static,
    ) {
        for job in jobs {
            self.add_search(job, on_reply.clone(), |_, _| ReplyOutcome::Waiting);
        }
    }

    /// For searches that the owner can do without. While the workers are broken, the reply is `None`
    /// at once, and the owner must then stop listing the job.
    pub fn try_search<J: SearchJob + 'static>(
        &mut self,
        jobs: impl IntoIterator<Item = J>,
        on_reply: impl Fn(&mut S, Option<J::Reply>, &mut C) + Clone + 'static,
    ) {
        for job in jobs {
            let (on_done, on_failure) = (on_reply.clone(), on_reply.clone());
            self.add_search(
                job,
                move |state, reply, cx| on_done(state, Some(reply), cx),
                move |state, cx| {
                    on_failure(state, None, cx);
                    ReplyOutcome::Done
                },
            );
        }
    }

    /// Asks the library. The answer is `None` if the database has failed.
    pub fn query<R: Request>(
        &mut self,
        requests: impl IntoIterator<Item = R>,
        on_answer: impl Fn(&mut S, Option<R::Answer>, &mut C) + Clone + 'static,
    ) {
        for request in requests {
            let job = EncodedJob {
                message: request.encode().into(),
                worker: WorkerChoice::Dedicated(LIBRARIAN),
                timeout_ms: R::TIMEOUT_MS,
                is_interruptible: false,
            };
            let on_answer = on_answer.clone();
            self.add(
                job,
                Box::new(move |state, message, cx| {
                    let Some(answer) = message.map_or(Some(None), decode) else {
                        return ReplyOutcome::Garbled;
                    };
                    on_answer(state, answer, cx);
                    ReplyOutcome::Done
                }),
            );
        }
    }

    /// Asks the worker that reads files.
    pub fn read<J: ReadJob>(
        &mut self,
        jobs: impl IntoIterator<Item = J>,
        on_reply: impl Fn(&mut S, Result<J::Reply, ReadError>, &mut C) + Clone + 'static,
    ) {
        for job in jobs {
            let job = EncodedJob {
                message: job.encode().into(),
                worker: WorkerChoice::Dedicated(READER),
                timeout_ms: READER_TIMEOUT_MS,
                is_interruptible: J::IS_FIRST,
            };
            let on_reply = on_reply.clone();
            self.add(
                job,
                Box::new(move |state, message, cx| {
                    let reply = message.map_or(Some(Err(ReadError::Failed)), decode);
                    let Some(reply) = reply else { return ReplyOutcome::Garbled };
                    on_reply(state, reply, cx);
                    ReplyOutcome::Done
                }),
            );
        }
    }

    fn add_search<J: SearchJob + 'static>(
        &mut self,
        job: J,
        on_reply: impl Fn(&mut S, J::Reply, &mut C) + 'static,
        on_failure: impl Fn(&mut S, &mut C) -> ReplyOutcome + 'static,
    ) {
        let encoded = EncodedJob {
            message: job.clone().encode().into(),
            worker: job.searcher().map_or(WorkerChoice::AnySearcher, WorkerChoice::Searcher),
            timeout_ms: job.timeout_ms(),
            is_interruptible: true,
        };
        let on_progress = self.progress_handler;
        self.add(
            encoded,
            Box::new(move |state, message, cx| match message.map(decode) {
                None => on_failure(state, cx),
                Some(Some(SearchMessage::Done(reply))) if job.accepts(&reply) => {
                    on_reply(state, reply, cx);
                    ReplyOutcome::Done
                }
                Some(Some(SearchMessage::Progress(progress))) => {
                    on_progress.into_iter().for_each(|on_progress| on_progress(state, progress));
                    ReplyOutcome::Progress
                }
                Some(Some(SearchMessage::NoEngine)) => ReplyOutcome::NoEngine,
                Some(Some(SearchMessage::Done(_)) | None) => ReplyOutcome::Garbled,
            }),
        );
    }
}

impl<S, C> WorkList<S, C> {
    pub fn after(&mut self, timer: Option<Timer>, on_end: fn(&mut S, &mut C)) {
        self.wanted.timers.extend(timer);
        self.timer_handlers.extend(timer.map(|_| on_end));
    }

    /// Has `on_progress` told how the searches that are listed after this are going.
    pub fn on_progress(&mut self, on_progress: fn(&mut S, SearchProgress)) {
        self.progress_handler = Some(on_progress);
    }

    /// Lets the searches that are listed so far begin only while no other is wanted. The others
    /// wait for one of the `workers` to finish, which is quicker and leaner than starting another.
    pub fn run_searches_in_background(&mut self, workers: usize) {
        for job in self.wanted.jobs.iter_mut().filter(|job| job.is_search()) {
            job.worker = WorkerChoice::Background(workers);
        }
    }

    /// Keeps the reader alive, with what it has read, though it has no job.
    pub fn keep_reader(&mut self) {
        self.wanted.keeps_reader = true;
    }

    /// Keeps all searchers alive, with their tables, though they have no job. One that is in
    /// a slice of an analysis finishes that first.
    pub fn keep_searchers(&mut self) {
        self.wanted.keeps_searchers = true;
    }

    pub fn wanted(&self) -> &Wanted {
        &self.wanted
    }

    /// Calls the handler of what has happened.
    pub fn handle(&self, event: WorkEvent, state: &mut S, cx: &mut C) -> ReplyOutcome {
        let (job, message) = match event {
            WorkEvent::Reply(job, message) => (job, Some(message)),
            WorkEvent::Failure(job) => (job, None),
            WorkEvent::Timer(timer) => {
                let place = self.wanted.timers.iter().position(|listed| listed.is_same(&timer));
                place.into_iter().for_each(|place| self.timer_handlers[place](state, cx));
                return ReplyOutcome::Done;
            }
        };
        let place = self.wanted.jobs.iter().position(|listed| listed == job);
        place.map_or(ReplyOutcome::Done, |place| self.job_handlers[place](state, message, cx))
    }

    fn add(&mut self, job: EncodedJob, handler: JobHandler<S, C>) {
        self.wanted.jobs.push(job);
        self.job_handlers.push(handler);
    }
}
