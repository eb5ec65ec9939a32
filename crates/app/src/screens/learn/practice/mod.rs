//! The positions behind one of the insights, as exercises. The latest game's come first.

use crate::action::Action;
use crate::library::{Answer, Fault, Question, Request, Source};
use crate::model::{Address, LinkError, Topic, prefix};
use crate::screens::base::controls::Common;
use crate::screens::base::exercise::{self, Exercise, Goal, Task};
use crate::screens::base::{Activity, Context, Layout, Opened, Route, Screen, Shown, places};
use crate::services::{Job, Reply, Work};
use crate::ui::widgets::{Status, button, note, status_box, tool};
use crate::ui::{BoardExtras, Shortcut, el, icons, players};
use crossflip_core::{GameKind, History};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

pub const PARTS: &[&str] = &["source", "collection", "topic", "done"];

/// Goes on to the exercise with this index. Pressed twice, it still goes on by one.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct GoOn(usize);

enum Stage {
    Fetching,
    Posed(Box<Fault>, Box<Exercise>),
    /// Holds what there is to say.
    Over(&'static str),
}

struct Practice {
    source: Source,
    topic: Topic,
    done: usize,
    total: usize,
    stage: Stage,
    /// It stays on the board until the next exercise has come.
    last_line: History,
}

pub fn open(address: &Address, _: &mut Context) -> Opened {
    let topic = address.read("topic", places::topic)?;
    Ok(Box::new(Practice {
        source: Source::own(address.get("collection").map(str::to_owned)),
        topic: topic.ok_or(LinkError::BadValue { part: "topic", value: String::new() })?,
        done: address.number::<u16>("done")?.unwrap_or(0).into(),
        total: 0,
        stage: Stage::Fetching,
        last_line: History::new(GameKind::Othello.start()),
    }))
}

impl Screen for Practice {
    fn address(&self, _: &Context) -> Address {
        let is_solved = matches!(&self.stage, Stage::Posed(_, exercise) if exercise.is_solved());
        places::practice(&self.source, self.topic).with("done", self.done + usize::from(is_solved))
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
        let (headline, activity) = match &self.stage {
            Stage::Posed(fault, exercise) => {
                let mut panel = exercise::panel(&**exercise, true, GoOn(self.done + 1), cx);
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
            Stage::Fetching => (text.finding_mistakes, Activity::Loading),
            Stage::Over(words) => (*words, Activity::Waiting),
        };
        let status =
            status_box(Status { headline: headline.to_owned(), detail: String::new() }, None);
        let done = (activity == Activity::Waiting)
            .then(|| button(text.done, Common::Back).class("primary"));
        let board = [
            players::of_sides(words, &self.last_line.end()),
            cx.board_view(&BoardExtras::default()),
        ];
        Layout {
            board: Some(board),
            panel: vec![status.class("telling"), el("div.row").key(1).child(done)],
            activity,
            ..titled
        }
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        let Stage::Posed(fault, exercise) = &mut self.stage else { return };
        exercise.press(action, cx);
        if let Some(Shortcut::Review) = action.read() {
            cx.session.open(fault.game.clone());
            cx.go(places::review(fault.game.id(), fault.game.main()).with("at", fault.ply));
        } else if let Some(GoOn(index)) = action.read() {
            (self.last_line, self.done) = (exercise.line().clone(), index);
            self.stage = Stage::Fetching;
        }
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        match &self.stage {
            Stage::Fetching => {
                let scope = cx.session.scope(self.source.clone());
                work.jobs([Job::Library(Request::Own(
                    scope,
                    Question::Fault(self.topic, self.done),
                ))]);
            }
            Stage::Posed(_, exercise) => exercise.work(cx, work),
            Stage::Over(_) => {}
        }
    }

    fn receive(&mut self, _: Job, reply: Reply, cx: &mut Context) {
        let text = cx.text();
        let words = match (&mut self.stage, reply) {
            (Stage::Posed(_, exercise), reply) => return exercise.receive(reply, cx),
            (_, Reply::Library(Answer::Fault(Some(fault), total))) => {
                let line = fault.game.main();
                let goal = Goal::Improve(fault.ruling.clone().into(), prefix(line, fault.ply + 1));
                let exercise = Exercise::new(goal, History::new(line.position(fault.ply)), false);
                cx.board.refused = None;
                cx.announce_status(exercise.status(cx));
                (self.stage, self.total) = (Stage::Posed(fault, exercise.into()), total);
                return;
            }
            // The insights say so, and offer the others.
            (_, Reply::Library(Answer::NoSuchCollection)) => {
                return cx.route(Route::Instead(self.parent()));
            }
            (_, Reply::Library(Answer::Fault(None, 0))) => text.nothing_to_retry,
            (_, Reply::Library(Answer::Fault(None, _))) => text.all_retried,
            _ => text.library_failed,
        };
        cx.announce(words);
        self.stage = Stage::Over(words);
    }
}
