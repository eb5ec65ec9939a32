//! The router: it opens the screen that an address names, and hands each event to its owner.

use crate::host::{Effect, Event, LIBRARIAN, Launch};
use crate::model::{Address, LinkError, TurnLink};
use crate::screens::{Context, Opened, Overrides, Route, Screen, Shell, Trail};
use crate::screens::{games, learn, play, study};
use crate::services::{Agenda, Due, FIRST_SEARCHER, Owner, Reply, Trouble, Work};
use crate::ui::{BOARD_CURSOR, SCREEN_TITLE, View};
use crossflip_library::Timestamp;
use crossflip_text::Language;

type Open = fn(&Address, &mut Context) -> Opened;

/// Each screen's `view`, the parts that its address may have besides the common ones, and its maker.
const SCREENS: &[(&str, &[&str], Open)] = &[
    (Address::PLAY, play::PARTS, play::open),
    (TurnLink::VIEW, TurnLink::PARTS, play::arrival::open),
    ("series", play::series::PARTS, play::series::open),
    ("learn", &[], learn::hub::open),
    ("lessons", &[], learn::course::open),
    ("rules", &[], learn::course::open),
    ("lesson", learn::lesson::PARTS, learn::lesson::open),
    ("ladder", &[], learn::ladder::open),
    ("puzzles", learn::puzzles::PARTS, learn::puzzles::open),
    ("openings", learn::openings::PARTS, learn::openings::open),
    ("repertoire", learn::repertoire::PARTS, learn::repertoire::open),
    ("trainer", learn::trainer::PARTS, learn::trainer::open),
    ("insights", learn::insights::PARTS, learn::insights::open),
    ("practice", learn::practice::PARTS, learn::practice::open),
    ("lab", learn::lab::PARTS, learn::lab::open),
    (Address::STUDY, study::moves::PARTS, study::moves::open),
    ("review", study::review::PARTS, study::review::open),
    ("coach", study::coach::PARTS, study::coach::open),
    ("retry", study::retry::PARTS, study::retry::open),
    (Address::EXPLORER, study::explorer::PARTS, study::explorer::open),
    ("editor", study::editor::PARTS, study::editor::open),
    ("games", games::list::PARTS, games::list::open),
    ("bin", games::list::PARTS, games::list::open),
    ("collections", &[], games::collections::open),
    ("collection", games::collection::PARTS, games::collection::open),
    ("keep", &[], games::keep::open),
    ("stats", &[], games::stats::open),
    ("backup", &[], games::backup::open),
    ("open", &[], games::open::open),
    ("file", games::file::PARTS, games::file::open),
];

const COMMON_PARTS: &[&str] =
    &["view", "game", "p1", "p2", "moves", "start", "seed", "lang", "pace"];

/// The whole state of the page.
pub struct App {
    cx: Context,
    agenda: Agenda,
    shell: Shell,
    screen: Box<dyn Screen>,
    /// Counts the screens that have been opened. A job's owner is known by it.
    serial: u32,
    trail: Trail,
    /// The screen's address as last seen. A link stays as it was typed until this changes.
    address: Address,
}

impl App {
    /// Opens the page. The caller must send the jobs of worker [`LIBRARIAN`] to a
    /// [`Librarian`](crossflip_library::Librarian) for games to reach a database.
    pub fn start(launch: Launch, now: Timestamp) -> (Self, Vec<Effect>) {
        let fragment = launch.address.split_once('#').unwrap_or_default().1.to_owned();
        let mut app = Self {
            cx: Context::new(launch, now),
            agenda: Agenda::default(),
            shell: Shell::default(),
            screen: play::first(),
            serial: 1,
            trail: Trail::default(),
            address: Address::default(),
        };
        app.cx.output(Effect::StartWorker(FIRST_SEARCHER));
        app.cx.output(Effect::StartWorker(LIBRARIAN));
        if app.cx.session.settings().sound {
            app.cx.output(Effect::PrepareSound);
        }
        app.follow_link(&fragment, None);
        let outputs = app.settle();
        (app, outputs)
    }

