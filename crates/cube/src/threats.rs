//! The search for a forced win: a sequence of threats, each three in a line that must be blocked,
//! which ends with two threats at once.

use crate::board::{Board, MOVER, OPPONENT, first};
use crate::table::Table;
use crossflip_core::{Cube, Move, Square};

/// About the most positions that [`forced_win`] visits.
pub const FULL_BUDGET: u64 = 500_000;

/// The shortest forced win for the side to move: both sides' moves, ending with the fourth in a
/// row. The work is bounded, so `None` does not rule out a very long one.
pub fn forced_win(position: &Cube) -> Option<Vec<Move>> {
    let cells = ThreatSearch::new().shortest(&Board::new(position)?, FULL_BUDGET)?;
    Some(cells.into_iter().map(Move::Place).collect())
}

/// Stands for any number of threats.
const UNLIMITED: u8 = u8::MAX;

pub struct ThreatSearch {
    /// For each position, a number of threats that is known to be too few to win.
    too_few: Table<u8>,
    /// The positions visited so far.
    pub nodes: u64,
    last_node: u64,
}

impl ThreatSearch {
    pub fn new() -> Self {
        Self { too_few: Table::new(), nodes: 0, last_node: 0 }
    }

    /// The shortest forced win, if visiting about `budget` positions finds it.
    pub fn shortest(&mut self, board: &Board, budget: u64) -> Option<Vec<Square>> {
        if let Some(cell) = first(board.threats[MOVER]) {
            return Some(vec![cell]);
        }
        self.last_node = self.nodes + budget;
        let mut threats = 1;
        loop {
            match self.attack(board, threats) {
                Ok(mut cells) => {
                    cells.reverse();
                    return Some(cells);
                }
                Err(too_few) if too_few == UNLIMITED || self.nodes >= self.last_node => {
                    return None;
                }
                Err(too_few) => threats = too_few + 1,
            }
        }
    }

    /// A win in at most `threats` threats, last move first, or else a number that is too few.
    fn attack(&mut self, board: &Board, threats: u8) -> Result<Vec<Square>, u8> {
        self.nodes += 1;
        let (mut cells, mut forks) = board.cells_on(board.twos[MOVER]);
        // If a block made a threat, the attack goes on only if blocking that makes one too.
        let counter = board.threats[OPPONENT];
        if !counter.is_empty() {
            if counter.size() > 1 {
                return Err(UNLIMITED);
            }
            (cells, forks) = (cells & counter, forks & counter);
        }
        if let Some(fork) = first(forks) {
            return Ok(board.play(fork).threats[OPPONENT].take(2).chain([fork]).collect());
        }
        if cells.is_empty() {
            return Err(UNLIMITED);
        }
        if threats == 1 || self.nodes >= self.last_node {
            return Err(1);
        }
        let known = self.too_few.get(board);
        if known >= threats {
            return Err(known);
        }

        let mut too_few = UNLIMITED;
        for cell in cells {
            let threatened = board.play(cell);
            let block = first(threatened.threats[OPPONENT]).expect("the move made three in a line");
            match self.attack(&threatened.play(block), threats - 1) {
                Ok(mut rest) => {
                    rest.extend([block, cell]);
                    return Ok(rest);
                }
                Err(after) => too_few = too_few.min(after.saturating_add(1)),
            }
        }
        self.too_few.set(board, too_few.max(known));
        Err(too_few)
    }
}
