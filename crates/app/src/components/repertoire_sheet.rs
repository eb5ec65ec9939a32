//! The sheet that puts a line into the repertoire, or takes it out.

use crate::screen::{Context, Sheet, places};
use crossflip_coach::RepertoireLine;
use crossflip_core::{GameKind, History, Side};
use crossflip_ui::widgets::{button, note, switch};
use crossflip_ui::{Node, el};

#[derive(Clone, Copy)]
pub enum RepertoireSheetAction {
    Ask,
    Close,
    Mark(Side, bool),
    Show,
}

#[derive(Default)]
pub struct RepertoireSheet {
    is_open: bool,
}

fn is_marked(side: Side, line: &History, cx: &Context) -> bool {
    let has_line = |it: &crossflip_coach::Repertoire| it.has(RepertoireLine::id_of(side, line));
    RepertoireLine::suits(side, line) && cx.repertoire().is_some_and(has_line)
}

impl RepertoireSheet {
    /// Completes a control for [`MarkAction::Ask`].
    pub fn opener(
        control: Node<RepertoireSheetAction>,
        line: &History,
        cx: &Context,
    ) -> Node<RepertoireSheetAction> {
        let is_marked = Side::BOTH.into_iter().any(|side| is_marked(side, line, cx));
        control
            .attr("aria-haspopup", "dialog")
            .class_if(is_marked, "starred")
            .attr_if(is_marked, "aria-description", cx.text().in_repertoire)
            .enabled(RepertoireLine::suits(Side::First, line))
    }

    pub fn sheet(&self, line: &History, cx: &Context) -> Option<Sheet<RepertoireSheetAction>> {
        let (text, words) = (cx.text(), cx.words(GameKind::Othello));
        let mark = |side: Side| {
            let label = [text.prepared_as_black, text.prepared_as_white][side.index()];
            switch(label, is_marked(side, line, cx), |is_on| {
                RepertoireSheetAction::Mark(side, is_on)
            })
            .enabled(RepertoireLine::suits(side, line) && cx.repertoire().is_some())
        };
        self.is_open.then(|| {
            let name = words.opening(line, line.moves().len(), cx.language());
            let buttons = el("div.row.even")
                .child(button(text.all_lines, RepertoireSheetAction::Show))
                .child(button(text.done, RepertoireSheetAction::Close).class("primary"));
            let about = el("div").child(el("p").child(name)).child(note(words.moves(line.moves())));
            Sheet {
                title: text.repertoire,
                content: vec![about, mark(Side::First), mark(Side::Second), buttons],
                close: RepertoireSheetAction::Close,
            }
        })
    }

    pub fn update(&mut self, action: RepertoireSheetAction, line: &History, cx: &mut Context) {
        match action {
            RepertoireSheetAction::Ask => self.is_open = true,
            RepertoireSheetAction::Close => self.is_open = false,
            RepertoireSheetAction::Mark(side, is_on) => cx.mark_line(side, line, is_on),
            RepertoireSheetAction::Show => {
                let side = Side::BOTH.into_iter().find(|&side| is_marked(side, line, cx));
                cx.go(places::repertoire(side));
            }
        }
    }
}
