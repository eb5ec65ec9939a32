//! The screen for setting up a position.

use super::Layout;
use super::board::BoardExtras;
use super::icons;
use super::node::el;
use super::widgets::{button, choice, field, tool};
use crate::app::App;
use crate::editor::{Editor, EditorAction};
use crossflip_core::{Game, Side};

impl App {
    pub(super) fn editor_screen(&self, editor: &Editor) -> Layout {
        let (text, words, position) = (self.text(), self.words(), editor.setup.start());
        let sides = Side::BOTH.map(|side| (side, words.side(side)));
        let brushes =
            [(Some(Side::First), sides[0].1), (Some(Side::Second), sides[1].1), (None, text.erase)];
        let problem = words.setup_problem(&position);
        let go =
            if problem.is_some() && editor.is_playable() { text.play_anyway } else { text.play_on };
        let tools = el("div")
            .child(
                tool(icons::UNDO, text.undo, EditorAction::Undo)
                    .enabled(!editor.earlier.is_empty()),
            )
            .child(tool(icons::RESET, text.usual_start, EditorAction::UsualStart))
            .child(tool(icons::TRASH, text.clear_board, EditorAction::Clear));
        Layout {
            players: self.side_names(),
            main: self.board_view(&BoardExtras::default()).class("editable"),
            panel: vec![
                self.screen_title(text.set_up).child(tools),
                field(choice(text.put_on_board, &brushes, editor.brush, EditorAction::Brush))
                    .class("inline"),
                field(choice(text.to_move, &sides, position.turn(), EditorAction::Turn))
                    .class("inline"),
                problem.map(|problem| el("p.problem").child(problem)).into(),
                button(go, EditorAction::Play).class("primary").enabled(editor.is_playable()),
            ],
        }
    }
}
