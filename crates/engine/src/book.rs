//! The opening book: the values of positions, whatever their symmetry and order of moves.
//!
//! The file walks the book depth first from the start, and meets each position once. A position is
//! its score, its ceiling or [`NO_CEILING`], both as little-endian `i16`, and then for each move to
//! a position not yet met the square and that position. [`END`] closes the list.

use crate::report::ScoredLine;
use crate::root::insert_by_score;
use crate::score::Score;
use crossflip_core::{Game, Move, Othello, Square, Variant};
use std::collections::BTreeMap;

const NO_CEILING: i16 = i16::MIN;
const PASS: u8 = 64;
const END: u8 = 255;

/// What the opening book knows of a position. Scores are in hundredths of a disc, for the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookMoves {
    /// One or more, best first. Each runs as far as the book does.
    pub lines: Vec<ScoredLine>,
    /// No other move is worth more than this, which is less than the best line.
    pub ceiling: i32,
}

/// A position's values, for its mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// That of its best move in the book; at the book's edge, that of a search.
    pub score: Score,
    /// The most that a move out of the book is worth. `None` at the edge, where all moves are.
    pub ceiling: Option<Score>,
}

/// Positions and their values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(BTreeMap<(u64, u64), Entry>);

impl Book {
    /// The same for all symmetries of a position. A book is for one variant.
    pub fn key(position: &Othello) -> (u64, u64) {
        position.canonical().bitboards()
    }

    /// The values of `position`, if it is in the book.
    pub fn get(&self, position: &Othello) -> Option<Entry> {
        self.0.get(&Self::key(position)).copied()
    }

    /// Adds `position`, or changes its values.
    pub fn set(&mut self, position: &Othello, entry: Entry) {
        self.0.insert(Self::key(position), entry);
    }

    /// The values of all positions.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.values()
    }

    /// The moves from `position` into the book, each with its score.
    pub fn links(&self, position: &Othello) -> impl Iterator<Item = (Move, Score)> {
        position.moves().filter_map(|mv| Some((mv, -self.get(&position.play_unchecked(mv))?.score)))
    }

    pub(crate) fn moves(&self, position: &Othello) -> Option<BookMoves> {
        let ceiling = self.get(position)?.ceiling?;
        let mut lines = Vec::new();
        for (mv, score) in self.links(position) {
            insert_by_score(
                &mut lines,
                ScoredLine { moves: self.line(*position, mv), score, exact: false },
            );
        }
        Some(BookMoves { ceiling: ceiling.min(lines.first()?.score - 1), lines })
    }

    fn line(&self, mut position: Othello, first: Move) -> Vec<Move> {
        let (mut moves, mut next) = (Vec::new(), Some(first));
        while let Some(mv) = next {
            moves.push(mv);
            position = position.play_unchecked(mv);
            let is_inside = self.get(&position).is_some_and(|entry| entry.ceiling.is_some());
            let best = self.links(&position).max_by_key(|&(_, score)| score);
            next = best.filter(|_| is_inside).map(|(mv, _)| mv);
        }
        moves
    }

    /// Takes a book off the front of `bytes`; `None` if there is none.
    pub fn read(variant: Variant, bytes: &mut &[u8]) -> Option<Self> {
        let mut book = Self::default();
        book.read_from(&Othello::start(variant), bytes)?;
        Some(book)
    }

    fn read_from(&mut self, position: &Othello, bytes: &mut &[u8]) -> Option<()> {
        let mut byte = || bytes.split_off_first().copied();
        let mut number = || Some(i16::from_le_bytes([byte()?, byte()?]));
        let (score, ceiling) = (number()?.into(), number()?);
        self.set(
            position,
            Entry { score, ceiling: (ceiling != NO_CEILING).then_some(ceiling.into()) },
        );
        loop {
            let mv = match *bytes.split_off_first()? {
                END => return Some(()),
                PASS => Move::Pass,
                index => Move::Place(Square::from_index(index)?),
            };
            self.read_from(&position.play(mv).ok()?, bytes)?;
        }
    }

    /// The file. The book must hold the start.
    pub fn to_file(&self, variant: Variant) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.clone().move_into(&mut bytes, &Othello::start(variant));
        bytes
    }

    fn move_into(&mut self, bytes: &mut Vec<u8>, position: &Othello) {
        let Some(Entry { score, ceiling }) = self.0.remove(&Self::key(position)) else { return };
        bytes.extend((score as i16).to_le_bytes());
        bytes.extend(ceiling.map_or(NO_CEILING, |ceiling| ceiling as i16).to_le_bytes());
        for mv in position.moves() {
            let child = position.play_unchecked(mv);
            if self.get(&child).is_some() {
                bytes.push(mv.square().map_or(PASS, |square| square.index() as u8));
                self.move_into(bytes, &child);
            }
        }
        bytes.push(END);
    }
}
