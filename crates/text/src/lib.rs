//! Everything that the page says, in every language.
//!
//! A language is written as a [`Phrases`] value, so one that lacks a phrase does not compile. The
//! page has only English built in. The build packs each of the others into a file, which the page
//! loads as a [`Translation`] when it is needed.

mod de;
mod en;
mod id;
mod ja;
mod language;
mod lessons;
mod loader;
mod plural;
mod sources;
mod template;
#[cfg(test)]
mod tests;
mod translation;
mod zh_hans;
mod zh_hant;

pub use en::Phrases;
pub use language::Language;
pub use loader::LanguageLoader;
pub use sources::source_phrases;
pub use template::fill;
pub use translation::{Translation, pack};
