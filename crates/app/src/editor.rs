//! Setting up a position.

use crate::app::App;
use crate::screen::Screen;
use crate::table::{Control, Table};
use crossflip_core::{Game, GameKind, History, Position, Side, Square, Squares};
use crossflip_text::say;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    /// What a click puts on a square; `None` empties it.
    Brush(Option<Side>),
    Turn(Side),
    Clear,
    UsualStart,
    Undo,
    Play,
}

pub struct Editor {
    /// A game without moves, which starts from the position being edited.
    pub setup: History,
    pub brush: Option<Side>,
    pub earlier: Vec<Position>,
}

impl Editor {
    fn new(position: Position) -> Self {
        Self { setup: History::new(position), brush: Some(Side::First), earlier: Vec::new() }
    }

    /// Othello's rules work on any board, and a study diagram is often no real position.
    pub fn is_playable(&self) -> bool {
        let position = self.setup.start();
        position.outcome().is_none()
            && (position.flaw().is_none() || position.kind() == GameKind::Othello)
    }

    fn set(&mut self, pieces: [Squares; 2], turn: Side) {
        let old = self.setup.start();
        if let Some(position) = Position::new(old.kind(), pieces, turn).filter(|new| *new != old) {
            self.earlier.push(old);
            self.setup = History::new(position);
        }
    }
}

fn pieces(position: &Position) -> [Squares; 2] {
    Side::BOTH.map(|side| position.pieces(side))
}

impl App {
    /// Goes on with an abandoned set-up, unless the game has moved on since.
    pub(crate) fn open_editor(&mut self) {
        let origin = self.table().position();
        let mut editor = Editor::new(origin);
        if let Some((_, setup)) = self.last_setup.filter(|(from, _)| *from == origin) {
            editor.set(pieces(&setup), setup.turn());
        }
        self.enter(Screen::Editor(editor));
    }

    pub(crate) fn editor_action(&mut self, action: EditorAction) {
        let Screen::Editor(editor) = &mut self.screen else { return };
        let position = editor.setup.start();
        match action {
            EditorAction::Brush(brush) => return editor.brush = brush,
            EditorAction::Turn(side) => editor.set(pieces(&position), side),
            EditorAction::Clear => editor.set([Squares(0); 2], position.turn()),
            EditorAction::UsualStart => editor.set(pieces(&position.kind().start()), Side::First),
            EditorAction::Undo => {
                editor.setup = History::new(editor.earlier.pop().unwrap_or(position))
            }
            EditorAction::Play => {
                self.last_setup = None;
                let seed = self.rng.u64(..);
                let table = self.table().with_game(History::new(position), seed);
                let table = Table {
                    side: position.turn(),
                    control: Control::Players,
                    helped: true,
                    ..table
                };
                return self.open_table(table);
            }
        }
        self.announce(self.words().score(&self.shown_position()));
        self.note_edit();
    }

    /// Puts the brush's piece on `square`, or takes it off if it is there already.
    pub(crate) fn paint(&mut self, square: Square) {
        let Screen::Editor(editor) = &mut self.screen else { return };
        let position = editor.setup.start();
        let piece = editor.brush.filter(|&side| position.piece_at(square) != Some(side));
        let mut pieces = pieces(&position).map(|set| set & !Squares(square.bit()));
        if let Some(side) = piece {
            pieces[side.index()].0 |= square.bit();
        }
        editor.set(pieces, position.turn());
        let name = piece.map_or(self.text().empty, |side| self.words().side(side));
        self.announce(say!(self.text().pieces_are, side = name, squares = square));
        self.note_edit();
    }

    fn note_edit(&mut self) {
        self.last_setup = Some((self.table().position(), self.shown_position()));
        if let Some(problem) = self.words().setup_problem(&self.shown_position()) {
            self.announce(problem);
        }
    }
}
