//! The app's state, and the loop that every event goes through.

use crate::action::Command;
use crate::agenda::{Agenda, Alarm, FIRST_SEARCHER, Timer};
use crate::board::BoardState;
use crate::event::{Effect, Event, Id, Sound};
use crate::import::Import;
use crate::job::{Job, Reply};
use crate::link::Overrides;
use crate::notice::{Announcer, Notice};
use crate::review::Review;
use crate::screen::{Screen, Stride};
use crate::settings::Settings;
use crate::shelf::Shelf;
use crate::store::Store;
use crate::study::Study;
use crate::table::Table;
use crate::turn::Turn;
use crate::visit::Visit;
use crossflip_core::{GameKind, Position};
use crossflip_text::{Language, Phrases};
use fastrand::Rng;

/// More would shorten a review by little, and each has tables of its own.
const MOST_WORKERS: usize = 4;

/// What the page knows about its surroundings when it opens.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// Every stored entry, or `None` where storage is blocked.
    pub stored: Option<Vec<(String, String)>>,
    /// The page's address, with any link after `#`.
    pub address: String,
    /// The reader's language tags, best first.
    pub languages: Vec<String>,
    /// How many searches the device can afford at once.
    pub workers: usize,
    pub seed: u64,
    /// Milliseconds since 1970 by the local clock, so that dates come out as the reader's.
    pub now: u64,
}

/// A dialog over the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    Players,
    Settings,
    Stats,
    Keys,
    Help,
    Open,
    FileGames,
    MyGames,
    Share,
}

/// The whole state of the page.
pub struct App {
    pub(crate) settings: Settings,
    pub(crate) overrides: Overrides,
    /// A game of each kind, in the order of [`GameKind::BOTH`].
    pub(crate) tables: [Table; 2],
    /// The game that was last replaced, so that the replacement can be taken back.
    pub(crate) replaced: Option<Table>,
    pub(crate) visit: Option<Visit>,
    pub(crate) turn: Turn,
    pub(crate) board: BoardState,
    pub(crate) screen: Screen,
    pub(crate) study: Study,
    /// Outlives its screen, so that a review need not be made twice.
    pub(crate) review: Review,
    /// The position that the editor was last opened on, and what it was edited into.
    pub(crate) last_setup: Option<(Position, Position)>,
    pub(crate) import: Import,
    pub(crate) shelf: Shelf,
    pub(crate) sheet: Option<Sheet>,
    pub(crate) notice: Option<Notice>,
    pub(crate) announcer: Announcer,
    pub(crate) store: Store,
    pub(crate) workers_broken: bool,
    pub(crate) affordable_workers: usize,
    /// The page's address, without any link.
    pub(crate) address: String,
    pub(crate) visible: bool,
    pub(crate) rng: Rng,
    pub(crate) now: u64,
    pub(crate) effects: Vec<Effect>,
    agenda: Agenda,
    browser_language: Language,
}

impl App {
    pub fn new(launch: Launch) -> (Self, Vec<Effect>) {
        let mut rng = Rng::with_seed(launch.seed);
        let browser_language = launch.languages.iter().find_map(|tag| Language::for_tag(tag));
        let (address, fragment) = launch.address.split_once('#').unwrap_or((&launch.address, ""));
        let mut app = Self {
            settings: Settings::default(),
            overrides: Overrides::default(),
            tables: GameKind::BOTH.map(|game| Table::new(game, rng.u64(..))),
            replaced: None,
            visit: None,
            turn: Turn::default(),
            board: BoardState::default(),
            screen: Screen::Play,
            study: Study::default(),
            review: Review::default(),
            last_setup: None,
            import: Import::default(),
            shelf: Shelf::default(),
            sheet: None,
            notice: None,
            announcer: Announcer::default(),
            store: Store::new(launch.stored),
            workers_broken: false,
            affordable_workers: launch.workers.clamp(1, MOST_WORKERS),
            address: address.to_owned(),
            visible: true,
            rng,
            now: launch.now,
            effects: Vec::new(),
            agenda: Agenda::default(),
            browser_language: browser_language.unwrap_or(Language::ENGLISH),
        };
        app.effects.push(Effect::StartWorker(FIRST_SEARCHER));
        app.load();
        app.effects.extend(app.settings.sound.then_some(Effect::PrepareSound));
        app.follow_link(fragment);
        let effects = app.settle();
        (app, effects)
    }

