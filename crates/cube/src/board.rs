//! A position that keeps track of its lines, so that a search need not count their marks.

use crossflip_core::cube::weights::LINE_WEIGHTS;
use crossflip_core::{Cube, Game, Side, Square, Squares};

/// The index of the side to move in a [`Board`]'s arrays.
pub const MOVER: usize = 0;
/// The index of the other side.
pub const OPPONENT: usize = 1;

/// A set of lines, with a bit for each of [`Cube::LINES`].
pub type Lines = u128;

static LINES: [Squares; 76] = Cube::LINES;

static LINES_THROUGH: [Lines; 64] = {
    let mut through = [0; 64];
    let mut pair = 0;
    while pair < 76 * 64 {
        let (line, cell) = (pair / 64, pair % 64);
        through[cell] |= ((Cube::LINES[line].0 >> cell & 1) as Lines) << line;
        pair += 1;
    }
    through
};

/// A position in which nobody has four in a row. Lines with marks of both sides are left out.
#[derive(Clone, Copy)]
pub struct Board {
    pub marks: [Squares; 2],
    /// The lines without a mark.
    pub untouched: Lines,
    /// Each side's lines with one mark.
    pub ones: [Lines; 2],
    /// Each side's lines with two marks.
    pub twos: [Lines; 2],
    /// The cells where each side would fill a line.
    pub threats: [Squares; 2],
}

impl Board {
    /// `None` if the game is over.
    pub fn new(position: &Cube) -> Option<Self> {
        let sides = [position.turn(), position.turn().other()];
        let marks = sides.map(|side| position.pieces(side));
        let lines_with = |own: u8, theirs: u8| {
            let fits = |line: Squares| marks.map(|marks| (line & marks).size()) == [own, theirs];
            LINES.iter().rev().fold(0, |lines, &line| lines << 1 | Lines::from(fits(line)))
        };
        position.outcome().is_none().then(|| Self {
            marks,
            untouched: lines_with(0, 0),
            ones: [lines_with(1, 0), lines_with(0, 1)],
            twos: [lines_with(2, 0), lines_with(0, 2)],
            threats: sides.map(|side| position.threats(side)),
        })
    }

    /// The position, given whose turn it is.
    pub fn to_cube(self, turn: Side) -> Cube {
        let (x, o) = (self.marks[turn.index()], self.marks[turn.other().index()]);
        Cube::new(x, o, turn).expect("no cell is played twice")
    }

    pub fn empties(&self) -> Squares {
        !(self.marks[MOVER] | self.marks[OPPONENT])
    }

    /// The position after a move that does not fill a line.
    #[inline(always)]
    pub fn play(&self, cell: Square) -> Self {
        let (through, mark) = (LINES_THROUGH[cell.index()], Squares(cell.bit()));
        let threes = each_line(self.twos[MOVER] & through);
        let threats = threes.fold(self.threats[MOVER], |cells, line| cells | line);
        let marks = self.marks[MOVER] | mark;
        let advance = |lines: Lines, from: Lines| lines & !through | from & through;
        Self {
            marks: [self.marks[OPPONENT], marks],
            untouched: self.untouched & !through,
            ones: [self.ones[OPPONENT] & !through, advance(self.ones[MOVER], self.untouched)],
            twos: [self.twos[OPPONENT] & !through, advance(self.twos[MOVER], self.ones[MOVER])],
            threats: [self.threats[OPPONENT] & !mark, threats & !marks],
        }
    }

    /// The empty cells on at least one of `lines`, and those on at least two.
    #[inline]
    pub fn cells_on(&self, lines: Lines) -> (Squares, Squares) {
        let add = |(once, twice), line| (once | line, twice | (once & line));
        let (once, twice) = each_line(lines).fold((Squares(0), Squares(0)), add);
        (once & self.empties(), twice & self.empties())
    }

    /// How urgent each cell looks for the side to move, by index: the order in which to try them.
    pub fn cell_weights(&self) -> [i32; 64] {
        let [_, one, two, three, _] = LINE_WEIGHTS;
        let gains = [
            (self.untouched, one),
            (self.ones[MOVER], two - one),
            (self.twos[MOVER], three - two),
            (self.ones[OPPONENT], one),
            (self.twos[OPPONENT], two),
        ];
        let mut weights = [0; 64];
        for (lines, gain) in gains {
            each_line(lines).for_each(|line| line.for_each(|cell| weights[cell.index()] += gain));
        }
        weights
    }
}

/// The first of `cells`, in reading order.
pub fn first(mut cells: Squares) -> Option<Square> {
    cells.next()
}

#[inline]
fn each_line(mut lines: Lines) -> impl Iterator<Item = Squares> {
    std::iter::from_fn(move || {
        let line = LINES.get(lines.trailing_zeros() as usize)?;
        lines &= lines - 1;
        Some(*line)
    })
}
