//! Putting values into the reader's language, where more than one screen needs it.

mod basic;
mod coach;
mod explanations;
mod games;
mod insights;
mod learning;
mod play;
mod records;

pub use basic::{Words, excerpt, opening_title, signed};
pub use coach::move_number;
pub use games::GamePhrases;
pub use records::discs_for;
