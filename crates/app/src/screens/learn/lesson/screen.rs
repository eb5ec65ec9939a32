//! The stages of a lesson, and moving between them.

use super::walkthrough::{Reply, Walkthrough};
use super::walkthrough_view;
use crate::components::challenge;
use crate::components::exercise::{self, Task, TaskEvent, TaskScreen};
use crate::screen::{
    BoardLine, Context, Layout, Route, Screen, ScreenResult, Work, opened, places,
};
use crossflip_coach::{Attempt, Lesson, LessonCompletion, PuzzleSource};
use crossflip_core::{History, Square};
use crossflip_library::{Entry, Seat};
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::{Status, button, icon_button, labelled_tool, note, status_box, tool};
use crossflip_ui::{BoardExtras, Command, Node, Seek, el, icons, players};

pub const PARTS: &[&str] = &["name", "step", "done", "slipped"];

#[derive(Clone)]
pub enum LessonAction {
    Square(Square),
    Back,
    Forward,
    /// Leaves the demonstration for the practice, or the practice for the test.
    Skip,
    Reveal,
    TryAgain,
    Task(TaskEvent),
    TryIt,
    Next(Lesson),
}

enum LessonStage {
    Walkthrough(Walkthrough),
    /// A task, with its index.
    Test(usize, Box<dyn Task>),
    Done,
}

impl LessonStage {
    /// The step with this index, or the last one.
    fn step(lesson: Lesson, index: usize) -> Self {
        let script = lesson.script();
        let index = index.min(script.steps.len() - 1);
        Self::Walkthrough(Walkthrough::at(script, index))
    }

    fn task(lesson: Lesson, TestPlace { done: index, has_slipped }: TestPlace) -> Self {
        let drill = lesson.tasks().into_iter().nth(index);
        drill.map_or(Self::Done, |it| Self::Test(index, exercise::of_drill(it, true, has_slipped)))
    }
}

/// How far the test has come.
#[derive(Clone, Copy, Default)]
struct TestPlace {
    done: usize,
    has_slipped: bool,
}

struct LessonScreen {
    lesson: Lesson,
    /// Where the test goes on, if it was left in order to watch the demonstration again.
    paused_test: Option<TestPlace>,
    stage: LessonStage,
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let first = Lesson::course(cx.game_of(address)?).next();
    let lesson = address.read("name", Lesson::named)?.or(first).expect("a course has lessons");
    let (done, has_slipped) = (address.number("done")?, address.switch("slipped")? == Some(true));
    let paused_test =
        (done.is_some() || has_slipped).then(|| TestPlace { done: done.unwrap_or(0), has_slipped });
    let stage = match (address.number::<usize>("step")?, paused_test) {
        (None, Some(place)) => LessonStage::task(lesson, place),
        (step, _) => LessonStage::step(lesson, step.unwrap_or(1).saturating_sub(1)),
    };
    let screen = LessonScreen { lesson, paused_test, stage };
    cx.announce_status(screen.status(cx));
    opened(screen)
}

impl LessonScreen {
    fn status(&self, cx: &Context) -> Status {
        let (text, words) = (cx.text(), cx.words(self.lesson.game()));
        match &self.stage {
            LessonStage::Walkthrough(walk) => walkthrough_view::status(self.lesson, walk, cx),
            LessonStage::Test(_, task) => task.status(cx),
            LessonStage::Done => {
                let opponent = self.lesson.opponent();
                let about = words.about(Seat::Computer(opponent));
                let detail =
                    say!(text.try_it_against, level = words.level(opponent), about = about);
                Status { headline: text.lesson_done.to_owned(), detail }
            }
        }
    }

    /// Such as “Watch: 2 of 6”.
    fn progress(&self, cx: &Context) -> String {
        let text = cx.text();
        let (label, index, total) = match &self.stage {
            LessonStage::Walkthrough(Walkthrough { script, index, .. }) => {
                let shown = script.demonstration_length();
                match index.checked_sub(shown) {
                    None => (text.lesson_watch, *index, shown),
                    Some(index) => (text.lesson_try, index, script.steps.len() - shown),
                }
            }
            LessonStage::Test(index, _) => (text.lesson_test, *index, Lesson::TASKS),
            LessonStage::Done => return String::new(),
        };
        let place = say!(text.place_of_total, count = index + 1, total = total);
        say!(text.labelled, label = label, text = place)
    }

