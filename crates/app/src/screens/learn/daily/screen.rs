//! The puzzle of one day as a screen.

use super::midnight;
use crate::components::LearningQuery;
use crate::components::exercise::{self, Exercise, Goal, Task, TaskEvent, TaskScreen};
use crate::screen::{
    BoardLine, Context, Layout, Route, Screen, ScreenResult, Sheet, Work, opened, places,
};
use crossflip_coach::{Attempt, Day, Grade, PuzzleSource, SolvedDay, can_force_win, daily_puzzle};
use crossflip_core::{Game as _, History};
use crossflip_library::Entry;
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::calendar::{Calendar, day_name, month_title};
use crossflip_ui::widgets::{Status, icon_button, note, status_box};
use crossflip_ui::{Command, celebration, el, icons};

pub const PARTS: &[&str] = &["day", "slipped"];

const CONFETTI: usize = 30;

#[derive(Clone)]
enum DailyAction {
    Task(TaskEvent),
    Open(Day),
    /// Opens the calendar at the month of this day.
    ShowMonth(Day),
    CloseCalendar,
    MorePuzzles,
}

struct DailyScreen {
    day: Day,
    /// The date at the last event.
    today: Day,
    exercise: Exercise,
    /// Whether it was solved on this screen, and not before a reload.
    is_celebrating: bool,
    learning_query: LearningQuery,
    /// The library's solved days, and this one as soon as it is solved.
    solved: Vec<Day>,
    /// A day of the month that the calendar shows, while that is open.
    month: Option<Day>,
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let today = cx.now().day();
    let day = address.read("day", |day| day.parse().ok())?.unwrap_or(today);
    // A friend in another time zone may be a day ahead.
    if day > today.plus(1) {
        let message = cx.text().day_to_come;
        cx.inform(message);
        return open(&places::daily(None), cx);
    }
    let posed = History::new(daily_puzzle(day));
    let is_winning = |line: &History| can_force_win(line.start().turn(), &line.end());
    let line = address.clone().with_line(&posed).line()?.filter(is_winning).unwrap_or(posed);
    let exercise = Exercise::new(Goal::Win, line, address.switch("slipped")?.unwrap_or(false));
    cx.announce(day_name(day, cx.text()));
    cx.announce_status(exercise.status(cx));
    let learning_query = LearningQuery::default();
    opened(DailyScreen {
        day,
        today,
        exercise,
        learning_query,
        solved: Vec::new(),
        month: None,
        is_celebrating: false,
    })
}

impl DailyScreen {
    /// Passes an event to the exercise. A miss comes back among the puzzles, and costs no star.
    fn attempt(&mut self, event: TaskEvent, cx: &mut Context) {
        let (had_slipped, was_solved) = (self.exercise.has_slipped(), self.exercise.is_solved());
        self.exercise.update(event, cx);
        let (position, now) = (self.exercise.line().start(), cx.now().utc);
        if self.exercise.has_slipped() && !had_slipped {
            let miss = Attempt::new(position, PuzzleSource::Fresh(Grade::Easy), false, None, now);
            cx.storage_mut().save(Entry::Attempt(miss));
        }
        if self.exercise.is_solved() && !was_solved {
            cx.storage_mut().save(Entry::SolvedDay(SolvedDay { day: self.day, at: now }));
            self.note_solved(self.day);
            self.is_celebrating = true;
            cx.announce(self.praise(cx));
        }
    }

    fn note_solved(&mut self, day: Day) {
        if !self.solved.contains(&day) {
            self.solved.push(day);
        }
    }

    fn praise(&self, cx: &Context) -> String {
        say!(cx.text().daily_star, count = self.solved.len())
    }

    fn calendar(&self, cx: &Context) -> Calendar<'_> {
        Calendar { text: cx.text(), today: self.today, solved: &self.solved, open: Some(self.day) }
    }
}

impl Screen for DailyScreen {
    type Action = DailyAction;

    fn address(&self, _: &Context) -> Address {
        let (moves, has_slipped) = (self.exercise.line().transcript(), self.exercise.has_slipped());
        // Once it is begun, a reload after midnight must find the same puzzle.
        let is_any_today = self.day == self.today && moves.is_empty() && !has_slipped;
        places::daily((!is_any_today).then_some(self.day))
            .with_some("moves", (!moves.is_empty()).then_some(moves))
            .with_some("slipped", has_slipped.then_some("on"))
    }

