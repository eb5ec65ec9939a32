//! The course of a training run.

use crate::selfplay::Effort;

/// Games with the current weights, then descent on the latest games.
#[derive(Clone, Copy)]
pub struct Round {
    pub effort: Effort,
    /// The number of rounds, this one included, whose games are learnt from.
    pub window: usize,
    /// The positions drawn for learning, for each game played.
    pub draws_per_game: usize,
}

/// Values travel back from the end of the game a few moves a round, so many cheap rounds with a
/// short memory come first. The rest gather the positions for the final fit.
pub fn round(number: usize) -> Round {
    let (depth, exact_empties, window, draws_per_game) = match number {
        ..30 => (1, 7, 3, 60),
        30..46 => (2, 10, 6, 60),
        _ => (3, 12, number - 39, 160),
    };
    Round { effort: Effort { depth, exact_empties }, window, draws_per_game }
}
