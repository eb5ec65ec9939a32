//! One lesson: its idea, three positions to solve, and the opponent to try it on.

use crate::action::Action;
use crate::model::Address;
use crate::screens::base::exercise::{self, Task};
use crate::screens::base::{
    Activity, Context, Layout, Opened, Route, Screen, Shown, challenge, places,
};
use crate::services::{Job, Reply, Work};
use crate::ui::widgets::{Status, button, icon_button, note, status_box};
use crate::ui::{BoardExtras, Node, el, icons, players};
use crossflip_coach::{Attempt, Lesson, PuzzleSource};
use crossflip_core::History;
use crossflip_library::Seat;
use crossflip_text::say;
use serde::{Deserialize, Serialize};

pub const PARTS: &[&str] = &["name", "done", "slipped"];

#[derive(Clone, Copy, Serialize, Deserialize)]
enum LessonAction {
    /// Goes on to the task with this index. Pressed twice, it still goes on by one.
    GoOn(usize),
    TryIt,
    Next(Lesson),
}

struct Class {
    lesson: Lesson,
    /// How many tasks are behind.
    done: usize,
    /// `None` after the last.
    task: Option<Box<dyn Task>>,
}

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    let first = Lesson::course(cx.game_of(address)?).next();
    let lesson = address.read("name", Lesson::named)?.or(first).expect("a course has lessons");
    let done = address.number("done")?.unwrap_or(0).min(Lesson::TASKS);
    let mut class = Class { lesson, done, task: None };
    class.pose(address.switch("slipped")?.unwrap_or(false));
    cx.announce(cx.words(lesson.game()).lesson(lesson).teaching);
    cx.announce_status(class.status(cx));
    Ok(Box::new(class))
}

impl Class {
    fn pose(&mut self, has_slipped: bool) {
        let drill = self.lesson.drills().take(Lesson::TASKS).nth(self.done);
        self.task = drill.map(|drill| exercise::of_drill(drill, true, has_slipped));
    }

    fn status(&self, cx: &Context) -> Status {
        let (text, words, opponent) =
            (cx.text(), cx.words(self.lesson.game()), self.lesson.opponent());
        self.task.as_ref().map(|task| task.status(cx)).unwrap_or_else(|| {
            let about = words.about(Seat::Computer(opponent));
            let detail = say!(text.try_it_against, level = words.level(opponent), about = about);
            Status { headline: text.lesson_done.to_owned(), detail }
        })
    }

    /// Lets `change` work on the task, and saves a miss or the end of the lesson.
    fn attempt(&mut self, cx: &mut Context, change: impl FnOnce(&mut dyn Task, &mut Context)) {
        let Some(task) = self.task.as_deref_mut() else { return };
        let (had_slipped, was_solved) = (task.has_slipped(), task.is_solved());
        change(task, cx);
        // A legal move needs no practice.
        if task.has_slipped() && !had_slipped && !self.lesson.is_about_moving() {
            let (source, now) = (PuzzleSource::Drill(self.lesson), cx.session.now().utc);
            cx.session.add_attempt(Attempt::new(task.line().start(), source, false, None, now));
        }
        if task.is_solved() && !was_solved && self.done + 1 == Lesson::TASKS {
            cx.session.complete(self.lesson);
        }
    }

    fn ending(&self, cx: &Context) -> Vec<Node> {
        let (text, words) = (cx.text(), cx.words(self.lesson.game()));
        let play = say!(text.play_against, level = words.level(self.lesson.opponent()));
        let next =
            self.lesson.next().map(|next| button(text.next_lesson, LessonAction::Next(next)));
        let play = icon_button(icons::PLAY, play, LessonAction::TryIt).class("primary");
        vec![
            status_box(self.status(cx), Some(icons::win_badge())).class("telling"),
            el("div.row.even").key(1).child(play).child(next),
        ]
    }
}

impl Screen for Class {
    fn address(&self, _: &Context) -> Address {
        let is_solved = self.task.as_ref().is_some_and(|task| task.is_solved());
        let has_slipped = !is_solved && self.task.as_ref().is_some_and(|task| task.has_slipped());
        let done = self.done + usize::from(is_solved);
        places::lesson(self.lesson)
            .with_some("done", (done > 0).then_some(done))
            .with_some("slipped", has_slipped.then_some("on"))
    }

    fn parent(&self) -> Address {
        places::course(self.lesson.game())
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        let start = || Shown::end_of(&History::new(self.lesson.game().start()));
        Some(self.task.as_ref().map_or_else(start, |task| task.shown()))
    }

    fn view(&self, cx: &Context) -> Layout {
        let (words, count) = (cx.words(self.lesson.game()), (self.done + 1).min(Lesson::TASKS));
        let (board, rest) = match self.task.as_deref() {
            Some(task) => (
                task.board(cx),
                exercise::panel(task, false, LessonAction::GoOn(self.done + 1), cx),
            ),
            None => {
                let bar = players::of_sides(words, &cx.board.shown);
                ([bar, cx.board_view(&BoardExtras::default())], self.ending(cx))
            }
        };
        let teaching = el("p.teaching").child(words.lesson(self.lesson).teaching);
        Layout {
            title: Some(words.lesson(self.lesson).title),
            tools: vec![note(say!(
                words.text.place_of_total,
                count = count,
                total = Lesson::TASKS
            ))],
            board: Some(board),
            panel: [teaching].into_iter().chain(rest).collect(),
            activity: Activity::thinking_if(
                self.task.as_ref().is_some_and(|task| task.is_busy(cx)),
            ),
            ..Layout::default()
        }
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        match action.read() {
            Some(LessonAction::GoOn(index)) if index > self.done => {
                (self.done, cx.board.refused) = (index, None);
                self.pose(false);
                cx.announce_status(self.status(cx));
            }
            Some(LessonAction::GoOn(_)) => {}
            Some(LessonAction::TryIt) => challenge(self.lesson.game(), self.lesson.opponent(), cx),
            Some(LessonAction::Next(lesson)) => cx.route(Route::Instead(places::lesson(lesson))),
            None => self.attempt(cx, |task, cx| task.press(action, cx)),
        }
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        self.task.iter().for_each(|task| task.work(cx, work));
    }

    fn receive(&mut self, _: Job, reply: Reply, cx: &mut Context) {
        self.attempt(cx, |task, cx| task.receive(reply, cx));
    }
}