    /// The language that the page will open in. Load its file first, so that no English is seen.
    pub fn first_language(launch: &Launch) -> Language {
        Context::first_language(launch)
    }

    pub fn handle(&mut self, event: Event, now: Timestamp) -> Vec<Effect> {
        self.cx.session.set_time(now);
        self.on_event(event);
        self.settle()
    }

    pub fn view(&self) -> View {
        self.shell.view(&*self.screen, self.serial, &self.cx)
    }

    fn on_event(&mut self, event: Event) {
        let mut due = None;
        match event {
            Event::TimerFired(id) => due = self.agenda.on_timer(id),
            Event::Replied(id, reply) => due = self.agenda.on_reply(id, &reply),
            Event::WorkerFailed(worker) => due = self.agenda.on_failure(worker),
            Event::FragmentChanged(fragment) => {
                self.cx.notices.passing = None;
                let here = self.screen.address(&self.cx);
                self.cx.output(Effect::SaveScroll(here.to_string()));
                self.follow_link(&fragment, Some(here));
                self.focus_screen();
                self.restore_scroll();
            }
            Event::StoredElsewhere { key, value } => self.cx.session.on_storage_event(&key, value),
            Event::Gesture(gesture) => self.screen.gesture(gesture),
            Event::Typed { name, text } => self.screen.typed(&name, text, &mut self.cx),
            Event::Returned(stored) => {
                self.on_event(Event::WorkerFailed(LIBRARIAN));
                stored.into_iter().for_each(|stored| self.cx.session.on_storage_snapshot(stored));
            }
            Event::Persistence { is_granted } => self.cx.session.on_persistence(is_granted),
            Event::LanguageLoaded { language, file } => self.cx.receive_language(language, file),
            Event::StorageFull => self.cx.session.on_full_storage(),
            Event::VisibilityChanged { visible } => {
                self.cx.is_visible = visible;
                if visible {
                    self.cx.session.take_over_reviewing();
                }
            }
            _ => self.shell.handle(event, &mut *self.screen, &mut self.cx),
        }
        match due {
            Some(Due::Timer(action)) => self.shell.press(action, &mut *self.screen, &mut self.cx),
            Some(Due::Reply(owner, answered)) => {
                let (job, mut reply) = *answered;
                if job.is_search() && matches!(reply, Reply::Failed | Reply::NoEngine) {
                    self.shell.report_broken_workers(&reply, &mut self.cx);
                    reply = Reply::Failed;
                }
                match owner {
                    Owner::Session => self.cx.session.receive(job, reply),
                    // A screen's jobs end with it, so the owner is the one that is open.
                    Owner::Screen(_) => self.screen.receive(job, reply, &mut self.cx),
                }
            }
            None => {}
        }
    }

    /// Opens what the browser's address names, and leaves that address as it is.
    fn follow_link(&mut self, fragment: &str, left: Option<Address>) {
        let address = Address::parse(fragment);
        self.cx.notices.end_warning_of(Trouble::Link);
        let overrides = Overrides::read(&address);
        self.cx.overrides = *overrides.as_ref().unwrap_or(&self.cx.overrides);
        self.cx.follow_language();
        if let Err(error) = overrides.and_then(|_| self.open(address, left)) {
            self.refuse(&error);
        }
        self.address = self.current_address();
    }