    /// Handles one event. `now` is as in [`Launch`].
    pub fn update(&mut self, event: Event, now: u64) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Pressed(action) => self.as_person(|app| app.perform(action.0)),
            Event::Key(press) => self.as_person(|app| app.press_key(&press)),
            Event::Typed(field, text) => self.type_into(field, text),
            Event::Pasted(text) => self.paste(text),
            Event::FilesChosen { bytes } => self.start_reading(bytes, None),
            Event::Copied { has_worked } => self.report_copy(has_worked),
            Event::DialogDismissed => self.close_sheet(),
            Event::TimerFired(id) => match self.agenda.ring(id) {
                Some(Alarm::Timer(timer)) => self.on_timer(timer),
                Some(Alarm::Overdue { worker }) => self.on_worker_failure(worker),
                None => {}
            },
            Event::Replied(id, reply) => self.on_reply(id, &reply),
            Event::WorkerFailed(worker) => self.on_worker_failure(worker),
            Event::FragmentChanged(fragment) => self.follow_link(&fragment),
            Event::StoredElsewhere { key, value } => self.store.mirror(&key, value),
            Event::StorageFull => self.report_full_storage(),
            Event::VisibilityChanged { visible } => self.visible = visible,
        }
        self.settle()
    }

    /// Brings workers, timers and storage in line with the state. Nothing else starts or cancels
    /// work, so whatever the state no longer calls for is dropped, whichever way it changed.
    fn settle(&mut self) -> Vec<Effect> {
        self.follow_turn();
        self.board.show(self.shown_position());
        self.announcer.finish();
        if self.sheet == Some(Sheet::MyGames) {
            self.refresh_shelf();
        }
        self.save();
        let jobs = if self.workers_broken { Vec::new() } else { self.wanted_jobs() };
        self.agenda.sync(jobs, self.wanted_timers(), &mut self.effects);
        if self.import.list.is_none() {
            self.agenda.release_reader(&mut self.effects);
        }
        self.effects.extend(self.store.take_writes());
        std::mem::take(&mut self.effects)
    }

    fn wanted_jobs(&self) -> Vec<Job> {
        let exercise = self.practice().and_then(|practice| practice.job());
        let single =
            [self.turn_job(), self.opening_job(), self.analysis_job(), exercise, self.import.job()];
        single.into_iter().flatten().chain(self.review_jobs()).collect()
    }

    fn wanted_timers(&self) -> Vec<(Timer, u32)> {
        [self.turn_timer(), self.notice_timer(), self.practice_timer(), self.lesson_timer()]
            .into_iter()
            .flatten()
            .collect()
    }

    fn on_timer(&mut self, timer: Timer) {
        match timer {
            Timer::Pause(_) => self.end_pause(),
            Timer::Notice(_) => self.notice = None,
            Timer::Defence(_, mv) => self.practice_move(mv),
            Timer::Lesson(_) => self.move_lesson(Stride::Next, true),
        }
    }

    fn on_reply(&mut self, id: Id, reply: &str) {
        let Some((worker, job)) = self.agenda.job(id) else { return };
        let Some(reply) = Reply::checked(reply, &job) else {
            return self.on_worker_failure(worker);
        };
        if reply.is_final() {
            self.agenda.finish(id, &mut self.effects);
        }
        match (reply, job) {
            (Reply::Move(mv), _) => self.receive_move(mv),
            (Reply::Depth(depth), _) => self.turn.depth = Some(depth),
            (Reply::Opening(history), _) => self.receive_opening(history),
            (Reply::Analysis { analysis, is_complete }, Job::Analyse(position)) => {
                self.receive_analysis(position, analysis, is_complete)
            }
            (Reply::Judgement(judgement), _) if self.practice().is_some() => {
                self.receive_answer(&judgement)
            }
            (Reply::Judgement(judgement), Job::Judge { position, .. }) => {
                self.receive_review(position, judgement)
            }
            (Reply::Puzzle(puzzle), _) => self.receive_puzzle(puzzle),
            (Reply::Read(reading), _) => self.receive_reading(reading),
            (Reply::Analysis { .. } | Reply::Judgement(_), _) => {}
        }
    }

    fn on_worker_failure(&mut self, worker: usize) {
        if !self.agenda.restart(worker, &mut self.effects) {
            self.workers_broken = true;
            self.table_mut().awaits_opening = false;
            self.warn(self.text().worker_failed);
            self.offer(self.text().try_again, Command::RetryWorkers);
        }
    }

    pub(crate) fn game(&self) -> GameKind {
        self.settings.game
    }

    pub(crate) fn table(&self) -> &Table {
        &self.tables[self.game() as usize]
    }

    pub(crate) fn table_mut(&mut self) -> &mut Table {
        &mut self.tables[self.settings.game as usize]
    }

    pub(crate) fn language(&self) -> Language {
        let chosen = || Language::for_tag(self.settings.language.as_ref()?);
        self.overrides.language.or_else(chosen).unwrap_or(self.browser_language)
    }

    pub(crate) fn text(&self) -> &'static Phrases {
        self.language().phrases
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.settings.sound && self.visible {
            self.effects.push(Effect::Play(sound));
        }
    }
}
