//! Everything that the page says, in every language.
//!
//! A language is a [`Phrases`] value, so one that lacks a phrase does not compile.

mod en;
mod language;
mod template;

pub use en::Phrases;
pub use language::Language;
pub use template::fill;
