//! The course of a training run.

use crate::selfplay::SearchSettings;

/// How a stretch of gradient descent is taken.
#[derive(Clone, Copy)]
pub struct FitSettings {
    /// The positions in a batch.
    pub batch: usize,
    /// The first learning rate, which falls to nothing.
    pub rate: f32,
}

pub const FINAL_FIT: FitSettings = FitSettings { batch: 49_152, rate: 0.006 };

/// Games with the current weights, then descent on the latest games.
#[derive(Clone, Copy)]
pub struct Round {
    pub search: SearchSettings,
    /// How many times the games of a first round are played.
    pub size: usize,
    /// The number of rounds, this one included, whose games are learnt from.
    pub window: usize,
    /// The positions drawn for learning, for each game played.
    pub draws_per_game: usize,
    pub fit_settings: FitSettings,
}

/// Values travel back from the end of the game a few moves a round, so many cheap rounds with a
/// short memory come first. The rest gather the positions for the final fit.
pub fn round(number: usize) -> Round {
    let (depth, exact_empties, size, window, draws_per_game, batch, rate) = match number {
        ..16 => (1, 8, 1, 3, 80, 8192, 0.003),
        16..26 => (2, 10, 2, 5, 100, 16_384, 0.003),
        26..32 => (3, 12, 5, 5, 300, 32_768, 0.004),
        _ => (3, 12, 20, (number - 28).min(16), 200, 32_768, 0.004),
    };
    let (search, fit_settings) =
        (SearchSettings { depth, exact_empties }, FitSettings { batch, rate });
    Round { search, size, window, draws_per_game, fit_settings }
}
