//! The unit of the search's values.

/// The mover's final margin, in hundredths of a disc.
pub type Score = i32;

/// One disc.
pub const DISC: Score = 100;
/// Final margins are even, so true scores lie this far apart.
pub const MARGIN_STEP: Score = 2 * DISC;
/// The best result: all 64 squares.
pub const MAX_SCORE: Score = 64 * DISC;
/// More than any score, and a multiple of [`MARGIN_STEP`].
pub const INFINITY: Score = MAX_SCORE + MARGIN_STEP;
