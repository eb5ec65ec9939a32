//! Writes GGF, PGN and SGF, in the dialects that Edax and NBoard read.

mod ggf;
mod pgn;
mod sgf;

pub use ggf::to_ggf;
pub use pgn::{to_annotated_pgn, to_pgn};
pub use sgf::to_sgf;
