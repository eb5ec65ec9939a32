//! The game as Hard sees it. Minimax would spend half of its depth on blocks that leave no choice,
//! so here they are played as part of the move that forces them.

use crate::board::{Board, Lines, MOVER, OPPONENT, first};
use crossflip_core::cube::weights::LINE_WEIGHTS;
use crossflip_core::minimax::Heuristic;
use crossflip_core::{Cube, Game, Move, Moves, Ordered, Outcome, Side, Squares};

/// What it is worth to be able to make two threats at once: more than any lead in lines.
const FORK: i32 = 1_000;

/// The cube, with every block and every fourth in a row played automatically. After a threat, the
/// same side therefore moves again.
#[derive(Clone, Copy)]
pub struct AutoBlock {
    board: Board,
    turn: Side,
    /// Whether the side to move fills a line, which the board does not show.
    won: bool,
}

impl AutoBlock {
    /// `None` if the game is over.
    pub fn new(position: &Cube) -> Option<Self> {
        Some(Self { board: Board::new(position)?, turn: position.turn(), won: false })
    }
}

impl Game for AutoBlock {
    fn turn(&self) -> Side {
        self.turn
    }

    fn pieces(&self, side: Side) -> Squares {
        self.board.marks[if side == self.turn { MOVER } else { OPPONENT }]
    }

    fn moves(&self) -> Moves {
        let mut position = self.board.to_cube(self.turn);
        if let (true, Some(cell)) = (self.won, first(self.board.threats[MOVER])) {
            position = position.play_unchecked(Move::Place(cell));
        }
        position.moves()
    }

    fn play_unchecked(&self, mv: Move) -> Self {
        let (mut board, mut turn, mut next) = (self.board, self.turn, mv.square());
        while let Some(cell) = next {
            if board.threats[MOVER].contains(cell) {
                return Self { board, turn, won: true };
            }
            (board, turn) = (board.play(cell), turn.other());
            next = first(board.threats[MOVER]).or(first(board.threats[OPPONENT]));
        }
        Self { board, turn, won: false }
    }

    fn outcome(&self) -> Option<Outcome> {
        let margin = self.board.empties().size();
        (self.won || margin == 0).then(|| Outcome { winner: self.won.then_some(self.turn), margin })
    }
}

/// The weight table, except that a side that can make two threats with its next move has as good
/// as won.
#[derive(Clone, Copy)]
pub struct WeightsAndForks;

impl Heuristic<AutoBlock> for WeightsAndForks {
    fn value(&self, position: &AutoBlock, side: Side) -> i32 {
        let board = &position.board;
        let lead = |lines: [Lines; 2]| {
            lines[MOVER].count_ones() as i32 - lines[OPPONENT].count_ones() as i32
        };
        let (_, forks) = board.cells_on(board.twos[MOVER]);
        let value = if forks.is_empty() {
            LINE_WEIGHTS[1] * lead(board.ones) + LINE_WEIGHTS[2] * lead(board.twos)
        } else {
            FORK
        };
        if side == position.turn { value } else { -value }
    }

    fn order(&self, position: &AutoBlock, moves: &mut [Move]) {
        let weights = position.board.cell_weights();
        let weight = |mv: &Move| mv.square().map_or(0, |cell| weights[cell.index()]);
        let ordered = moves.iter().copied().ordered_by(|mv| -weight(mv));
        moves.copy_from_slice(ordered.as_slice());
    }
}
