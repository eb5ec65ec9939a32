//! The editor as a screen.

use super::state::{Editor, EditorAction};
use super::view;
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Context, Layout, Opened, Screen, Shown, places};
use crate::ui::Shortcut;
use crossflip_core::{History, Side};

pub const PARTS: &[&str] = &["brush"];

const BRUSHES: [(Option<Side>, &str); 2] = [(Some(Side::Second), "second"), (None, "none")];

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    let position = address.line()?.map_or(cx.game_of(address)?.start(), |line| line.end());
    let brush = address.choice("brush", &BRUSHES)?.unwrap_or(Some(Side::First));
    Ok(Box::new(Editor { position, brush, earlier: Vec::new() }))
}

impl Screen for Editor {
    fn address(&self, _: &Context) -> Address {
        places::editor(self.position).with_choice("brush", &BRUSHES, self.brush)
    }

    fn view(&self, cx: &Context) -> Layout {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(Shown::end_of(&History::new(self.position)))
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        if let Some(square) = action.read() {
            self.paint(square, cx);
        } else if let Some(action) = action.read() {
            self.act(action, cx);
        } else if let Some(Shortcut::Undo) = action.read() {
            self.act(EditorAction::Undo, cx);
        }
    }
}
