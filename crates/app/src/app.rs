//! The one loop: it hands each event to its owner, and then brings all else in line with the state.

use crate::host::{Effect, Event, Launch};
use crate::router::Router;
use crate::screen::ShellContext;
use crate::screens::games;
use crate::session::{SessionWork, review_all};
use crate::shell::{self, Shell};
use crossflip_library::{ProfileId, Timestamp};
use crossflip_text::Language;
use crossflip_ui::{Notices, View};
use crossflip_workers::{
    FIRST_SEARCHER, Id, LIBRARIAN, Owner, ReplyOutcome, Scheduler, WorkEffect, WorkEvent, WorkList,
};

/// How many searches fail in one event at most, so that a screen which lists the same one again
/// cannot freeze the page.
const MOST_FAILURES: usize = 16;

/// The whole state of the page.
pub struct App {
    cx: ShellContext,
    router: Router,
    shell: Shell,
    scheduler: Scheduler,
    /// Whose jobs and timers the scheduler has.
    profile: ProfileId,
    /// What each listed last. The open screen holds its own list.
    session_work: SessionWork,
    notices_work: WorkList<Notices, ()>,
}

impl App {
    /// Opens the page. The caller must send the jobs of worker [`LIBRARIAN`] to a
    /// [`Librarian`](crossflip_library::Librarian) for games to reach a database.
    pub fn start(launch: Launch, now: Timestamp) -> (Self, Vec<Effect>) {
        let fragment = launch.address.split_once('#').unwrap_or_default().1.to_owned();
        let had_profile = launch.profile;
        let mut cx = ShellContext::new(launch, now);
        cx.output(Effect::Work(WorkEffect::StartWorker(FIRST_SEARCHER)));
        cx.output(Effect::Work(WorkEffect::StartWorker(LIBRARIAN)));
        cx.begin_profile();
        let mut app = Self {
            router: Router::start(&fragment, had_profile, &mut cx),
            profile: cx.profiles().current_id(),
            cx,
            shell: Shell::default(),
            scheduler: Scheduler::default(),
            session_work: WorkList::default(),
            notices_work: WorkList::default(),
        };
        let effects = app.settle();
        (app, effects)
    }

    /// The language that the page will open in. Load its file first, so that no English is seen.
    pub fn first_language(launch: &Launch) -> Language {
        ShellContext::first_language(launch)
    }

    pub fn handle(&mut self, event: Event, now: Timestamp) -> Vec<Effect> {
        self.cx.session_mut().set_time(now);
        self.on_event(event);
        self.settle()
    }

    pub fn view(&self) -> View {
        self.shell.view(&*self.router.screen, self.router.serial, &self.cx)
    }

    fn on_event(&mut self, event: Event) {
        let (screen, cx) = (&mut *self.router.screen, &mut self.cx);
        match event {
            Event::Pressed(action) => self.shell.on_press(&action, screen, cx),
            Event::Key(press) => self.shell.on_key(&press, screen, cx),
            Event::DialogDismissed => self.shell.close_sheet(screen, cx),
            Event::Typed { name, text } => screen.typed(&name, text, cx),
            Event::Gesture(gesture) => screen.gesture(gesture),
            Event::Pasted(text) => games::open::open_text(text, cx),
            Event::FilesChosen { bytes } => games::open::open_files(bytes, cx),
            Event::Copied { has_worked } => {
                let text = cx.text();
                cx.inform(if has_worked { text.copied } else { text.copy_failed });
            }
            Event::FragmentChanged(fragment) => self.router.on_fragment_changed(&fragment, cx),
            Event::TimerFired(id) => match self.scheduler.take_timer(id) {
                Some((owner, timer)) => _ = self.deliver(owner, WorkEvent::Timer(timer)),
                // A worker can die without a word, as when the system takes its memory.
                None => self.on_job_failed(id),
            },
            Event::Replied(id, message) => self.on_reply(id, &message),
            Event::WorkerFailed(worker) => self.on_worker_failed(worker),
            Event::StoredElsewhere { key, value } => cx.session_mut().on_storage_event(&key, value),
            Event::LanguageLoaded { language, file } => cx.receive_language(language, file),
            Event::StorageFull { key, kept } => cx.session_mut().on_storage_full(&key, kept),
            Event::Persistence { is_granted } => cx.storage_mut().on_persistence(is_granted),
            Event::Returned(stored) => {
                // Another page in this tab may have chosen another profile meanwhile.
                cx.begin_profile();
                self.on_worker_failed(LIBRARIAN);
                stored.into_iter().for_each(|it| self.cx.session_mut().on_storage_snapshot(it));
            }
            Event::VisibilityChanged { visible } => {
                cx.set_visible(visible);
                if visible {
                    review_all::take_over(cx.storage_mut());
                }
            }
        }
    }

