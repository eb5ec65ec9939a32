//! The positions behind one of the insights, as exercises. The latest game's come first, and those
//! that have been solved are left out.

use crate::action::Action;
use crate::model::{Address, LinkError};
use crate::screens::base::controls::Common;
use crate::screens::base::exercise::{self, Exercise, Goal, Task};
use crate::screens::base::{Activity, Context, Layout, Opened, Route, Screen, Shown, places};
use crate::services::{Job, Reply, Work};
use crate::ui::widgets::{Status, button, note, status_box, tool};
use crate::ui::{BoardExtras, Shortcut, el, icons, players};
use crossflip_coach::{Attempt, InsightTopic, PuzzleSource};
use crossflip_core::{GameKind, History};
use crossflip_library::{Answer, GameSource, InsightsQuery, MistakeExercise, Request, prefix};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

pub const PARTS: &[&str] = &["source", "collection", "topic", "done", "slipped", "again"];

#[derive(Clone, Copy, Serialize, Deserialize)]
enum PracticeAction {
    /// Goes on to the exercise with this index. Pressed twice, it still goes on by one.
    GoOn(usize),
    /// Begins again, with the solved exercises too.
    Again,
}

enum Stage {
    Fetching,
    Posed(Box<MistakeExercise>, Box<Exercise>),
    /// Every exercise was solved before this visit.
    AllSolved,
    /// Holds what there is to say.
    Over(&'static str),
}

struct Practice {
    source: GameSource,
    topic: InsightTopic,
    done: usize,
    total: usize,
    /// The time by which it is decided what has come back. `None` poses every exercise.
    due_at: Option<u64>,
    /// Whether the first exercise to be posed has had a wrong try before a reload.
    has_slipped: bool,
    stage: Stage,
    /// It stays on the board until the next exercise has come.
    last_line: History,
}

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    let topic = address.read("topic", places::topic)?;
    Ok(Box::new(Practice {
        source: GameSource::own(address.get("collection").map(str::to_owned)),
        topic: topic.ok_or(LinkError::BadValue { part: "topic", value: String::new() })?,
        done: address.number::<u16>("done")?.unwrap_or(0).into(),
        total: 0,
        due_at: (address.switch("again")? != Some(true)).then_some(cx.session.now().utc),
        has_slipped: address.switch("slipped")?.unwrap_or(false),
        stage: Stage::Fetching,
        last_line: History::new(GameKind::Othello.start()),
    }))
}

impl Practice {
    /// Lets `change` work on the exercise, and saves how it went if that solves it.
    fn attempt(&mut self, cx: &mut Context, change: impl FnOnce(&mut Exercise, &mut Context)) {
        let Stage::Posed(fault, exercise) = &mut self.stage else { return };
        let was_solved = exercise.is_solved();
        change(exercise, cx);
        if exercise.is_solved() && !was_solved {
            // The same position may be a puzzle too, which then keeps its place among those.
            let source = fault.attempt.map_or(PuzzleSource::Practice, |earlier| earlier.source);
            let (position, now) = (exercise.line().start(), cx.session.now().utc);
            let (is_clean, earlier) = (!exercise.has_slipped(), fault.attempt.as_ref());
            cx.session.add_attempt(Attempt::new(position, source, is_clean, earlier, now));
        }
    }

    fn pose(&mut self, fault: Box<MistakeExercise>, total: usize) {
        let line = fault.game.main();
        let goal = Goal::Improve(fault.judgement.clone().into(), prefix(line, fault.ply + 1));
        let has_slipped = std::mem::take(&mut self.has_slipped);
        let exercise = Exercise::new(goal, History::new(line.position(fault.ply)), has_slipped);
        (self.done, self.total) = (fault.place, total);
        self.stage = Stage::Posed(fault, exercise.into());
    }

    fn status(&self, cx: &Context) -> Status {
        let (headline, detail) = match &self.stage {
            Stage::Posed(_, exercise) => return exercise.status(cx),
            Stage::Fetching => (cx.text().finding_mistakes, ""),
            Stage::AllSolved => (cx.text().all_practised, cx.text().misses_come_back),
            Stage::Over(words) => (*words, ""),
        };
        Status { headline: headline.to_owned(), detail: detail.to_owned() }
    }
}

