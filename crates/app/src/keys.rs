//! The keyboard: moving over the board, typing squares, and shortcuts.

use crate::action::Command;
use crate::app::{App, Sheet};
use crate::event::{Effect, Focus, KeyPress};
use crate::play::PlayAction;
use crate::review::ReviewAction;
use crate::screen::{Destination, Stride};
use crate::study::StudyAction;
use crossflip_core::Square;
use crossflip_text::Phrases;

/// The board's cell that is in the tab order.
pub const BOARD_CURSOR: &str = r#"[data-square][tabindex="0"]"#;

const MOVE_LIST_CURSOR: &str = r#".moves [tabindex="0"]"#;

#[derive(Clone, Copy)]
enum Shortcut {
    Do(Command),
    ReadScore,
    ReadLastMove,
    ReadLegalMoves,
    ReadBoard,
}

pub struct Binding {
    pub key: &'static str,
    pub meaning: fn(&Phrases) -> &'static str,
    shortcut: Shortcut,
}

const fn bind(
    key: &'static str,
    meaning: fn(&Phrases) -> &'static str,
    shortcut: Shortcut,
) -> Binding {
    Binding { key, meaning, shortcut }
}

const fn play(action: PlayAction) -> Shortcut {
    Shortcut::Do(Command::Play(action))
}

/// The single-key shortcuts. The letters `a` to `h` are taken: they type squares.
pub const BINDINGS: &[Binding] = &[
    bind("s", |text| text.key_score, Shortcut::ReadScore),
    bind("l", |text| text.key_last_move, Shortcut::ReadLastMove),
    bind("m", |text| text.key_legal_moves, Shortcut::ReadLegalMoves),
    bind("w", |text| text.key_whole_board, Shortcut::ReadBoard),
    bind("p", |text| text.pass, play(PlayAction::Pass)),
    bind("u", |text| text.undo, play(PlayAction::Undo)),
    bind("r", |text| text.redo, play(PlayAction::Redo)),
    bind("t", |text| text.hint, play(PlayAction::Hint)),
    bind("n", |text| text.reset, play(PlayAction::Reset)),
    bind(",", |text| text.previous, Shortcut::Do(Command::Step(Stride::Previous))),
    bind(".", |text| text.next, Shortcut::Do(Command::Step(Stride::Next))),
    bind("i", |text| text.analyse, Shortcut::Do(Command::Study(StudyAction::ToggleAnalysis))),
    bind("v", |text| text.review, Shortcut::Do(Command::Go(Destination::Review))),
    bind(
        "j",
        |text| text.previous_mistake,
        Shortcut::Do(Command::Review(ReviewAction::PreviousMistake)),
    ),
    bind("k", |text| text.next_mistake, Shortcut::Do(Command::Review(ReviewAction::NextMistake))),
    bind("?", |text| text.keyboard, Shortcut::Do(Command::Open(Sheet::Keys))),
];

impl App {
    pub(crate) fn press_key(&mut self, press: &KeyPress) {
        if self.sheet.is_some() {
            return;
        }
        self.board.cursor = press.square.unwrap_or(self.board.cursor);
        let key = press.key.to_lowercase();
        let typed_column = self.board.typed_column.take();
        let was_used = if press.control {
            self.control_key(&key, press.shift)
        } else {
            let is_on_board = press.focus == Focus::Board;
            is_on_board && self.board_key(&key)
                || self.navigation_key(&key, press.focus)
                || (is_on_board || self.settings.shortcuts) && self.type_square(&key, typed_column)
                || self.settings.shortcuts && self.shortcut(&key)
        };
        if was_used {
            self.effects.push(Effect::ConsumeKey);
        }
    }

    fn control_key(&mut self, key: &str, shift: bool) -> bool {
        match (key, shift) {
            ("z", false) => self.perform(PlayAction::Undo.into()),
            ("z", true) | ("y", false) => self.perform(PlayAction::Redo.into()),
            _ => return false,
        }
        true
    }

    fn board_key(&mut self, key: &str) -> bool {
        match key {
            "enter" | " " => self.perform(Command::Square(self.board.cursor)),
            "arrowleft" => self.board.move_cursor(-1, 0),
            "arrowright" => self.board.move_cursor(1, 0),
            "arrowup" => self.board.move_cursor(0, -1),
            "arrowdown" => self.board.move_cursor(0, 1),
            "home" => self.board.move_cursor(i8::MIN, 0),
            "end" => self.board.move_cursor(i8::MAX, 0),
            _ => return false,
        }
        self.effects.push(Effect::Focus(BOARD_CURSOR));
        true
    }

    fn navigation_key(&mut self, key: &str, focus: Focus) -> bool {
        // Elsewhere, the keys that scroll the page are left to do so.
        let is_in_list = matches!(focus, Focus::MoveList | Focus::Graph);
        let command = match key {
            "escape" if !self.is_playing() => self.way_back().into(),
            "arrowleft" => Stride::Previous.into(),
            "arrowright" => Stride::Next.into(),
            "arrowdown" if focus == Focus::Graph => Stride::Previous.into(),
            "arrowup" if focus == Focus::Graph => Stride::Next.into(),
            "home" if is_in_list => Stride::First.into(),
            "end" if is_in_list => Stride::Last.into(),
            _ => return false,
        };
        self.perform(command);
        self.effects.extend((focus == Focus::MoveList).then_some(Effect::Focus(MOVE_LIST_CURSOR)));
        true
    }

    fn type_square(&mut self, key: &str, typed_column: Option<u8>) -> bool {
        let &[letter] = key.as_bytes() else { return false };
        let line_from =
            |first: u8| letter.checked_sub(first).filter(|&line| line < self.board.size());
        if let Some(column) = line_from(b'a') {
            self.board.typed_column = Some(column);
        } else if let Some(square) =
            typed_column.and_then(|column| Square::new(column, line_from(b'1')?))
        {
            self.perform(Command::Square(square));
            self.effects.push(Effect::Focus(BOARD_CURSOR));
        } else {
            return false;
        }
        true
    }

    fn shortcut(&mut self, key: &str) -> bool {
        let Some(binding) = BINDINGS.iter().find(|binding| binding.key == key) else {
            return false;
        };
        let (words, position) = (self.words(), self.shown_position());
        let reading = match binding.shortcut {
            Shortcut::Do(command) => {
                self.perform(command);
                return true;
            }
            Shortcut::ReadScore => words.score(&position),
            Shortcut::ReadLastMove => self.last_move_in_words(),
            Shortcut::ReadLegalMoves => self.analysis().map_or_else(
                || words.legal_moves(&position),
                |analysis| words.scored_moves(analysis),
            ),
            Shortcut::ReadBoard => words.board(&position),
        };
        self.inform(reading);
        true
    }
}