    fn on_reply(&mut self, id: Id, message: &[u8]) {
        let Some((owner, job)) = self.scheduler.wanted_job(id) else {
            return self.scheduler.finish(id);
        };
        match self.deliver(owner, WorkEvent::Reply(&job, message)) {
            ReplyOutcome::Done | ReplyOutcome::Waiting => self.scheduler.finish(id),
            ReplyOutcome::Progress => {}
            ReplyOutcome::Garbled => self.on_job_failed(id),
            ReplyOutcome::NoEngine => {
                self.scheduler.finish(id);
                shell::report_broken_workers(self.cx.text().engine_missing, &mut self.cx);
            }
        }
    }

    fn on_job_failed(&mut self, id: Id) {
        if let Some(worker) = self.scheduler.worker_of(id) {
            self.on_worker_failed(worker);
        }
    }

    fn on_worker_failed(&mut self, worker: usize) {
        match self.scheduler.replace_worker(worker) {
            Some((_, job)) if job.is_search() => {
                shell::report_broken_workers(self.cx.text().worker_failed, &mut self.cx)
            }
            Some((owner, job)) => _ = self.deliver(owner, WorkEvent::Failure(&job)),
            None => {}
        }
    }

    fn deliver(&mut self, owner: Owner, event: WorkEvent) -> ReplyOutcome {
        match owner {
            Owner::Session => self.session_work.handle(event, self.cx.session_mut(), &mut ()),
            Owner::Notices => self.notices_work.handle(event, self.cx.notices_mut(), &mut ()),
            // A screen's jobs end with it, so the owner is the one that is open.
            Owner::Screen(_) => self.router.screen.handle(event, &mut self.cx),
        }
    }

    /// Brings the screen, the address, workers, timers and storage in line with the state. Nothing
    /// else starts or cancels work, so whatever the state no longer calls for is dropped.
    fn settle(&mut self) -> Vec<Effect> {
        self.cx.follow_language();
        self.settle_screen();
        let (router, cx) = (&mut self.router, &mut self.cx);
        self.shell.update_notices(&*router.screen, cx);
        if let Some(shown) = router.screen.shown(cx) {
            cx.board_mut().show(shown.position(), shown.rotation);
        }
        router.update_address(cx);

        let (workers, is_visible) = (cx.workers(), cx.is_visible());
        let (mut session_work, mut effects) = cx.session_mut().settle(workers, is_visible);
        if games::has_open_file(cx) {
            session_work.keep_reader();
        }
        cx.notices_mut().end_utterance();
        (self.session_work, self.notices_work) = (session_work, shell::notice_timer(cx));
        router.screen.list_work(cx);
        let lists = [
            (Owner::Session, self.session_work.wanted()),
            (Owner::Notices, self.notices_work.wanted()),
            (Owner::Screen(router.serial), router.screen.wanted()),
        ];
        effects.extend(cx.take_effects());
        let work = self.scheduler.sync(&lists, !cx.are_workers_broken());
        effects.extend(work.into_iter().map(Effect::Work));
        effects
    }

    /// Goes where the screen has asked to go, and lets it catch up, until it has come to rest.
    fn settle_screen(&mut self) {
        let mut failures = 0..MOST_FAILURES;
        loop {
            self.router.leave_deleted_profile(&mut self.cx);
            while let Some(route) = self.cx.take_route() {
                self.router.take_route(route, &mut self.cx);
            }
            self.follow_profile();
            self.shell.follow_router(self.router.serial, &mut self.cx);
            self.router.screen.sync(&mut self.cx);
            let has_changed =
                self.cx.has_route() || failures.next().is_some() && self.fail_one_search();
            if !has_changed {
                return;
            }
        }
    }

    /// After a switch of profile, disowns all the work of the old one. A question that both ask
    /// would otherwise count as under way, and get the old profile's answer.
    fn follow_profile(&mut self) {
        let profile = self.cx.profiles().current_id();
        if std::mem::replace(&mut self.profile, profile) != profile {
            self.shell = Shell::default();
            let ending = self.scheduler.sync(&[], true);
            ending.into_iter().for_each(|effect| self.cx.output(Effect::Work(effect)));
        }
    }

    /// While the workers are broken, tells the screen of one search that it can do without.
    /// Returns whether there was one.
    fn fail_one_search(&mut self) -> bool {
        let (screen, cx) = (&mut self.router.screen, &mut self.cx);
        if !cx.are_workers_broken() {
            return false;
        }
        screen.list_work(cx);
        let mut searches = screen.wanted().jobs.clone().into_iter().filter(|job| job.is_search());
        searches.any(|job| screen.handle(WorkEvent::Failure(&job), cx) == ReplyOutcome::Done)
    }
}
