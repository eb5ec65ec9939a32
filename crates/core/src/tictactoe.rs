//! Tic-tac-toe's rules and positions.

use crate::{
    Game, GameKind, Move, Moves, Notation, Outcome, Position, Rules, Side, Squares, Tools,
};

pub(crate) const RULES: Rules = Rules {
    name: "tictactoe",
    base: GameKind::TicTacToe,
    size: 3,
    layers: 1,
    lines: &TicTacToe::LINES,
    squares: TicTacToe::CELLS,
    start: Position::TicTacToe(TicTacToe::start(Side::First)),
    either_side_starts: true,
    flips_discs: false,
    has_passes: false,
    counts_discs: false,
    fewest_discs_win: false,
    notation: Notation::columns_and_rows(["X", "O"]),
    tools: Tools { puzzles: true, ..Tools::NONE },
};

/// The marks on a 3x3 board and the side to move. [`Side::First`] is X.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TicTacToe {
    marks: [Squares; 2],
    turn: Side,
}

impl TicTacToe {
    /// The nine cells, `a1` to `c3`.
    pub const CELLS: Squares = Squares(0x07_07_07);

    /// The three rows, three columns and two diagonals.
    pub const LINES: [Squares; 8] = [
        Squares(0x00_00_07),
        Squares(0x00_07_00),
        Squares(0x07_00_00),
        Squares(0x01_01_01),
        Squares(0x02_02_02),
        Squares(0x04_04_04),
        Squares(0x04_02_01),
        Squares(0x01_02_04),
    ];

    /// The empty board with `turn` to move.
    pub const fn start(turn: Side) -> Self {
        Self { marks: [Squares(0); 2], turn }
    }

    /// Any arrangement of marks, reachable or not; `None` if one is off the board or on another.
    pub fn new(x: Squares, o: Squares, turn: Side) -> Option<Self> {
        let fits = ((x & o) | ((x | o) & !Self::CELLS)).is_empty();
        fits.then_some(Self { marks: [x, o], turn })
    }

    /// The cells without a mark.
    pub fn empties(&self) -> Squares {
        Self::CELLS & !(self.marks[0] | self.marks[1])
    }

    /// The lines that `side` has filled. One move can fill two.
    pub fn full_lines(&self, side: Side) -> impl Iterator<Item = Squares> + use<> {
        let marks = self.pieces(side);
        Self::LINES.into_iter().filter(move |&line| line & marks == line)
    }

    /// The empty cells where `side` would fill a line.
    pub fn threats(&self, side: Side) -> Squares {
        Position::from(*self).threats(side)
    }

    fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.full_lines(side).next().is_some())
    }
}

impl Game for TicTacToe {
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
