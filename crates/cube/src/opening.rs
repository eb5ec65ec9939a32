//! Varied starts for a series between two programs.

use crossflip_core::{Cube, Move, Square};
use fastrand::Rng;

const PLIES: usize = 4;

/// Two random moves for each side. A forced win needs three marks, so neither side has one yet.
pub fn opening(seed: u64) -> Vec<Move> {
    let mut rng = Rng::with_seed(seed);
    let mut cells: Vec<Square> = Cube::CELLS.collect();
    let mut take = || cells.swap_remove(rng.u32(..cells.len() as u32) as usize);
    (0..PLIES).map(|_| Move::Place(take())).collect()
}