    fn take_route(&mut self, route: Route) {
        let here = self.screen.address(&self.cx);
        let is_return = match &route {
            Route::Back => true,
            Route::Place(place) => self.trail.find(&place.address(&self.cx.session)).is_some(),
            Route::To(_) | Route::Beside(_) | Route::Instead(_) => false,
        };
        let (address, is_new_entry, is_onward) = match route {
            Route::To(address) => {
                let is_elsewhere = address.view() != here.view();
                (address, is_elsewhere, is_elsewhere)
            }
            Route::Beside(address) => (address, true, false),
            Route::Instead(address) => (address, false, false),
            Route::Back => {
                (self.trail.last().cloned().unwrap_or(self.screen.parent()), true, false)
            }
            Route::Place(place) => {
                let usual = place.address(&self.cx.session);
                (self.trail.find(&usual).cloned().unwrap_or(usual), true, true)
            }
        };
        if is_new_entry && address.view() == here.view() {
            return;
        }
        if is_new_entry {
            self.cx.notices.end_warning_of(Trouble::Link);
        }
        // On a page that was just loaded, a focused square would get a ring, and pass for a hint.
        let takes_focus = here.view() != TurnLink::VIEW;
        self.cx.output(Effect::SaveScroll(here.to_string()));
        let left = is_onward.then_some(here);
        if let Err(error) = self.open(address, left) {
            return self.refuse(&error);
        }
        self.address = self.current_address();
        let fragment = self.address.to_string();
        self.cx.output(match is_new_entry {
            true => Effect::PushFragment(fragment),
            false => Effect::SetFragment(fragment),
        });
        if takes_focus {
            self.focus_screen();
        }
        if is_return {
            self.restore_scroll();
        }
    }

    fn restore_scroll(&mut self) {
        self.cx.output(Effect::RestoreScroll(self.screen.address(&self.cx).to_string()));
    }

    fn open(&mut self, address: Address, left: Option<Address>) -> Result<(), LinkError> {
        let bad_view = || LinkError::BadValue { part: "view", value: address.view().to_owned() };
        let known = SCREENS.iter().find(|(view, ..)| view.eq_ignore_ascii_case(address.view()));
        let (_, parts, open) = known.ok_or_else(bad_view)?;
        let is_unknown = |part: &&str| !COMMON_PARTS.contains(part) && !parts.contains(part);
        if let Some(part) = address.part_names().find(is_unknown) {
            return Err(LinkError::UnknownPart(part.to_owned()));
        }
        self.screen = open(&Overrides::strip(address), &mut self.cx)?;
        self.serial += 1;
        self.trail.step(left, &self.screen.address(&self.cx));
        self.shell.close_menu();
        self.cx.board.refused = None;
        self.cx.retry_workers();
        Ok(())
    }

    fn refuse(&mut self, error: &LinkError) {
        let message = self.cx.words(self.cx.session.table().kind()).link_error(error);
        self.cx.notices.warn_of(Trouble::Link, message);
    }

    fn focus_screen(&mut self) {
        let is_playing = self.address.view() == Address::PLAY;
        self.cx.output(Effect::Focus(if is_playing { BOARD_CURSOR } else { SCREEN_TITLE }));
    }

    fn current_address(&self) -> Address {
        self.cx.overrides.add_to(self.screen.address(&self.cx))
    }

    /// Brings the screen, the address, workers, timers and storage in line with the state. Nothing
    /// else starts or cancels work, so whatever the state no longer calls for is dropped.
    fn settle(&mut self) -> Vec<Effect> {
        self.cx.follow_language();
        loop {
            while let Some(route) = self.cx.take_route() {
                self.take_route(route);
            }
            self.cx.is_menu_open = self.shell.is_menu_open();
            self.screen.follow(&mut self.cx);
            if !self.cx.has_route() {
                break;
            }
        }
        self.shell.follow(&mut self.cx);
        if let Some(shown) = self.screen.shown(&self.cx) {
            self.cx.board.show(shown.position(), shown.rotation);
        }
        let address = self.current_address();
        if address != self.address {
            self.cx.output(Effect::SetFragment(address.to_string()));
            self.address = address;
        }

        self.cx.session.share_reviewing(self.cx.is_visible);
        let mut work = Work::of(Owner::Session);
        let mut outputs = self.cx.session.settle(self.cx.workers(), &mut work);
        self.cx.notices.settle(&mut work);
        work.owner = Owner::Screen(self.serial);
        self.screen.work(&self.cx, &mut work);
        if self.cx.file.is_some() {
            work.keep_reader();
        }
        if self.cx.are_workers_broken {
            work.drop_searches();
        }
        outputs.extend(self.cx.take_outputs());
        outputs.extend(self.agenda.sync(work));
        outputs
    }
}
