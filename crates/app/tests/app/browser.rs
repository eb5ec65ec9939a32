//! A stand-in for the browser layer: one tab. Timers ring and workers answer only when a test says
//! so. The library answers at once, unless it is held.

use crate::profile::{Change, Connection, Profile, Storage};
use crossflip_app::{App, Effect, Event, Id, Launch, Node, WorkEffect};
use crossflip_app::{LIBRARIAN, READER};
use crossflip_library::Timestamp;
use crossflip_library::decode;
use crossflip_library::{Librarian, ProfileId};
use crossflip_workers::{AnySearch, Reader, RecordFormats, Searcher};
use std::cell::{Cell, RefCell};
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Timers at least this long are watchdogs and notices, not pauses in play.
const LONG_MS: u32 = 5_000;

/// A clock that runs fast, so that timed searches are short and repeatable.
fn hurried_clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 500.0)
}

thread_local! {
    static SEARCHER: RefCell<Searcher> = RefCell::new(Searcher::new(hurried_clock));
}

#[derive(Clone, Debug)]
pub struct Job {
    pub worker: usize,
    pub id: Id,
    pub message: Rc<[u8]>,
}

impl Job {
    /// Whether it is a search of this type.
    pub fn is(&self, kind: fn(&AnySearch) -> bool) -> bool {
        ![READER, LIBRARIAN].contains(&self.worker)
            && decode(&self.message).is_some_and(|it| kind(&it))
    }
}

fn new_reader() -> Reader {
    let mut reader = Reader::default();
    reader.use_formats(RecordFormats::built_in());
    reader
}

pub struct Browser {
    app: App,
    id: u64,
    pub profile: Rc<Profile>,
    /// Who is playing in this tab.
    pub person: ProfileId,
    pub page: Node,
    history: Vec<String>,
    history_index: usize,
    pub jobs: Vec<Job>,
    pub timers: Vec<(Id, u32)>,
    pub files: Vec<Vec<u8>>,
    /// What was copied or saved last.
    pub output: String,
    pub file_name: String,
    pub has_asked_to_persist: bool,
    pub is_hidden: bool,
    pub is_library_held: bool,
    /// Each with the person whose database it is for.
    library_job: Option<(Job, ProfileId)>,
    librarian: (Librarian, ProfileId),
    reader: Reader,
    /// How many of the profile's changes this tab knows of.
    heard: usize,
}

impl Browser {
    pub fn open(fragment: &str) -> Self {
        Self::start(Profile::with(Storage::new()), fragment)
    }

    pub fn start(profile: Rc<Profile>, fragment: &str) -> Self {
        let mut browser = Self::start_held(profile, fragment);
        browser.release_library();
        browser
    }

    /// A tab whose library does nothing until it is told to.
    pub fn start_held(profile: Rc<Profile>, fragment: &str) -> Self {
        Self::launch(profile, None, fragment)
    }

    /// A tab that remembers a `person`, as a reloaded one does.
    pub fn start_as(profile: Rc<Profile>, person: ProfileId, fragment: &str) -> Self {
        let mut browser = Self::launch(profile, Some(person), fragment);
        browser.release_library();
        browser
    }

    fn launch(profile: Rc<Profile>, person: Option<ProfileId>, fragment: &str) -> Self {
        let now = profile.now();
        let stored = profile.storage.borrow().clone().into_iter().collect();
        let launch = Launch {
            stored: (!profile.is_blocked.get()).then_some(stored),
            profile: person,
            address: format!("file:///games/crossflip.html#{fragment}"),
            languages: vec!["en-GB".into()],
            language_file: None,
            workers: 2,
            seed: now,
        };
        let (app, outputs) = App::start(launch, Timestamp::new(now, 0));
        let heard = profile.changes.borrow().len();
        let mut browser = Self {
            app,
            id: now,
            profile,
            person: ProfileId::FIRST,
            page: Node::default(),
            history: vec![fragment.to_owned()],
            history_index: 0,
            jobs: Vec::new(),
            timers: Vec::new(),
            files: Vec::new(),
            output: String::new(),
            file_name: String::new(),
            has_asked_to_persist: false,
            is_hidden: false,
            is_library_held: true,
            library_job: None,
            librarian: Default::default(),
            reader: new_reader(),
            heard,
        };
        browser.carry_out(outputs);
        browser.send(Event::VisibilityChanged { visible: true });
        browser
    }

