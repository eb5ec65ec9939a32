//! The editor as a screen.

use super::state::{EditorAction, EditorScreen};
use super::view;
use crate::screen::{BoardLine, Context, Layout, Screen, ScreenResult, opened, places};
use crossflip_core::{History, Side};
use crossflip_links::Address;
use crossflip_ui::Command;

pub const PARTS: &[&str] = &["brush"];

const BRUSHES: [(Option<Side>, &str); 2] = [(Some(Side::Second), "second"), (None, "none")];

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let position = address.line()?.map_or(cx.game_of(address)?.start(), |line| line.end());
    let brush = address.choice("brush", &BRUSHES)?.unwrap_or(Some(Side::First));
    opened(EditorScreen { position, brush, earlier: Vec::new() })
}

impl Screen for EditorScreen {
    type Action = EditorAction;

    fn address(&self, _: &Context) -> Address {
        places::editor(self.position).with_choice("brush", &BRUSHES, self.brush)
    }

    fn view(&self, cx: &Context) -> Layout<EditorAction> {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(BoardLine::end_of(&History::new(self.position)))
    }

    fn update(&mut self, action: EditorAction, cx: &mut Context) {
        self.act(action, cx);
    }

    fn action_for(&self, command: Command) -> Option<EditorAction> {
        Some(match command {
            Command::Square(square) => EditorAction::Square(square),
            Command::Undo => EditorAction::Undo,
            _ => return None,
        })
    }
}
