//! Easy, Medium and Hard: the core's minimax with the weight table.

mod auto_block;

use auto_block::{AutoBlock, WeightsAndForks};
use crossflip_core::cube::weights::LineWeights;
use crossflip_core::minimax::{Heuristic, Minimax};
use crossflip_core::{Cube, Game, Move, Squares};

/// The levels below Max.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Wins, blocks or takes the cell with the highest weight.
    Easy,
    /// Looks at its own move and the reply.
    Medium,
    /// Looks three moves ahead, not counting forced blocks, and then for two threats at once.
    Hard,
}

impl Level {
    fn depth(self) -> u8 {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => 3,
        }
    }
}

/// The moves that `level` likes best, all equally.
pub fn favourites(position: &Cube, level: Level) -> Vec<Move> {
    if urgent_cells(position).is_some() {
        let values = move_values(position, level);
        let top = values.iter().map(|&(_, value)| value).max();
        return values.iter().filter(|(_, value)| Some(*value) == top).map(|&(mv, _)| mv).collect();
    }
    match (level, AutoBlock::new(position)) {
        (Level::Hard, Some(game)) => Minimax::new(WeightsAndForks).best_moves(&game, level.depth()),
        _ => Minimax::new(LineWeights).best_moves(position, level.depth()),
    }
}

/// The values behind the [`favourites`], on minimax's scale. Where there is a line to fill or to
/// block, no other move is considered, and the others are left out.
pub fn move_values(position: &Cube, level: Level) -> Vec<(Move, i32)> {
    let value = |mv| match (level, AutoBlock::new(position)) {
        (Level::Hard, Some(game)) => move_value(&game, mv, WeightsAndForks, level.depth()),
        _ => move_value(position, mv, LineWeights, level.depth()),
    };
    let cells = urgent_cells(position).unwrap_or(position.legal_squares());
    cells.map(Move::Place).map(|mv| (mv, value(mv))).collect()
}

fn move_value<G: Game>(position: &G, mv: Move, heuristic: impl Heuristic<G>, depth: u8) -> i32 {
    let next = position.play_unchecked(mv);
    let value = Minimax::new(heuristic).search(&next, depth - 1).value;
    if next.turn() == position.turn() { value } else { -value }
}

/// The cells that win, or else those that block. Minimax alone would not bother to block one of
/// two threats.
fn urgent_cells(position: &Cube) -> Option<Squares> {
    let sides = [position.turn(), position.turn().other()].into_iter();
    let mut threats = sides.map(|side| position.threats(side) & position.legal_squares());
    threats.find(|cells| !cells.is_empty())
}
