//! The symbols and lines that a lesson draws on the board.

use crossflip_core::{Position, Side, Square, Squares};

/// What is drawn on one square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    /// The square or disc that the caption is about.
    Highlight,
    /// A corner.
    Corner,
    /// An X-square.
    XSquare,
    /// A C-square.
    CSquare,
    /// A disc that cannot be flipped.
    Padlock,
    /// A side could play here. The number helps to count such squares.
    Move(Side, Option<u8>),
    /// A side could play here, beside an empty corner.
    RiskyMove(Side),
    /// A side could play here, and could not before the last move.
    NewMove(Side),
    /// A side could not play here.
    IllegalMove(Side),
    /// One of the discs that the last move flipped, with its number.
    Flipped(u8),
    /// One of a group of empty squares.
    Gap {
        /// Its place in the group, from 1.
        number: u8,
        /// How many squares the group has.
        size: u8,
    },
}

/// What is drawn across squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    /// From the middle of one square to the middle of another.
    Line([Square; 2]),
    /// Around the rectangle that has these two squares at opposite corners.
    Frame([Square; 2]),
}

/// An [`Overlay`](super::Overlay) in one position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Illustration {
    /// What stands on which square.
    pub symbols: Vec<(Square, Symbol)>,
    /// What is drawn across the squares.
    pub strokes: Vec<Stroke>,
    /// How many there are of each kind of thing that it marks.
    pub counts: Vec<u8>,
}

impl Illustration {
    pub(super) fn put(&mut self, squares: Squares, symbol: Symbol) {
        self.symbols.extend(squares.map(|square| (square, symbol)));
        self.counts.push(squares.size());
    }

    pub(super) fn number(&mut self, squares: Squares, symbol: impl Fn(u8) -> Symbol) {
        self.symbols.extend(squares.zip((1..).map(symbol)));
        self.counts.push(squares.size());
    }

    pub(super) fn line_through(&mut self, squares: Squares) {
        self.strokes.extend(ends(squares).map(Stroke::Line));
    }

    /// Draws each line that a move on `from` flips, up to the disc that closes it.
    pub(super) fn trace(&mut self, position: &Position, from: Square) {
        let flipped = position.flips(from);
        for (right, down) in (0..9).map(|index| (index % 3 - 1, index / 3 - 1)) {
            let onward = |square: &Square| {
                let column = square.column().checked_add_signed(right)?;
                Square::new(column, square.row().checked_add_signed(down)?)
            };
            let line = std::iter::successors(onward(&from), onward);
            if let Some((1.., end)) = line.enumerate().find(|(_, it)| !flipped.contains(*it)) {
                self.strokes.push(Stroke::Line([from, end]));
            }
        }
    }
}

/// The first and the last of `squares`.
pub(super) fn ends(mut squares: Squares) -> Option<[Square; 2]> {
    Some([squares.next()?, squares.last()?])
}
