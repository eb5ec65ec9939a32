//! The main board, and the moves that are made or refused on it.

use super::Context;
use crate::host::{Effect, Sound};
use crossflip_core::{Game as _, Move, Position, Square};
use crossflip_ui::{Board, BoardExtras, BoardState, Node};

impl Context {
    pub fn board(&self) -> &BoardState {
        &self.board
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.settings().sound && self.is_visible() {
            self.output(Effect::Play(sound));
        }
    }

    /// Says and sounds a move.
    pub fn present_move(&mut self, before: &Position, mv: Move) {
        self.announce(self.words(before.kind()).move_made(before, mv));
        if let Some(square) = mv.square() {
            let flipped = before.flips(square).size();
            self.sound(Sound::Move { flipped });
        }
    }

    /// Whether `square` may be played in `position`. If not, the person is told why, until they do
    /// something else.
    pub fn is_legal_or_explain(&mut self, position: &Position, square: Square) -> bool {
        let is_legal = position.legal_squares().contains(square);
        if !is_legal {
            self.board.refuse(square);
            self.announce(self.words(position.kind()).why_illegal(position, square));
        }
        is_legal
    }

    /// Why the square that was just chosen in `position` was refused, if it was.
    pub fn refusal(&self, position: &Position) -> Option<String> {
        let square = self.board.refused?;
        Some(self.words(position.kind()).why_illegal(position, square))
    }

    /// The main board, with the position that the screen shows.
    pub fn board_view<A>(&self, extras: &BoardExtras) -> Node<A> {
        let board = Board {
            state: &self.board,
            words: self.words(self.board.shown.kind()),
            marks_legal_moves: self.settings().show_legal_moves,
        };
        board.view(extras).assume()
    }
}
