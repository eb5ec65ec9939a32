//! Retrying the mistakes of a review, one by one. The review is completed first.

use super::game_line::GameLine;
use super::judged_line::JudgedLine;
use crate::components::controls;
use crate::components::exercise::{self, Exercise, Goal, Task, TaskEvent, TaskScreen};
use crate::screen::{
    Activity, BoardLine, Context, Layout, Screen, ScreenResult, Work, opened, places,
};
use crossflip_core::{History, Side};
use crossflip_library::prefix;
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::{Status, note, status_box};
use crossflip_ui::{BoardExtras, Command, el};

pub const PARTS: &[&str] = &["id", "side", "done", "found", "slipped"];

#[derive(Clone)]
enum RetryAction {
    Task(TaskEvent),
    /// Goes on to the exercise with this index. Pressed twice, it still goes on by one.
    GoOn(usize),
}

struct RetryScreen {
    judged: JudgedLine,
    side: Side,
    /// How many exercises are behind, and how many of them were solved unaided.
    done: usize,
    found: usize,
    /// `None` while the review is being completed, and after the last one.
    exercise: Option<Exercise>,
    /// Whether the first exercise to be posed has had a wrong try before a reload.
    has_slipped: bool,
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    GameLine::open(address, cx, |game_line, address, cx| {
        JudgedLine::last_ply(&game_line)?;
        let done = address.number::<u8>("done")?.unwrap_or(0).into();
        opened(RetryScreen {
            side: address.choice("side", &places::SIDES)?.unwrap_or(Side::First),
            found: address.number("found")?.unwrap_or(0).min(done),
            has_slipped: address.switch("slipped")?.unwrap_or(false),
            judged: JudgedLine::new(game_line, cx),
            exercise: None,
            done,
        })
    })
}

impl RetryScreen {
    /// The counts that hold once the exercise on the board is left.
    fn counts_after(&self, exercise: &Exercise) -> (usize, usize) {
        (self.done + 1, self.found + usize::from(exercise.is_solved() && !exercise.has_slipped()))
    }

    fn pose(&mut self, cx: &mut Context) {
        let Some(&ply) = self.judged.to_retry(self.side).get(self.done) else { return };
        let (line, judgement) =
            (&self.judged.game_line.line, self.judged.judgements()[ply].clone());
        let goal =
            Goal::Improve(judgement.expect("a fault is judged").into(), prefix(line, ply + 1));
        let has_slipped = std::mem::take(&mut self.has_slipped);
        let exercise = Exercise::new(goal, History::new(line.position(ply)), has_slipped);
        cx.announce_status(exercise.status(cx));
        self.exercise = Some(exercise);
    }

    fn closing_words(&self, cx: &Context) -> Status {
        let (text, total) = (cx.text(), self.judged.to_retry(self.side).len());
        if total == 0 {
            return Status { headline: text.nothing_to_retry.to_owned(), detail: String::new() };
        }
        let detail = say!(text.found_unaided, count = self.found.min(total), total = total);
        Status { headline: text.all_retried.to_owned(), detail }
    }
}

impl Screen for RetryScreen {
    type Action = RetryAction;

    fn address(&self, _: &Context) -> Address {
        let game_line = &self.judged.game_line;
        let (done, found, has_slipped) = match &self.exercise {
            Some(exercise) if exercise.is_solved() => {
                let (done, found) = self.counts_after(exercise);
                (done, found, false)
            }
            Some(exercise) => (self.done, self.found, exercise.has_slipped()),
            None => (self.done, self.found, self.has_slipped),
        };
        places::retry(game_line.id, &game_line.line, self.side)
            .with("done", done)
            .with("found", found)
            .with_some("slipped", has_slipped.then_some("on"))
    }

    fn parent(&self) -> Address {
        self.judged.game_line.address("review")
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(
            self.exercise
                .as_ref()
                .map_or(BoardLine::end_of(&self.judged.game_line.line), Task::shown),
        )
    }

    fn view(&self, cx: &Context) -> Layout<RetryAction> {
        let (text, game_line) = (cx.text(), &self.judged.game_line);
        let titled = Layout { title: Some(text.retry_title), ..Layout::default() };
        let Some(exercise) = &self.exercise else {
            let is_judging = !self.judged.is_complete();
            let panel = if is_judging {
                let status =
                    Status { headline: text.finding_mistakes.to_owned(), detail: String::new() };
                vec![status_box(status, None), self.judged.progress(cx).key(1)]
            } else {
                let done = controls::done_button(cx);
                vec![status_box(self.closing_words(cx), None), el("div.row").key(2).child(done)]
            };
            let board = game_line.board(&game_line.line.end(), &BoardExtras::default(), cx);
            let activity = Activity::thinking_if(is_judging);
            return Layout { board: Some(board), panel, activity, ..titled };
        };
        let total = self.judged.to_retry(self.side).len();
        Layout {
            tools: vec![note(say!(text.place_of_total, count = self.done + 1, total = total))],
            title: titled.title,
            ..exercise::layout::<Self>(exercise, true, RetryAction::GoOn(self.done + 1), cx)
        }
    }

    fn update(&mut self, action: RetryAction, cx: &mut Context) {
        match action {
            RetryAction::Task(event) => {
                if let Some(exercise) = &mut self.exercise {
                    exercise.update(event, cx);
                }
            }
            RetryAction::GoOn(index) => {
                let Some(left) = self.exercise.take_if(|_| index > self.done) else { return };
                (self.done, self.found) = self.counts_after(&left);
                if self.done >= self.judged.to_retry(self.side).len() {
                    cx.announce_status(self.closing_words(cx));
                }
            }
        }
    }

    fn action_for(&self, command: Command) -> Option<RetryAction> {
        TaskEvent::of_command(command).map(RetryAction::Task)
    }

    fn sync(&mut self, cx: &mut Context) {
        if self.judged.game_line.is_open_or_reopen(self.address(cx), cx) && self.exercise.is_none()
        {
            self.judged.sync(cx);
            if self.judged.is_complete() {
                self.pose(cx);
            }
        }
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        match self.exercise {
            Some(_) => exercise::work(self, cx, work),
            None => self.judged.work(|retry: &mut Self| &mut retry.judged, cx, work),
        }
    }
}

impl TaskScreen for RetryScreen {
    fn task(&self) -> Option<&dyn Task> {
        Some(self.exercise.as_ref()?)
    }

    fn wrap(event: TaskEvent) -> RetryAction {
        RetryAction::Task(event)
    }
}
