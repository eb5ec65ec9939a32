//! The rules and positions of 4x4x4 tic-tac-toe, "the cube".

pub(crate) mod rules;
pub mod weights;

use crate::{Game, Move, Moves, Outcome, Position, Side, Square, Squares};

/// The marks in a 4x4x4 cube and the side to move. [`Side::First`] is X.
///
/// A cell is the [`Square`] with index `16 * layer + 4 * row + column`. That square's own name,
/// column and row mean nothing here: use [`Cube::cell_name`] and [`Cube::coordinates`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    marks: [Squares; 2],
    turn: Side,
}

impl Cube {
    /// The 64 cells, `1a1` to `4d4`.
    pub const CELLS: Squares = Squares(u64::MAX);

    /// The 48 straight lines, the 24 diagonals of planes, and the 4 diagonals of the whole cube.
    pub const LINES: [Squares; 76] = all_lines();

    /// The empty cube with `turn` to move.
    pub const fn start(turn: Side) -> Self {
        Self { marks: [Squares(0); 2], turn }
    }

    /// Any arrangement of marks, reachable or not; `None` if one is on another.
    pub fn new(x: Squares, o: Squares, turn: Side) -> Option<Self> {
        (x & o).is_empty().then_some(Self { marks: [x, o], turn })
    }

    /// The cell in a layer, a column and a row, all counted from 0.
    pub const fn cell(layer: u8, column: u8, row: u8) -> Option<Square> {
        if layer < 4 && column < 4 && row < 4 {
            Square::from_index(16 * layer + 4 * row + column)
        } else {
            None
        }
    }

    /// The layer, column and row of `cell`, all counted from 0.
    pub const fn coordinates(cell: Square) -> (u8, u8, u8) {
        let index = cell.index() as u8;
        (index / 16, index % 4, index / 4 % 4)
    }

    /// The layer, column and row as people write them, such as `2b3`.
    pub fn cell_name(cell: Square) -> String {
        let (layer, column, row) = Self::coordinates(cell);
        [b'1' + layer, b'a' + column, b'1' + row].into_iter().map(char::from).collect()
    }

    /// The cell that [`cell_name`](Self::cell_name) calls `text`, in either case.
    pub fn parse_cell(text: &str) -> Option<Square> {
        let [layer, column, row] = *text.as_bytes() else { return None };
        let column = column.to_ascii_lowercase().wrapping_sub(b'a');
        Self::cell(layer.wrapping_sub(b'1'), column, row.wrapping_sub(b'1'))
    }

    /// The lines through `cell`: seven for a corner or one of the eight inner cells, otherwise four.
    pub fn lines_through(cell: Square) -> impl Iterator<Item = Squares> {
        lines().filter(move |line| line.contains(cell))
    }

    /// The cells without a mark.
    pub fn empties(&self) -> Squares {
        !(self.marks[0] | self.marks[1])
    }

    /// The lines that `side` has filled. One move can fill several.
    pub fn full_lines(&self, side: Side) -> impl Iterator<Item = Squares> + use<> {
        let marks = self.pieces(side);
        lines().filter(move |&line| line & marks == line)
    }

    /// The empty cells where `side` would fill a line.
    pub fn threats(&self, side: Side) -> Squares {
        Position::from(*self).threats(side)
    }

    fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.full_lines(side).next().is_some())
    }
}

impl Game for Cube {
    fn turn(&self) -> Side {
        self.turn
    }

    fn pieces(&self, side: Side) -> Squares {
        self.marks[side.index()]
    }

    fn moves(&self) -> Moves {
        let squares = if self.winner().is_some() { Squares(0) } else { self.empties() };
        Moves { squares, pass: false }
    }

    fn play_unchecked(&self, mv: Move) -> Self {
        let mut marks = self.marks;
        marks[self.turn.index()].0 |= mv.square().map_or(0, |square| square.bit());
        Self { marks, turn: self.turn.other() }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.winner() {
            None => self.empties().is_empty().then_some(Outcome { winner: None, margin: 0 }),
            winner => Some(Outcome { winner, margin: self.empties().size() + 1 }),
        }
    }
}

/// [`Cube::LINES`], without copying the array.
fn lines() -> impl Iterator<Item = Squares> {
    Cube::LINES.iter().copied()
}

const fn all_lines() -> [Squares; 76] {
    // Along a line, each of the three coordinates stays the same, rises or falls.
    const PATHS: [[usize; 4]; 6] = [[0; 4], [1; 4], [2; 4], [3; 4], [0, 1, 2, 3], [3, 2, 1, 0]];
    const fn index(choice: usize, step: usize) -> usize {
        16 * PATHS[choice / 36][step] + 4 * PATHS[choice / 6 % 6][step] + PATHS[choice % 6][step]
    }

    let mut lines = [Squares(0); 76];
    let (mut choice, mut count) = (0, 0);
    while choice < 6 * 6 * 6 {
        let cells = [index(choice, 0), index(choice, 1), index(choice, 2), index(choice, 3)];
        // This leaves out single cells, and each line's copy that runs the other way.
        if cells[0] < cells[3] {
            lines[count] = Squares(1 << cells[0] | 1 << cells[1] | 1 << cells[2] | 1 << cells[3]);
            count += 1;
        }
        choice += 1;
    }
    assert!(count == lines.len());
    lines
}
