//! Everything that the page says, in every language.
//!
//! A language is a [`Phrases`] value, so one that lacks a phrase does not compile.

mod de;
mod en;
mod id;
mod ja;
mod language;
mod template;
#[cfg(test)]
mod tests;
mod zh_hans;
mod zh_hant;

pub use en::Phrases;
pub use language::Language;
pub use template::fill;
