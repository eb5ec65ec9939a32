//! The positions behind one of the insights, as exercises. The latest game's come first, and those
//! that have been solved are left out.

use crate::components::controls;
use crate::components::exercise::{self, Exercise, Goal, Task, TaskEvent, TaskScreen};
use crate::screen::{
    Activity, BoardLine, Context, Layout, Route, Screen, ScreenResult, Work, opened, places,
};
use crossflip_coach::{Attempt, InsightTopic, PuzzleSource};
use crossflip_core::{GameKind, History};
use crossflip_library::{Entry, FindMistake, GameSource, MistakeExercise, NextMistake, prefix};
use crossflip_links::{Address, LinkError};
use crossflip_text::say;
use crossflip_ui::widgets::{Status, button, labelled_tool, note, status_box};
use crossflip_ui::{BoardExtras, Command, el, icons, players};

pub const PARTS: &[&str] = &["source", "collection", "topic", "done", "slipped", "again"];

#[derive(Clone)]
enum PracticeAction {
    Task(TaskEvent),
    Review,
    /// Goes on to the exercise with this index. Pressed twice, it still goes on by one.
    GoOn(usize),
    /// Begins again, with the solved exercises too.
    Again,
}

enum PracticeState {
    Fetching,
    Posed(Box<MistakeExercise>, Box<Exercise>),
    /// Every exercise was solved before this visit.
    AllSolved,
    /// Holds what there is to say.
    Over(&'static str),
}

struct PracticeScreen {
    source: GameSource,
    topic: InsightTopic,
    done: usize,
    total: usize,
    /// The time by which it is decided what has come back. `None` poses every exercise.
    due_at: Option<u64>,
    /// Whether the first exercise to be posed has had a wrong try before a reload.
    has_slipped: bool,
    stage: PracticeState,
    /// It stays on the board until the next exercise has come.
    last_line: History,
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let topic = address.read("topic", places::topic)?;
    opened(PracticeScreen {
        source: GameSource::own(address.get("collection").map(str::to_owned)),
        topic: topic.ok_or(LinkError::BadValue { part: "topic", value: String::new() })?,
        done: address.number::<u16>("done")?.unwrap_or(0).into(),
        total: 0,
        due_at: (address.switch("again")? != Some(true)).then_some(cx.now().utc),
        has_slipped: address.switch("slipped")?.unwrap_or(false),
        stage: PracticeState::Fetching,
        last_line: History::new(GameKind::Othello.start()),
    })
}

impl PracticeScreen {
    /// Passes an event to the exercise, and saves how it went if that solves it.
    fn attempt(&mut self, event: TaskEvent, cx: &mut Context) {
        let PracticeState::Posed(fault, exercise) = &mut self.stage else { return };
        let was_solved = exercise.is_solved();
        exercise.update(event, cx);
        if exercise.is_solved() && !was_solved {
            // The same position may be a puzzle too, which then keeps its place among those.
            let source = fault.attempt.map_or(PuzzleSource::Practice, |earlier| earlier.source);
            let (position, now) = (exercise.line().start(), cx.now().utc);
            let (is_clean, earlier) = (!exercise.has_slipped(), fault.attempt.as_ref());
            cx.storage_mut()
                .save(Entry::Attempt(Attempt::new(position, source, is_clean, earlier, now)));
        }
    }

    fn receive(&mut self, next: Option<NextMistake>, cx: &mut Context) {
        let text = cx.text();
        match next {
            Some(NextMistake::Found { exercise, total }) => self.pose(exercise, total),
            // The insights say so, and offer the others.
            Some(NextMistake::NoSuchCollection) => return cx.route(Route::Instead(self.parent())),
            Some(NextMistake::NoneLeft { total: 0 }) => {
                self.stage = PracticeState::Over(text.nothing_to_retry)
            }
            Some(NextMistake::NoneLeft { .. }) if self.done == 0 => {
                self.stage = PracticeState::AllSolved
            }
            Some(NextMistake::NoneLeft { .. }) => {
                self.stage = PracticeState::Over(text.all_retried)
            }
            None => self.stage = PracticeState::Over(text.library_failed),
        }
        cx.announce_status(self.status(cx));
    }

    fn pose(&mut self, fault: Box<MistakeExercise>, total: usize) {
        let line = fault.game.main();
        let goal = Goal::Improve(fault.judgement.clone().into(), prefix(line, fault.ply + 1));
        let has_slipped = std::mem::take(&mut self.has_slipped);
        let exercise = Exercise::new(goal, History::new(line.position(fault.ply)), has_slipped);
        (self.done, self.total) = (fault.place, total);
        self.stage = PracticeState::Posed(fault, exercise.into());
    }