    /// `None` before the test has begun.
    fn test_place(&self) -> Option<TestPlace> {
        match &self.stage {
            LessonStage::Walkthrough(_) => self.paused_test,
            LessonStage::Test(index, task) => Some(TestPlace {
                done: index + usize::from(task.is_solved()),
                has_slipped: task.has_slipped() && !task.is_solved(),
            }),
            LessonStage::Done => Some(TestPlace { done: Lesson::TASKS, has_slipped: false }),
        }
    }

    /// The first task that is not solved.
    fn test(&self) -> LessonStage {
        LessonStage::task(self.lesson, self.test_place().unwrap_or_default())
    }

    fn enter(&mut self, stage: LessonStage, cx: &mut Context) {
        if matches!(stage, LessonStage::Test(0, _)) {
            cx.announce(cx.words(self.lesson.game()).lesson(self.lesson).teaching);
        }
        self.stage = stage;
        cx.announce_status(self.status(cx));
    }

    fn go_back(&mut self, cx: &mut Context) {
        let stage = match self.stage {
            LessonStage::Walkthrough(Walkthrough { index: 0, .. }) | LessonStage::Done => return,
            LessonStage::Walkthrough(Walkthrough { index, .. }) => {
                LessonStage::step(self.lesson, index - 1)
            }
            LessonStage::Test(..) => {
                self.paused_test = self.test_place();
                LessonStage::step(self.lesson, 0)
            }
        };
        self.enter(stage, cx);
    }

    /// Changes the walkthrough, and reads out its caption if that has changed.
    fn walk(&mut self, cx: &mut Context, change: impl FnOnce(&mut Walkthrough, &mut Context)) {
        let LessonStage::Walkthrough(walk) = &mut self.stage else { return };
        let before = (walk.index, walk.reply);
        change(walk, cx);
        if (walk.index, walk.reply) != before {
            cx.announce_status(self.status(cx));
        }
    }

    fn go_forward(&mut self, cx: &mut Context) {
        match &self.stage {
            LessonStage::Walkthrough(walk) if walk.index + 1 == walk.script.steps.len() => {
                self.enter(self.test(), cx)
            }
            LessonStage::Walkthrough(walk) if walk.step().answer.is_none() => {
                self.walk(cx, Walkthrough::advance)
            }
            LessonStage::Test(_, task) if task.is_solved() => self.enter(self.test(), cx),
            _ => {}
        }
    }

    fn skip(&mut self, cx: &mut Context) {
        let LessonStage::Walkthrough(walk) = &self.stage else { return };
        let stage = match walk.script.demonstration_length() {
            practice if walk.index < practice && self.paused_test.is_none() => {
                LessonStage::step(self.lesson, practice)
            }
            _ => self.test(),
        };
        self.enter(stage, cx);
    }

    /// Passes an event to the task, and saves a miss or the end of the lesson.
    fn attempt(&mut self, event: TaskEvent, cx: &mut Context) {
        let LessonStage::Test(index, task) = &mut self.stage else { return };
        let (had_slipped, was_solved) = (task.has_slipped(), task.is_solved());
        task.update(event, cx);
        // A legal move needs no practice.
        let comes_back = self.lesson.game().rules().tools.puzzles && !self.lesson.is_about_moving();
        if task.has_slipped() && !had_slipped && comes_back {
            let (source, now) = (PuzzleSource::Drill(self.lesson), cx.now().utc);
            let attempt = Attempt::new(task.line().start(), source, false, None, now);
            cx.storage_mut().save(Entry::Attempt(attempt));
        }
        if task.is_solved() && !was_solved && *index + 1 == Lesson::TASKS {
            let completion = LessonCompletion { lesson: self.lesson, at: cx.now().utc };
            cx.storage_mut().save(Entry::LessonCompletion(completion));
        }
    }

