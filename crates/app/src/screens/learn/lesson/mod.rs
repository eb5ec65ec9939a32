//! One lesson: its idea, three positions to solve, and the opponent to try it on.

use crate::components::challenge;
use crate::components::exercise::{self, Task, TaskEvent, TaskScreen};
use crate::screen::{
    BoardLine, Context, Layout, Route, Screen, ScreenResult, Work, opened, places,
};
use crossflip_coach::{Attempt, Lesson, LessonCompletion, PuzzleSource};
use crossflip_core::History;
use crossflip_library::{Entry, Seat};
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::{Status, button, icon_button, note, status_box};
use crossflip_ui::{BoardExtras, Command, Node, el, icons, players};

pub const PARTS: &[&str] = &["name", "done", "slipped"];

#[derive(Clone)]
enum LessonAction {
    Task(TaskEvent),
    /// Goes on to the task with this index. Pressed twice, it still goes on by one.
    GoOn(usize),
    TryIt,
    Next(Lesson),
}

struct LessonScreen {
    lesson: Lesson,
    /// How many tasks are behind.
    done: usize,
    /// `None` after the last.
    task: Option<Box<dyn Task>>,
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let first = Lesson::course(cx.game_of(address)?).next();
    let lesson = address.read("name", Lesson::named)?.or(first).expect("a course has lessons");
    let done = address.number("done")?.unwrap_or(0).min(Lesson::TASKS);
    let mut screen = LessonScreen { lesson, done, task: None };
    screen.pose(address.switch("slipped")?.unwrap_or(false));
    cx.announce(cx.words(lesson.game()).lesson(lesson).teaching);
    cx.announce_status(screen.status(cx));
    opened(screen)
}

impl LessonScreen {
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

    /// Passes an event to the task, and saves a miss or the end of the lesson.
    fn attempt(&mut self, event: TaskEvent, cx: &mut Context) {
        let Some(task) = self.task.as_deref_mut() else { return };
        let (had_slipped, was_solved) = (task.has_slipped(), task.is_solved());
        task.update(event, cx);
        // A legal move needs no practice.
        if task.has_slipped() && !had_slipped && !self.lesson.is_about_moving() {
            let (source, now) = (PuzzleSource::Drill(self.lesson), cx.now().utc);
            cx.storage_mut().save(Entry::Attempt(Attempt::new(
                task.line().start(),
                source,
                false,
                None,
                now,
            )));
        }
        if task.is_solved() && !was_solved && self.done + 1 == Lesson::TASKS {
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

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        let start = || BoardLine::end_of(&History::new(self.lesson.game().start()));
        Some(self.task.as_ref().map_or_else(start, |task| task.shown()))
    }

    fn view(&self, cx: &Context) -> Layout<LessonAction> {
        let (words, count) = (cx.words(self.lesson.game()), (self.done + 1).min(Lesson::TASKS));
        let mut layout = match self.task() {
            Some(task) => {
                exercise::layout::<Self>(task, false, LessonAction::GoOn(self.done + 1), cx)
            }
            None => {
                let bar = players::of_sides(words, &cx.board().shown);
                let board = Some([bar, cx.board_view(&BoardExtras::default())]);
                Layout { board, panel: self.ending(cx), ..Layout::default() }
            }
        };
        layout.panel.insert(0, el("p.teaching").child(words.lesson(self.lesson).teaching));
        Layout {
            title: Some(words.lesson(self.lesson).title),
            tools: vec![note(say!(
                words.text.place_of_total,
                count = count,
                total = Lesson::TASKS
            ))],
            ..layout
        }
    }

    fn update(&mut self, action: LessonAction, cx: &mut Context) {
        match action {
            LessonAction::Task(event) => self.attempt(event, cx),
            LessonAction::GoOn(index) if index > self.done => {
                self.done = index;
                self.pose(false);
                cx.announce_status(self.status(cx));
            }
            LessonAction::GoOn(_) => {}
            LessonAction::TryIt => challenge(self.lesson.game(), self.lesson.opponent(), cx),
            LessonAction::Next(lesson) => cx.route(Route::Instead(places::lesson(lesson))),
        }
    }

    fn action_for(&self, command: Command) -> Option<LessonAction> {
        TaskEvent::of_command(command).map(LessonAction::Task)
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        exercise::work(self, cx, work);
    }
}

impl TaskScreen for LessonScreen {
    fn task(&self) -> Option<&dyn Task> {
        self.task.as_deref()
    }

    fn wrap(event: TaskEvent) -> LessonAction {
        LessonAction::Task(event)
    }
}
