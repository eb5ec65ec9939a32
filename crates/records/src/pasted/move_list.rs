//! A text that is known to be one game's moves: a link's, a variation's or a cell's.

use super::cells;
use super::tokens::{self, TokenKind};
use crate::replay::Replay;
use crate::text::{self, split_while};
use crossflip_core::{Game, GameKind, Move, Square};

/// No game has so many moves, so the rest of a longer list cannot matter.
const MOST_MOVES: usize = 1000;

pub enum WrittenMove {
    Square(Square),
    Pass,
    /// `--`, which is a pass or only a separator.
    Dashes,
    Other(String),
}

impl WrittenMove {
    pub fn as_move(&self) -> Option<Move> {
        match self {
            Self::Square(square) => Some(Move::Place(*square)),
            Self::Pass | Self::Dashes => Some(Move::Pass),
            Self::Other(_) => None,
        }
    }
}

/// All that stands in a move's place in `text`. Numbers and punctuation do not.
pub fn written(text: &str) -> Vec<WrittenMove> {
    scan(text, cells::is_list(text))
}

/// The same, where the game is known.
pub fn written_in(game: GameKind, text: &str) -> Vec<WrittenMove> {
    scan(text, text::has_cells(game))
}

fn scan(text: &str, reads_cells: bool) -> Vec<WrittenMove> {
    let (mut list, mut tokens) = (Vec::new(), Vec::new());
    for word in text::fold(text).replace("P@", "").split_ascii_whitespace() {
        if split_while(word, |c| c.is_ascii_digit() || c == '.').1 == "--" {
            list.push(WrittenMove::Dashes);
        }
        tokens::scan(word, 0, reads_cells, &mut tokens);
        tokens.retain(|token| token.kind != TokenKind::Aside);
        list.extend(tokens.drain(..).take(MOST_MOVES).map(|token| match token.kind {
            TokenKind::Square(square) if token.is_cell == reads_cells => {
                WrittenMove::Square(square)
            }
            TokenKind::Pass => WrittenMove::Pass,
            _ => WrittenMove::Other(token.text(word).to_owned()),
        }));
        if list.len() > MOST_MOVES {
            break;
        }
    }
    list
}

pub fn play_all(moves: &[WrittenMove], replay: &mut Replay) {
    for written in moves {
        match written {
            WrittenMove::Square(square) => replay.place(*square, None),
            WrittenMove::Dashes if !replay.position().is_some_and(|now| now.must_pass()) => {}
            WrittenMove::Pass | WrittenMove::Dashes => replay.pass(None),
            WrittenMove::Other(word) => replay.play(word, None),
        }
    }
}
