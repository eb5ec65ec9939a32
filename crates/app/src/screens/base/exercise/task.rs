//! What Retry, the puzzles and the lessons need of anything that they pose.

use crate::action::{Action, Intent};
use crate::screens::base::context::Context;
use crate::screens::base::screen::Shown;
use crate::services::{Reply, Work};
use crate::ui::widgets::{Status, icon_button, status_box};
use crate::ui::{Node, Shortcut, el, icons};
use crossflip_core::History;

pub trait Task {
    /// Its position, and the moves made since.
    fn line(&self) -> &History;

    /// Whether a wrong answer was tried or the right one shown.
    fn has_slipped(&self) -> bool;

    fn is_solved(&self) -> bool;

    fn awaits_answer(&self) -> bool;

    fn is_busy(&self, cx: &Context) -> bool;

    fn work(&self, cx: &Context, work: &mut Work);

    /// [`Shortcut::Hint`] shows the answer.
    fn press(&mut self, action: Action, cx: &mut Context);

    fn receive(&mut self, _reply: Reply, _cx: &mut Context) {}

    fn shown(&self) -> Shown;

    fn status(&self, cx: &Context) -> Status;

    /// The players' bar and the board.
    fn board(&self, cx: &Context) -> [Node; 2];

    /// The controls for an answer that is not given on the board.
    fn answers(&self, _cx: &Context) -> Option<Node> {
        None
    }
}

/// The status and the buttons. `onward` goes on to the next task.
pub fn panel(task: &dyn Task, may_skip: bool, onward: impl Intent, cx: &Context) -> Vec<Node> {
    let text = cx.text();
    let show_me = icon_button(icons::HINT, text.show_me, Shortcut::Hint);
    let next = icon_button(icons::NEXT, text.next, onward);
    // With keys of their own they are different controls, so a double tap cannot press both.
    let onward = match (task.is_solved(), may_skip) {
        (true, _) => next.class("primary").key(1),
        (false, true) => icon_button(icons::PASS, text.skip, onward).key(2),
        (false, false) => next.enabled(false).key(2),
    };
    let picture = (task.is_solved() && !task.has_slipped()).then(icons::win_badge);
    vec![
        status_box(task.status(cx), picture).class("telling"),
        task.answers(cx).into(),
        el("div.row.even").child(show_me.enabled(task.awaits_answer())).child(onward),
    ]
}
