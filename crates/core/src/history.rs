//! A start position and the legal moves played from it.

use crate::{Game, IllegalMove, Move, Position, Square};

/// A game so far. Every move in it is legal, and a pass is a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    start: Position,
    moves: Vec<Move>,
    end: Position,
}

impl History {
    /// A game without moves.
    pub fn new(start: impl Into<Position>) -> Self {
        let start = start.into();
        Self { start, moves: Vec::new(), end: start }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The position after the last move.
    pub fn end(&self) -> Position {
        self.end
    }

    /// The moves, passes included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position before each move, and then the end.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let later = self.moves.iter().scan(self.start, |position, &mv| {
            *position = position.play_unchecked(mv);
            Some(*position)
        });
        std::iter::once(self.start).chain(later)
    }

    /// The position after `plies` moves, or the end if there are fewer.
    pub fn position(&self, plies: usize) -> Position {
        if plies >= self.moves.len() {
            return self.end;
        }
        self.moves[..plies].iter().fold(self.start, |position, &mv| position.play_unchecked(mv))
    }

    /// Adds a move if it is legal.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.end = self.end.play(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    /// Adds a move as transcripts write it: a forced pass before it is played first. An illegal
    /// move changes nothing.
    pub fn place(&mut self, square: Square) -> Result<(), IllegalMove> {
        if self.end.must_pass() {
            self.end.play_unchecked(Move::Pass).play(Move::Place(square))?;
            self.play(Move::Pass)?;
        }
        self.play(Move::Place(square))
    }

    /// Keeps the first `plies` moves.
    pub fn truncate(&mut self, plies: usize) {
        self.end = self.position(plies);
        self.moves.truncate(plies);
    }

    /// The squares played, in lower case and without passes: `f5d6c3`.
    pub fn transcript(&self) -> String {
        let squares = self.moves.iter().filter_map(|mv| mv.square());
        squares.map(|square| self.start.rules().notation.square_name(square)).collect()
    }
}
