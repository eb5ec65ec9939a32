//! The keyboard: moving over the board, typing squares, and shortcuts.

use crate::action::{Action, Intent};
use crate::host::{Effect, Focus, KeyPress};
use crate::screens::base::{Context, Readout, Shown};
use crate::ui::{BOARD_CURSOR, CURRENT_MOVE, Shortcut, Stride};
use crossflip_core::Square;
use crossflip_text::Phrases;

/// What a key asks for.
#[derive(Clone, Copy)]
pub enum Wish {
    /// Nothing more: the key has moved over the board.
    Met,
    Do(Action),
    Read(Readout),
    Back,
    ListKeys,
}

fn act(intent: impl Intent) -> Wish {
    Wish::Do(Action::of(intent))
}

/// The single-key shortcuts, with their meanings. The letters `a` to `h` are taken: they type squares.
pub fn shortcuts(text: &Phrases) -> [(&'static str, &'static str, Wish); 16] {
    [
        ("s", text.key_score, Wish::Read(Readout::Score)),
        ("l", text.key_last_move, Wish::Read(Readout::LastMove)),
        ("m", text.key_legal_moves, Wish::Read(Readout::LegalMoves)),
        ("w", text.key_whole_board, Wish::Read(Readout::Board)),
        ("p", text.pass, act(Shortcut::Pass)),
        ("u", text.undo, act(Shortcut::Undo)),
        ("r", text.redo, act(Shortcut::Redo)),
        ("t", text.hint, act(Shortcut::Hint)),
        ("n", text.reset, act(Shortcut::Reset)),
        (",", text.previous, act(Stride::Previous)),
        (".", text.next, act(Stride::Next)),
        ("i", text.analyse, act(Shortcut::Analyse)),
        ("v", text.review, act(Shortcut::Review)),
        ("j", text.previous_mistake, act(Shortcut::PreviousMistake)),
        ("k", text.next_mistake, act(Shortcut::NextMistake)),
        ("?", text.keyboard, Wish::ListKeys),
    ]
}

/// `None` for a key that is left to the browser.
pub fn interpret(press: &KeyPress, has_board: bool, cx: &mut Context) -> Option<Wish> {
    cx.board.cursor = press.square.unwrap_or(cx.board.cursor);
    let (key, typed_column) = (press.key.to_lowercase(), cx.board.typed_column.take());
    if press.control {
        return match (key.as_str(), press.shift) {
            ("z", false) => Some(act(Shortcut::Undo)),
            ("z", true) | ("y", false) => Some(act(Shortcut::Redo)),
            _ => None,
        };
    }
    let (is_on_board, has_shortcuts) =
        (press.focus == Focus::Board, cx.session.settings().shortcuts);
    if is_on_board && let Some(wish) = board_key(&key, cx) {
        return Some(wish);
    }
    if key == "escape" {
        return Some(Wish::Back);
    }
    if has_board && let Some(stride) = stride(&key, press.focus) {
        if press.focus == Focus::MoveList {
            cx.output(Effect::Focus(CURRENT_MOVE));
        }
        return Some(act(stride));
    }
    let can_type = has_board && (is_on_board || has_shortcuts);
    if can_type && let Some(wish) = type_square(&key, typed_column, cx) {
        return Some(wish);
    }
    let bound = shortcuts(cx.text()).into_iter().find(|(known, ..)| *known == key);
    bound.filter(|_| has_shortcuts).map(|(.., wish)| wish)
}

fn board_key(key: &str, cx: &mut Context) -> Option<Wish> {
    let (right, down) = match key {
        "enter" | " " => return Some(choose(cx.board.cursor, cx)),
        "arrowleft" => (-1, 0),
        "arrowright" => (1, 0),
        "arrowup" => (0, -1),
        "arrowdown" => (0, 1),
        "home" => (i8::MIN, 0),
        "end" => (i8::MAX, 0),
        _ => return None,
    };
    cx.board.move_cursor(right, down);
    cx.output(Effect::Focus(BOARD_CURSOR));
    Some(Wish::Met)
}

fn stride(key: &str, focus: Focus) -> Option<Stride> {
    // Elsewhere, the keys that scroll the page are left to do so.
    let is_in_list = matches!(focus, Focus::MoveList | Focus::Graph);
    match key {
        "arrowleft" => Some(Stride::Previous),
        "arrowright" => Some(Stride::Next),
        "arrowdown" if focus == Focus::Graph => Some(Stride::Previous),
        "arrowup" if focus == Focus::Graph => Some(Stride::Next),
        "home" if is_in_list => Some(Stride::First),
        "end" if is_in_list => Some(Stride::Last),
        _ => None,
    }
}

fn type_square(key: &str, typed_column: Option<u8>, cx: &mut Context) -> Option<Wish> {
    let (&[letter], size) = (key.as_bytes(), cx.board.size()) else { return None };
    let line_from = |first: u8| letter.checked_sub(first).filter(|&line| line < size);
    if let Some(column) = line_from(b'a') {
        cx.board.typed_column = Some(column);
        return Some(Wish::Met);
    }
    Some(choose(Square::new(typed_column?, line_from(b'1')?)?, cx))
}

fn choose(square: Square, cx: &mut Context) -> Wish {
    cx.output(Effect::Focus(BOARD_CURSOR));
    act(square)
}

/// What the board alone can tell.
pub fn read_out(readout: Readout, shown: &Shown, cx: &Context) -> String {
    let position = shown.position();
    let words = cx.words(position.kind());
    match readout {
        Readout::Score => words.score(&position),
        Readout::LastMove => words.last_move(&shown.line, shown.plies),
        Readout::LegalMoves => words.legal_moves(&position),
        Readout::Board => words.board(&position),
    }
}
