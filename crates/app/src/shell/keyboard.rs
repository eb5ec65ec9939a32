//! The keyboard: moving over the board, typing squares, and shortcuts.

use crate::host::{Effect, Focus, KeyPress};
use crate::screen::{BoardLine, Context, Readout, ShellContext};
use crossflip_core::Square;
use crossflip_text::Phrases;
use crossflip_ui::{BOARD_CURSOR, CURRENT_MOVE, Command, Seek};

/// What a key asks for.
#[derive(Clone, Copy)]
pub enum KeyMeaning {
    /// Nothing more: the key has moved over the board.
    Handled,
    Command(Command),
    Read(Readout),
    Back,
    ListKeys,
}

/// The single-key shortcuts, with their meanings. The letters `a` to `h` are taken: they type squares.
pub fn shortcuts(text: &Phrases) -> [(&'static str, &'static str, KeyMeaning); 16] {
    [
        ("s", text.key_score, KeyMeaning::Read(Readout::Score)),
        ("l", text.key_last_move, KeyMeaning::Read(Readout::LastMove)),
        ("m", text.key_legal_moves, KeyMeaning::Read(Readout::LegalMoves)),
        ("w", text.key_whole_board, KeyMeaning::Read(Readout::Board)),
        ("p", text.pass, KeyMeaning::Command(Command::Pass)),
        ("u", text.undo, KeyMeaning::Command(Command::Undo)),
        ("r", text.redo, KeyMeaning::Command(Command::Redo)),
        ("t", text.hint, KeyMeaning::Command(Command::Hint)),
        ("n", text.reset, KeyMeaning::Command(Command::Reset)),
        (",", text.previous, KeyMeaning::Command(Command::Seek(Seek::Previous))),
        (".", text.next, KeyMeaning::Command(Command::Seek(Seek::Next))),
        ("i", text.analyse, KeyMeaning::Command(Command::Analyse)),
        ("v", text.review, KeyMeaning::Command(Command::Review)),
        ("j", text.previous_mistake, KeyMeaning::Command(Command::PreviousMistake)),
        ("k", text.next_mistake, KeyMeaning::Command(Command::NextMistake)),
        ("?", text.keyboard, KeyMeaning::ListKeys),
    ]
}

/// `None` for a key that is left to the browser.
pub fn interpret(press: &KeyPress, has_board: bool, cx: &mut ShellContext) -> Option<KeyMeaning> {
    cx.board_mut().cursor = press.square.unwrap_or(cx.board().cursor);
    let (key, typed) = (press.key.to_lowercase(), std::mem::take(&mut cx.board_mut().typed));
    if press.control {
        return match (key.as_str(), press.shift) {
            ("z", false) => Some(KeyMeaning::Command(Command::Undo)),
            ("z", true) | ("y", false) => Some(KeyMeaning::Command(Command::Redo)),
            _ => None,
        };
    }
    let (is_on_board, has_shortcuts) = (press.focus == Focus::Board, cx.settings().shortcuts);
    if is_on_board && let Some(meaning) = board_key(&key, cx) {
        return Some(meaning);
    }
    if key == "escape" {
        return Some(KeyMeaning::Back);
    }
    if has_board && let Some(seek) = seek(&key, press.focus) {
        if press.focus == Focus::MoveList {
            cx.output(Effect::Focus(CURRENT_MOVE));
        }
        return Some(KeyMeaning::Command(Command::Seek(seek)));
    }
    let can_type = has_board && (is_on_board || has_shortcuts);
    if can_type && let Some(meaning) = type_square(&key, &typed, cx) {
        return Some(meaning);
    }
    let bound = shortcuts(cx.text()).into_iter().find(|(known, ..)| *known == key);
    bound.filter(|_| has_shortcuts).map(|(.., meaning)| meaning)
}

fn board_key(key: &str, cx: &mut ShellContext) -> Option<KeyMeaning> {
    let (right, down) = match key {
        "enter" | " " => return Some(choose(cx.board().cursor, cx)),
        "pageup" | "pagedown" if cx.board().shown.kind().layers() > 1 => {
            cx.board_mut().change_layer(if key == "pageup" { -1 } else { 1 });
            (0, 0)
        }
        "arrowleft" => (-1, 0),
        "arrowright" => (1, 0),
        "arrowup" => (0, -1),
        "arrowdown" => (0, 1),
        "home" => (i8::MIN, 0),
        "end" => (i8::MAX, 0),
        _ => return None,
    };
    cx.board_mut().move_cursor(right, down);
    cx.output(Effect::Focus(BOARD_CURSOR));
    Some(KeyMeaning::Handled)
}

fn seek(key: &str, focus: Focus) -> Option<Seek> {
    // Elsewhere, the keys that scroll the page are left to do so.
    let is_in_list = matches!(focus, Focus::MoveList | Focus::Graph);
    match key {
        "arrowleft" => Some(Seek::Previous),
        "arrowright" => Some(Seek::Next),
        "arrowdown" if focus == Focus::Graph => Some(Seek::Previous),
        "arrowup" if focus == Focus::Graph => Some(Seek::Next),
        "home" if is_in_list => Some(Seek::First),
        "end" if is_in_list => Some(Seek::Last),
        _ => None,
    }
}

/// `key` goes on with the name that has been `typed`, or else begins another.
fn type_square(key: &str, typed: &str, cx: &mut ShellContext) -> Option<KeyMeaning> {
    let game = cx.board().shown.kind();
    let notation = &game.rules().notation;
    let begins_a_name =
        |text: &String| game.squares().any(|it| notation.square_name(it).starts_with(text));
    let text = [typed.to_owned() + key, key.to_owned()]
        .into_iter()
        .find(begins_a_name)
        .filter(|_| key.len() == 1)?;
    if let Some(square) = notation.read_square(&text) {
        return Some(choose(square, cx));
    }
    cx.board_mut().typed = text;
    Some(KeyMeaning::Handled)
}

fn choose(square: Square, cx: &mut ShellContext) -> KeyMeaning {
    cx.output(Effect::Focus(BOARD_CURSOR));
    KeyMeaning::Command(Command::Square(square))
}

/// What the board alone can tell.
pub fn read_out(readout: Readout, shown: &BoardLine, cx: &Context) -> String {
    let position = shown.position();
    let words = cx.words(position.kind());
    match readout {
        Readout::Score => words.score(&position),
        Readout::LastMove => words.last_move(&shown.line, shown.plies),
        Readout::LegalMoves => words.legal_moves(&position),
        Readout::Board => words.board(&position),
    }
}
