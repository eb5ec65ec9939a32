//! How the main board is shown, apart from what is on it.

use crossflip_core::{Game, GameKind, Position, Square};

pub struct BoardState {
    /// The cell that the keyboard is on.
    pub cursor: Square,
    /// Quarter turns clockwise.
    pub rotation: u8,
    pub shown: Position,
    /// The position shown before this one: animation comes from the difference.
    pub previous: Position,
    /// A square that was just refused.
    pub refused: Option<Square>,
    /// Differs for each refusal, so that its animation starts again.
    pub refusals: u32,
    /// The column that was typed, while its row is awaited.
    pub typed_column: Option<u8>,
}

impl Default for BoardState {
    fn default() -> Self {
        let start = GameKind::Othello.start();
        let cursor = first_cursor(&start);
        Self {
            cursor,
            rotation: 0,
            shown: start,
            previous: start,
            refused: None,
            refusals: 0,
            typed_column: None,
        }
    }
}

fn first_cursor(position: &Position) -> Square {
    let mut squares = position.legal_squares().chain(position.kind().squares());
    squares.next().expect("a board has squares")
}

impl BoardState {
    pub fn show(&mut self, position: Position, rotation: u8) {
        if position.kind() != self.shown.kind() {
            *self = Self {
                cursor: first_cursor(&position),
                shown: position,
                previous: position,
                ..Self::default()
            };
        } else if position != self.shown {
            self.previous = std::mem::replace(&mut self.shown, position);
            self.refused = None;
        }
        self.rotation = rotation;
    }

    pub fn refuse(&mut self, square: Square) {
        self.refused = Some(square);
        self.refusals += 1;
    }

    pub fn size(&self) -> u8 {
        self.shown.kind().size()
    }

    /// The square that appears in a column and a row of the screen.
    pub fn square_at(&self, mut column: u8, mut row: u8) -> Square {
        for _ in 0..self.rotation {
            (column, row) = (row, self.size() - 1 - column);
        }
        Square::new(column, row).expect("a turned board is still the board")
    }

    /// The column and row of the screen in which `square` appears.
    pub fn place_of(&self, square: Square) -> (u8, u8) {
        let turn = |(column, row), _| (self.size() - 1 - row, column);
        (0..self.rotation).fold((square.column(), square.row()), turn)
    }

    /// The letter or number of a column of the screen, or of a row.
    pub fn coordinate(&self, across: bool, line: u8) -> String {
        let square = if across { self.square_at(line, 0) } else { self.square_at(0, line) };
        let is_letter = across == self.rotation.is_multiple_of(2);
        char::from(if is_letter { b'a' + square.column() } else { b'1' + square.row() }).to_string()
    }

    /// Moves the cursor across the screen, stopping at the edges.
    pub fn move_cursor(&mut self, right: i8, down: i8) {
        let (column, row) = self.place_of(self.cursor);
        let shift = |line: u8, by| line.saturating_add_signed(by).min(self.size() - 1);
        self.cursor = self.square_at(shift(column, right), shift(row, down));
    }
}
