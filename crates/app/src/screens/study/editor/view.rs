//! The board with its brushes.

use super::state::{EditorAction, EditorScreen};
use crate::screen::{Context, Layout};
use crossflip_core::{Game as _, Side};
use crossflip_ui::widgets::{button, choice, field, labelled_tool, short_tool};
use crossflip_ui::{BoardExtras, el, icons, players};

pub fn layout(editor: &EditorScreen, cx: &Context) -> Layout<EditorAction> {
    let (text, position) = (cx.text(), editor.position);
    let words = cx.words(position.kind());
    let sides = Side::BOTH.map(|side| (side, words.side(side)));
    let brushes =
        [(Some(Side::First), sides[0].1), (Some(Side::Second), sides[1].1), (None, text.erase)];
    let (problem, is_playable) = (editor.problem(words), editor.is_playable());
    let play = if problem.is_some() && is_playable { text.play_anyway } else { text.play_on };
    let tools = vec![
        labelled_tool(icons::UNDO, text.undo, EditorAction::Undo)
            .enabled(!editor.earlier.is_empty()),
        labelled_tool(icons::RESET, text.reset, EditorAction::UsualStart),
        short_tool(icons::TRASH, text.clear_board_short, text.clear_board, EditorAction::Clear),
    ];
    let onward = el("div.row.even")
        .child(button(text.menu_study, EditorAction::Study).enabled(is_playable))
        .child(button(play, EditorAction::Play).class("primary").enabled(is_playable));
    let board = cx.board_view(&BoardExtras::default()).class("editable");
    Layout {
        title: Some(text.set_up),
        tools,
        board: Some([players::of_sides(words, &position), board]),
        panel: vec![
            field(choice(text.put_on_board, &brushes, editor.brush, EditorAction::Brush))
                .class("inline"),
            field(choice(text.to_move, &sides, position.turn(), EditorAction::Turn))
                .class("inline"),
            onward,
            problem.map(|problem| el("p.problem").child(problem)).into(),
        ],
        ..Layout::default()
    }
}