    fn ending(&self, cx: &Context) -> Vec<Node<LessonAction>> {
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

impl Screen for LessonScreen {
    type Action = LessonAction;

    fn address(&self, _: &Context) -> Address {
        let place = self.test_place();
        let step = match &self.stage {
            LessonStage::Walkthrough(walk) if walk.index > 0 || place.is_some() => {
                Some(walk.index + 1)
            }
            _ => None,
        };
        places::lesson(self.lesson)
            .with_some("step", step)
            .with_some("done", place.map(|place| place.done))
            .with_some("slipped", place.is_some_and(|place| place.has_slipped).then_some("on"))
    }

    fn parent(&self) -> Address {
        places::course(self.lesson.game())
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(match &self.stage {
            LessonStage::Walkthrough(walk) => walk.shown(),
            LessonStage::Test(_, task) => task.shown(),
            LessonStage::Done => BoardLine::end_of(&History::new(self.lesson.game().start())),
        })
    }

    fn view(&self, cx: &Context) -> Layout<LessonAction> {
        let (text, words) = (cx.text(), cx.words(self.lesson.game()));
        let summary = el("p.teaching").child(words.lesson(self.lesson).teaching);
        let layout = match &self.stage {
            LessonStage::Walkthrough(walk) => {
                let previous = tool(icons::PREVIOUS, text.previous, LessonAction::Back);
                walkthrough_view::layout(self.lesson, walk, previous.enabled(walk.index > 0), cx)
            }
            LessonStage::Test(_, task) => {
                let again = labelled_tool(icons::FIRST, text.lesson_watch, LessonAction::Back);
                let extend = |row| el("div.row.lesson-steps").key(1).child(again).child(row);
                let onward = LessonAction::Forward;
                let mut layout = exercise::layout_with::<Self>(&**task, false, onward, extend, cx);
                // A phone has no room for the summary beside a row of answers.
                layout.panel.insert(0, task.answers(cx).is_none().then_some(summary).into());
                layout
            }
            LessonStage::Done => {
                let bar = players::of_sides(words, &cx.board().shown);
                let board = Some([bar, cx.board_view(&BoardExtras::default())]);
                let panel = [summary].into_iter().chain(self.ending(cx)).collect();
                Layout { board, panel, ..Layout::default() }
            }
        };
        Layout {
            title: Some(words.lesson(self.lesson).title),
            tools: vec![note(self.progress(cx))],
            ..layout
        }
    }

    fn update(&mut self, action: LessonAction, cx: &mut Context) {
        match action {
            LessonAction::Square(square) => self.walk(cx, |walk, cx| walk.choose(square, cx)),
            LessonAction::Back => self.go_back(cx),
            LessonAction::Forward => self.go_forward(cx),
            LessonAction::Skip => self.skip(cx),
            LessonAction::Reveal => self.walk(cx, |walk, _| walk.reveal()),
            LessonAction::TryAgain => self.walk(cx, |walk, _| walk.reply = Reply::Awaited),
            LessonAction::Task(event) => self.attempt(event, cx),
            LessonAction::TryIt => challenge(self.lesson.game(), self.lesson.opponent(), cx),
            LessonAction::Next(lesson) => cx.route(Route::Instead(places::lesson(lesson))),
        }
    }

    fn action_for(&self, command: Command) -> Option<LessonAction> {
        match (command, &self.stage) {
            (Command::Seek(Seek::Next), _) => Some(LessonAction::Forward),
            (Command::Seek(Seek::Previous), LessonStage::Walkthrough(_)) => {
                Some(LessonAction::Back)
            }
            (Command::Square(square), LessonStage::Walkthrough(_)) => {
                Some(LessonAction::Square(square))
            }
            (Command::Hint, LessonStage::Walkthrough(_)) => Some(LessonAction::Reveal),
            _ => TaskEvent::of_command(command).map(LessonAction::Task),
        }
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        exercise::work(self, cx, work);
        if let LessonStage::Walkthrough(walk) = &self.stage {
            work.after(walk.timer(cx), |screen, cx| screen.walk(cx, Walkthrough::show_next_move));
        }
    }
}

impl TaskScreen for LessonScreen {
    fn task(&self) -> Option<&dyn Task> {
        if let LessonStage::Test(_, task) = &self.stage { Some(&**task) } else { None }
    }

    fn wrap(event: TaskEvent) -> LessonAction {
        LessonAction::Task(event)
    }
}