    /// Another tab of the same browser.
    pub fn tab(&self, fragment: &str) -> Self {
        Self::start(self.profile.clone(), fragment)
    }

    /// A tab on a copy of all that is stored, in which a test can look around and change nothing.
    pub fn copy(&self, fragment: &str) -> Self {
        Self::start_as(Rc::new(Profile::clone(&self.profile)), self.person, fragment)
    }

    pub fn reload(&mut self) -> &mut Self {
        let (history, history_index) = (self.history.clone(), self.history_index);
        *self = Self::launch(self.profile.clone(), Some(self.person), self.fragment());
        let fragment = self.history.remove(0);
        (self.history, self.history_index) = (history, history_index);
        self.history[history_index] = fragment;
        self.release_library()
    }

    pub fn fragment(&self) -> &str {
        &self.history[self.history_index]
    }

    /// Types a link into the address bar.
    pub fn follow(&mut self, fragment: &str) -> &mut Self {
        self.push_history(fragment.to_owned());
        self.go_to(self.history_index)
    }

    /// The browser's Back, which closes a sheet if one is open.
    pub fn go_back(&mut self) -> &mut Self {
        if self.page.children.iter().any(|it| it.tag == "dialog" && it.attribute("open").is_some())
        {
            self.send(Event::DialogDismissed);
            return self;
        }
        self.go_to(self.history_index.saturating_sub(1))
    }

    pub fn go_forward(&mut self) -> &mut Self {
        self.go_to((self.history_index + 1).min(self.history.len() - 1))
    }

    fn go_to(&mut self, index: usize) -> &mut Self {
        self.history_index = index;
        self.send(Event::FragmentChanged(self.fragment().to_owned()));
        self
    }

    fn push_history(&mut self, fragment: String) {
        self.history_index += 1;
        self.history.truncate(self.history_index);
        self.history.push(fragment);
    }

    /// Delivers what the other tabs have written since.
    pub fn hear(&mut self) -> &mut Self {
        let changes = self.profile.changes.borrow()[self.heard..].to_vec();
        self.heard += changes.len();
        for Change { tab, key, value } in changes {
            if tab != self.id {
                self.send(Event::StoredElsewhere { key, value });
            }
        }
        self
    }

    pub fn send(&mut self, event: Event) {
        if let Event::VisibilityChanged { visible } = event {
            self.is_hidden = !visible;
        }
        let outputs = self.app.handle(event, Timestamp::new(self.profile.now(), 0));
        self.carry_out(outputs);
        if !self.is_library_held {
            self.finish_library_job();
        }
    }

    fn carry_out(&mut self, outputs: Vec<Effect>) {
        self.page = self.app.view().root;
        let mut refused = Vec::new();
        for output in outputs {
            match output {
                Effect::Store { key, value } => {
                    let had_room =
                        self.profile.write(Change { tab: self.id, key: key.clone(), value });
                    refused.extend((!had_room).then_some(key));
                }
                effect => self.take_effect(effect),
            }
        }
        for key in refused {
            let kept = self.profile.storage.borrow().get(&key).cloned();
            self.send(Event::StorageFull { key, kept });
        }
    }

