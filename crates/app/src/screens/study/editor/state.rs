//! The position being edited, and what is wrong with it.

use crate::screen::{Context, Place, Route, places};
use crossflip_core::{Flaw, Game as _, History, Position, Side, Square, Squares};
use crossflip_library::{Game, RecordLabels};
use crossflip_text::say;
use crossflip_ui::words::Words;

#[derive(Clone, Copy)]
pub enum EditorAction {
    Square(Square),
    /// What a click puts on a square; `None` empties it.
    Brush(Option<Side>),
    Turn(Side),
    Clear,
    UsualStart,
    Undo,
    Play,
    Study,
}

pub struct EditorScreen {
    pub position: Position,
    pub brush: Option<Side>,
    pub earlier: Vec<Position>,
}

fn pieces(position: &Position) -> [Squares; 2] {
    Side::BOTH.map(|side| position.pieces(side))
}

impl EditorScreen {
    /// Othello's rules work on any board, and a study diagram is often no real position.
    pub fn is_playable(&self) -> bool {
        let position = self.position;
        let tolerates_flaws = position.rules().flips_discs;
        position.outcome().is_none() && (tolerates_flaws || position.flaw().is_none())
    }

    pub fn problem(&self, words: Words) -> Option<String> {
        let text = words.text;
        Some(match self.position.flaw() {
            Some(Flaw::EmptyCentre(square)) => {
                say!(text.flaw_empty_centre, square = words.square(square))
            }
            Some(Flaw::Detached(square)) => say!(text.flaw_detached, square = words.square(square)),
            Some(Flaw::TurnedNothing(square)) => {
                say!(text.flaw_flipped_nothing, square = words.square(square))
            }
            Some(Flaw::TooManyMarks(side)) => say!(text.flaw_too_many, side = words.side(side)),
            Some(Flaw::WrongTurn(side)) => say!(text.flaw_wrong_turn, side = words.side(side)),
            Some(Flaw::TwoWinners) => words.row_phrases().flaw_two_winners.to_owned(),
            None => self.position.outcome().map(|_| text.flaw_game_over.to_owned())?,
        })
    }

    pub fn act(&mut self, action: EditorAction, cx: &mut Context) {
        let position = self.position;
        match action {
            EditorAction::Square(square) => return self.paint(square, cx),
            EditorAction::Brush(brush) => self.brush = brush,
            EditorAction::Turn(side) => self.set(pieces(&position), side),
            EditorAction::Clear => self.set([Squares(0); 2], position.turn()),
            EditorAction::UsualStart => self.set(pieces(&position.kind().start()), Side::First),
            EditorAction::Undo => self.position = self.earlier.pop().unwrap_or(position),
            EditorAction::Play => {
                cx.playing().play_given(History::new(position));
                cx.route(Route::Place(Place::Play));
            }
            EditorAction::Study => {
                let game = Game::record(History::new(position), RecordLabels::default());
                cx.go(places::study(game.id(), game.main(), 0));
                cx.games().load_game(game);
            }
        }
        if self.position != position {
            self.tell(cx.words(position.kind()).score(&self.position), cx);
        }
    }

    /// Puts the brush's piece on `square`, or takes it off if it is there already.
    fn paint(&mut self, square: Square, cx: &mut Context) {
        let (position, words) = (self.position, cx.words(self.position.kind()));
        let piece = self.brush.filter(|&side| position.piece_at(square) != Some(side));
        let mut pieces = pieces(&position).map(|set| set & !Squares(square.bit()));
        if let Some(side) = piece {
            pieces[side.index()].0 |= square.bit();
        }
        self.set(pieces, position.turn());
        let name = piece.map_or(words.text.empty, |side| words.side(side));
        self.tell(say!(words.text.pieces_are, side = name, squares = words.square(square)), cx);
    }

    fn set(&mut self, pieces: [Squares; 2], turn: Side) {
        let old = self.position;
        if let Some(position) = Position::new(old.kind(), pieces, turn).filter(|new| *new != old) {
            self.earlier.push(old);
            self.position = position;
        }
    }

    fn tell(&self, change: String, cx: &mut Context) {
        cx.announce(change);
        cx.announce(self.problem(cx.words(self.position.kind())).unwrap_or_default());
    }
}