    fn parent(&self) -> Address {
        places::learn(self.exercise.line().start().kind())
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(self.exercise.shown())
    }

    fn view(&self, cx: &Context) -> Layout<DailyAction> {
        let (text, exercise) = (cx.text(), &self.exercise);
        // A link can show a whole solution, which earns nothing.
        let status = if exercise.is_solved() && self.solved.contains(&self.day) {
            let praise = Status { headline: text.solved.to_owned(), detail: self.praise(cx) };
            status_box(praise, Some(icons::win_badge()))
        } else {
            status_box(exercise.status(cx), None)
        };
        let main = if exercise.is_solved() {
            icon_button(icons::TARGET, text.more_puzzles, DailyAction::MorePuzzles).key(1)
        } else {
            icon_button(icons::HINT, text.show_me, DailyAction::Task(TaskEvent::ShowMe))
                .enabled(exercise.awaits_answer())
        };
        let calendar =
            icon_button(icons::CALENDAR, text.calendar, DailyAction::ShowMonth(self.day));
        let layout = exercise::layout::<Self>(exercise, false, DailyAction::MorePuzzles, cx);
        let confetti = self.is_celebrating.then(|| celebration(CONFETTI, None));
        Layout {
            board: layout.board.map(|[bar, board]| [bar, board.child(confetti)]),
            title: Some(text.daily_puzzle),
            tools: vec![note(day_name(self.day, text))],
            panel: vec![
                status.class("telling"),
                el("div.row.even").child(main).child(calendar.attr("aria-haspopup", "dialog")),
                self.calendar(cx).week().map(DailyAction::Open),
            ],
            activity: layout.activity,
        }
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<DailyAction>> {
        let (text, month, calendar) = (cx.text(), self.month?, self.calendar(cx));
        let count = Some(self.solved.len()).filter(|&count| count > 0);
        let content = vec![
            el("div.calendar")
                .child(calendar.month_bar(month).map(DailyAction::ShowMonth))
                .child(calendar.month(month).map(DailyAction::Open)),
            el("div")
                .child(count.map(|count| el("b").child(say!(text.days_solved, count = count))))
                .child(note(text.calendar_note)),
        ];
        Some(Sheet { title: text.calendar, content, close: DailyAction::CloseCalendar })
    }

    fn update(&mut self, action: DailyAction, cx: &mut Context) {
        match action {
            DailyAction::Task(event) => self.attempt(event, cx),
            DailyAction::Open(day) if day == self.day && !self.exercise.is_solved() => {
                self.month = None
            }
            DailyAction::Open(day) => cx.route(Route::Instead(places::daily(Some(day)))),
            DailyAction::ShowMonth(day) => {
                if self.month.replace(day).is_some() {
                    cx.announce(month_title(day, cx.text()));
                }
            }
            DailyAction::CloseCalendar => self.month = None,
            DailyAction::MorePuzzles => {
                cx.go(Address::of_view("puzzles").with_game(self.exercise.line().start().kind()))
            }
        }
    }

    fn action_for(&self, command: Command) -> Option<DailyAction> {
        TaskEvent::of_command(command).map(DailyAction::Task)
    }

    fn sync(&mut self, cx: &mut Context) {
        self.learning_query.sync(cx);
        // The puzzle on the board stays, since someone may be thinking about it.
        let (text, today) = (cx.text(), cx.now().day());
        if std::mem::replace(&mut self.today, today) < today && self.day != today {
            cx.inform(text.new_day).offer(text.todays_puzzle, DailyAction::Open(today));
        }
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        work.query(self.learning_query.request(), |screen, learning, _| {
            let days = learning.iter().flat_map(|learning| &learning.solved_days);
            days.for_each(|&day| screen.note_solved(day));
            screen.learning_query.receive(learning);
        });
        work.after(midnight(cx), |_, _| {});
        exercise::work(self, cx, work);
    }
}

impl TaskScreen for DailyScreen {
    fn task(&self) -> Option<&dyn Task> {
        Some(&self.exercise)
    }

    fn wrap(event: TaskEvent) -> DailyAction {
        DailyAction::Task(event)
    }
}