    fn take_effect(&mut self, effect: Effect) {
        match effect {
            Effect::Work(WorkEffect::Run { worker, id, job }) => {
                let mut jobs = self.jobs.iter().chain(self.library_job.iter().map(|(job, _)| job));
                assert!(jobs.all(|job| job.worker != worker), "worker {worker} is busy");
                let job = Job { worker, id, message: job };
                match worker {
                    LIBRARIAN => self.library_job = Some((job, self.person)),
                    _ => self.jobs.push(job),
                }
            }
            Effect::Work(WorkEffect::StopWorker(LIBRARIAN)) => {
                (self.library_job, self.librarian) = Default::default();
            }
            Effect::Work(WorkEffect::StopWorker(worker)) => {
                self.jobs.retain(|job| job.worker != worker);
                if worker == READER {
                    self.reader = new_reader();
                }
            }
            Effect::Work(WorkEffect::StartTimer { id, millis }) => self.timers.push((id, millis)),
            Effect::Work(WorkEffect::CancelTimer(id)) => {
                self.timers.retain(|(known, _)| *known != id)
            }
            Effect::SetFragment(fragment) => self.history[self.history_index] = fragment,
            Effect::PushFragment(fragment) => self.push_history(fragment),
            Effect::PersistStorage => self.has_asked_to_persist = true,
            Effect::UseProfile(person) => self.person = person,
            Effect::DeleteDatabase(person) => self.profile.database_of(person).clear(),
            Effect::Copy(text) | Effect::Share(text) => self.output = text,
            Effect::SaveFile { name, text } | Effect::SavePicture { name, svg: text } => {
                (self.file_name, self.output) = (name, text)
            }
            _ => {}
        }
    }

    pub fn release_library(&mut self) -> &mut Self {
        self.is_library_held = false;
        self.finish_library_job();
        self
    }

    /// Lets the library do a job, and returns its reply without delivering it.
    pub fn library_reply(&mut self) -> Option<Event> {
        let (job, person) = self.library_job.take()?;
        if self.librarian.1 != person {
            self.librarian = (Librarian::default(), person);
        }
        let is_missing = self.profile.is_blocked.get() || self.profile.is_database_lost.get();
        let database = (!is_missing).then_some(Connection(&self.profile, person));
        let answer = pin!(self.librarian.0.run(&job.message, database.as_ref()));
        match answer.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(reply) => Some(Event::Replied(job.id, reply)),
            Poll::Pending => unreachable!("the stand-in database never waits"),
        }
    }

    /// False if the library has no job.
    pub fn finish_library_job(&mut self) -> bool {
        self.library_reply().map(|reply| self.send(reply)).is_some()
    }

    /// The replies that a real worker gives to `job`.
    pub fn replies(&mut self, job: &Job) -> Vec<Event> {
        let mut replies = Vec::new();
        if job.worker == READER {
            replies.push(self.reader.run(&job.message, &|| Some(self.files.clone())));
        } else {
            SEARCHER.with_borrow_mut(|it| it.run(&job.message, &mut |reply| replies.push(reply)));
        }
        replies.into_iter().map(|reply| Event::Replied(job.id, reply)).collect()
    }

    pub fn finish_job(&mut self, index: usize) {
        let job = self.jobs.remove(index);
        self.replies(&job).into_iter().for_each(|reply| self.send(reply));
    }

    pub fn ring(&mut self, index: usize) {
        let (id, millis) = self.timers.remove(index);
        self.profile.ticks.set(self.profile.ticks.get() + u64::from(millis));
        self.send(Event::TimerFired(id));
    }

    /// Lets one job finish or one pause end. False if there is neither.
    pub fn tick(&mut self) -> bool {
        match self.timers.iter().position(|(_, millis)| *millis < LONG_MS) {
            _ if !self.jobs.is_empty() => self.finish_job(0),
            Some(pause) => self.ring(pause),
            None => return false,
        }
        true
    }

    pub fn wait(&mut self) -> &mut Self {
        assert!((0..5_000).any(|_| !self.tick()), "the app never came to rest");
        self
    }
}