impl Screen for Practice {
    fn address(&self, _: &Context) -> Address {
        let (is_solved, has_slipped) = match &self.stage {
            Stage::Posed(_, exercise) => (exercise.is_solved(), exercise.has_slipped()),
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

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(match &self.stage {
            Stage::Posed(_, exercise) => exercise.shown(),
            _ => Shown::end_of(&self.last_line),
        })
    }

    fn view(&self, cx: &Context) -> Layout {
        let (text, words) = (cx.text(), cx.words(GameKind::Othello));
        let titled =
            Layout { title: Some(words.topic(self.topic, cx.language())), ..Layout::default() };
        let activity = match &self.stage {
            Stage::Posed(fault, exercise) => {
                let mut panel =
                    exercise::panel(&**exercise, true, PracticeAction::GoOn(self.done + 1), cx);
                panel.push(note(words.pairing(&fault.game.facts().players)).class("tally"));
                let place =
                    note(say!(text.place_of_total, count = self.done + 1, total = self.total));
                return Layout {
                    tools: vec![place, tool(icons::CHART, text.review, Shortcut::Review)],
                    board: Some(exercise.board(cx)),
                    panel,
                    activity: Activity::thinking_if(exercise.is_busy(cx)),
                    ..titled
                };
            }
            Stage::Fetching => Activity::Loading,
            Stage::AllSolved | Stage::Over(_) => Activity::Waiting,
        };
        let status = status_box(self.status(cx), None);
        let again = matches!(self.stage, Stage::AllSolved)
            .then(|| button(text.practise_again, PracticeAction::Again));
        let done = (activity == Activity::Waiting)
            .then(|| button(text.done, Common::Back).class("primary"));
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

    fn press(&mut self, action: Action, cx: &mut Context) {
        match (&self.stage, action.read()) {
            (Stage::AllSolved, Some(PracticeAction::Again)) => {
                (self.stage, self.due_at) = (Stage::Fetching, None)
            }
            (Stage::Posed(_, exercise), Some(PracticeAction::GoOn(index))) => {
                (self.last_line, self.done) = (exercise.line().clone(), index);
                self.stage = Stage::Fetching;
            }
            (Stage::Posed(fault, _), _) if action.read() == Some(Shortcut::Review) => {
                cx.session.load_game(fault.game.clone());
                cx.go(places::review(fault.game.id(), fault.game.main()).with("at", fault.ply));
            }
            _ => self.attempt(cx, |exercise, cx| exercise.press(action, cx)),
        }
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        match &self.stage {
            Stage::Fetching => {
                let scope = cx.session.scope(self.source.clone());
                work.jobs([Job::Library(Request::Own(
                    scope,
                    InsightsQuery::Fault(self.topic, self.done, self.due_at),
                ))]);
            }
            Stage::Posed(_, exercise) => exercise.work(cx, work),
            Stage::AllSolved | Stage::Over(_) => {}
        }
    }

    fn receive(&mut self, _: Job, reply: Reply, cx: &mut Context) {
        if let Stage::Posed(..) = self.stage {
            return self.attempt(cx, |exercise, cx| exercise.receive(reply, cx));
        }
        let text = cx.text();
        match reply {
            Reply::Library(Answer::Fault(Some(fault), total)) => self.pose(fault, total),
            // The insights say so, and offer the others.
            Reply::Library(Answer::NoSuchCollection) => {
                return cx.route(Route::Instead(self.parent()));
            }
            Reply::Library(Answer::Fault(None, total)) => {
                self.stage = match (total, self.done) {
                    (0, _) => Stage::Over(text.nothing_to_retry),
                    (_, 0) => Stage::AllSolved,
                    _ => Stage::Over(text.all_retried),
                }
            }
            _ => self.stage = Stage::Over(text.library_failed),
        }
        cx.board.refused = None;
        cx.announce_status(self.status(cx));
    }
}