    fn status(&self, cx: &Context) -> Status {
        let (headline, detail) = match &self.stage {
            PracticeState::Posed(_, exercise) => return exercise.status(cx),
            PracticeState::Fetching => (cx.text().finding_mistakes, ""),
            PracticeState::AllSolved => (cx.text().all_practised, cx.text().misses_come_back),
            PracticeState::Over(words) => (*words, ""),
        };
        Status { headline: headline.to_owned(), detail: detail.to_owned() }
    }
}

impl Screen for PracticeScreen {
    type Action = PracticeAction;

    fn address(&self, _: &Context) -> Address {
        let (is_solved, has_slipped) = match &self.stage {
            PracticeState::Posed(_, exercise) => (exercise.is_solved(), exercise.has_slipped()),
            _ => (false, self.has_slipped),
        };
        places::practice(&self.source, self.topic)
            .with("done", self.done + usize::from(is_solved))
            .with_some("slipped", (has_slipped && !is_solved).then_some("on"))
            .with_some("again", self.due_at.is_none().then_some("on"))
    }

    fn parent(&self) -> Address {
        places::with_source(places::insights(), &self.source)
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(match &self.stage {
            PracticeState::Posed(_, exercise) => exercise.shown(),
            _ => BoardLine::end_of(&self.last_line),
        })
    }

    fn view(&self, cx: &Context) -> Layout<PracticeAction> {
        let (text, words) = (cx.text(), cx.words(GameKind::Othello));
        let titled =
            Layout { title: Some(words.topic(self.topic, cx.language())), ..Layout::default() };
        let activity = match &self.stage {
            PracticeState::Posed(fault, exercise) => {
                let onward = PracticeAction::GoOn(self.done + 1);
                let mut layout = exercise::layout::<Self>(&**exercise, true, onward, cx);
                layout.panel.push(note(words.pairing(fault.game.facts())).class("tally"));
                let place =
                    note(say!(text.place_of_total, count = self.done + 1, total = self.total));
                return Layout {
                    tools: vec![
                        place,
                        labelled_tool(icons::CHART, text.review, PracticeAction::Review),
                    ],
                    title: titled.title,
                    ..layout
                };
            }
            PracticeState::Fetching => Activity::Loading,
            PracticeState::AllSolved | PracticeState::Over(_) => Activity::Waiting,
        };
        let status = status_box(self.status(cx), None);
        let again = matches!(self.stage, PracticeState::AllSolved)
            .then(|| button(text.practise_again, PracticeAction::Again));
        let done = (activity == Activity::Waiting).then(|| controls::done_button(cx));
        let board = [
            players::of_sides(words, &self.last_line.end()),
            cx.board_view(&BoardExtras::default()),
        ];
        Layout {
            board: Some(board),
            panel: vec![
                status.class("telling"),
                el("div.row.even").key(1).child(again).child(done),
            ],
            activity,
            ..titled
        }
    }

    fn update(&mut self, action: PracticeAction, cx: &mut Context) {
        match action {
            PracticeAction::Task(event) => self.attempt(event, cx),
            PracticeAction::Again => (self.stage, self.due_at) = (PracticeState::Fetching, None),
            PracticeAction::GoOn(index) => {
                let PracticeState::Posed(_, exercise) = &self.stage else { return };
                (self.last_line, self.done) = (exercise.line().clone(), index);
                self.stage = PracticeState::Fetching;
            }
            PracticeAction::Review => {
                let PracticeState::Posed(fault, _) = &self.stage else { return };
                cx.games().load_game(fault.game.clone());
                cx.go(places::review(fault.game.id(), fault.game.main()).with("at", fault.ply));
            }
        }
    }

    fn action_for(&self, command: Command) -> Option<PracticeAction> {
        match command {
            Command::Review => Some(PracticeAction::Review),
            _ => TaskEvent::of_command(command).map(PracticeAction::Task),
        }
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        exercise::work(self, cx, work);
        if let PracticeState::Fetching = self.stage {
            let scope = cx.own_games(self.source.clone());
            let request =
                FindMistake { scope, topic: self.topic, from: self.done, due_at: self.due_at };
            work.query([request], Self::receive);
        }
    }
}

impl TaskScreen for PracticeScreen {
    fn task(&self) -> Option<&dyn Task> {
        if let PracticeState::Posed(_, exercise) = &self.stage { Some(&**exercise) } else { None }
    }

    fn wrap(event: TaskEvent) -> PracticeAction {
        PracticeAction::Task(event)
    }
}
