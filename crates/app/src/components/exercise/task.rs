//! What Retry, the puzzles and the lessons need of anything that they pose.

use crate::screen::{Activity, BoardLine, Context, Layout, Screen, Work};
use crossflip_coach::Judgement;
use crossflip_core::{History, Square};
use crossflip_ui::widgets::{Status, icon_button, status_box};
use crossflip_ui::{Command, Node, el, icons};
use crossflip_workers::{JudgeMove, Timer};

/// All that can happen to a task.
#[derive(Clone)]
pub enum TaskEvent {
    Square(Square),
    /// The person asks for the answer.
    ShowMe,
    /// An answer that is a number of discs.
    Guess(u8),
    PauseOver,
    /// `None` if no worker could judge the move.
    Judged(Option<Box<Judgement>>),
}

impl TaskEvent {
    pub fn of_command(command: Command) -> Option<Self> {
        match command {
            Command::Square(square) => Some(Self::Square(square)),
            Command::Hint => Some(Self::ShowMe),
            _ => None,
        }
    }
}

pub trait Task {
    /// Its position, and the moves made since.
    fn line(&self) -> &History;

    /// Whether a wrong answer was tried or the right one shown.
    fn has_slipped(&self) -> bool;

    fn is_solved(&self) -> bool;

    fn awaits_answer(&self) -> bool;

    /// The judgement that it waits for, and whether it can go on without that.
    fn job(&self) -> Option<(JudgeMove, bool)> {
        None
    }

    fn timer(&self, cx: &Context) -> Option<Timer>;

    fn update(&mut self, event: TaskEvent, cx: &mut Context);

    fn shown(&self) -> BoardLine;

    fn status(&self, cx: &Context) -> Status;

    /// The players' bar and the board.
    fn board(&self, cx: &Context) -> [Node<TaskEvent>; 2];

    /// What the marks on the board mean, while they help with it or show why a try is wrong.
    fn legend(&self, _cx: &Context) -> Option<Node<TaskEvent>> {
        None
    }

    /// The controls for an answer that is not given on the board.
    fn answers(&self, _cx: &Context) -> Option<Node<TaskEvent>> {
        None
    }
}

/// A screen that poses tasks.
pub trait TaskScreen: Screen {
    fn task(&self) -> Option<&dyn Task>;

    /// The screen's action for an event of its task.
    fn wrap(event: TaskEvent) -> Self::Action;
}

/// Lists what the screen's task waits for.
pub fn work<S: TaskScreen>(screen: &S, cx: &Context, work: &mut Work<S>) {
    let Some(task) = screen.task() else { return };
    let on_judged = |screen: &mut S, judgement: Option<Judgement>, cx: &mut Context| {
        screen.update(S::wrap(TaskEvent::Judged(judgement.map(Box::new))), cx)
    };
    match task.job() {
        Some((job, true)) => work.try_search([job], on_judged),
        Some((job, false)) => {
            work.search([job], move |screen, it, cx| on_judged(screen, Some(it), cx))
        }
        None => {}
    }
    work.after(task.timer(cx), |screen, cx| screen.update(S::wrap(TaskEvent::PauseOver), cx));
}

/// The board, the status and the buttons. `onward` goes on to the next task.
pub fn layout<S: TaskScreen>(
    task: &dyn Task,
    may_skip: bool,
    onward: S::Action,
    cx: &Context,
) -> Layout<S::Action> {
    layout_with::<S>(task, may_skip, onward, |buttons| buttons, cx)
}

/// The same, for a screen that adds to the row of buttons.
pub fn layout_with<S: TaskScreen>(
    task: &dyn Task,
    may_skip: bool,
    onward: S::Action,
    extend: impl FnOnce(Node<S::Action>) -> Node<S::Action>,
    cx: &Context,
) -> Layout<S::Action> {
    let text = cx.text();
    let show_me = icon_button(icons::HINT, text.show_me, S::wrap(TaskEvent::ShowMe));
    let next = icon_button(icons::NEXT, text.next, onward.clone());
    // With keys of their own they are different controls, so a double tap cannot press both.
    let onward = match (task.is_solved(), may_skip) {
        (true, _) => next.class("primary").key(1),
        (false, true) => icon_button(icons::PASS, text.skip, onward).key(2),
        (false, false) => next.enabled(false).key(2),
    };
    let picture = (task.is_solved() && !task.has_slipped()).then(icons::win_badge);
    let panel = vec![
        status_box(task.status(cx), picture).class("telling"),
        task.answers(cx).map(|answers| answers.map(S::wrap)).into(),
        extend(el("div.row.even").child(show_me.enabled(task.awaits_answer())).child(onward)),
        // It comes last, so that it moves no button.
        task.legend(cx).map(|legend| legend.map(S::wrap)).into(),
    ];
    Layout {
        board: Some(task.board(cx).map(|node| node.map(S::wrap))),
        panel,
        activity: Activity::thinking_if(task.job().is_some() || task.timer(cx).is_some()),
        ..Layout::default()
    }
}
