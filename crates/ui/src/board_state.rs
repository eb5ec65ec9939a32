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
    /// The beginning of a square's name, while the rest is awaited.
    pub typed: String,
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
            typed: String::new(),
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

    /// The square that appears in a column and a row of the screen. The rows of each layer follow
    /// those of the layer before.
    pub fn square_at(&self, mut column: u8, row: u8) -> Square {
        let (layer, mut row) = (row / self.size(), row % self.size());
        for _ in 0..self.rotation {
            (column, row) = (row, self.size() - 1 - column);
        }
        self.shown.kind().square_at(layer, column, row).expect("a turned board is still the board")
    }

    /// The column and row of the screen in which `square` appears.
    pub fn place_of(&self, square: Square) -> (u8, u8) {
        let (layer, column, row) = self.shown.kind().coordinates(square);
        let turn = |(column, row), _| (self.size() - 1 - row, column);
        let (column, row) = (0..self.rotation).fold((column, row), turn);
        (column, layer * self.size() + row)
    }

    /// The letter or number of a column of the screen, or of a row.
    pub fn coordinate(&self, across: bool, line: u8) -> String {
        let square = if across { self.square_at(line, 0) } else { self.square_at(0, line) };
        let (_, column, row) = self.shown.kind().coordinates(square);
        let is_letter = across == self.rotation.is_multiple_of(2);
        char::from(if is_letter { b'a' + column } else { b'1' + row }).to_string()
    }

    /// Moves the cursor across the screen, stopping at the edges.
    pub fn move_cursor(&mut self, right: i8, down: i8) {
        let ((column, row), rows) =
            (self.place_of(self.cursor), self.size() * self.shown.kind().layers());
        let shift = |line: u8, by, count: u8| line.saturating_add_signed(by).min(count - 1);
        self.cursor = self.square_at(shift(column, right, self.size()), shift(row, down, rows));
    }

    /// Moves the cursor to the same place in another layer, if there is one.
    pub fn change_layer(&mut self, by: i8) {
        let game = self.shown.kind();
        let (layer, column, row) = game.coordinates(self.cursor);
        self.cursor =
            game.square_at(layer.wrapping_add_signed(by), column, row).unwrap_or(self.cursor);
    }
}
