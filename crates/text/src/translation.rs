//! A language's file: its tag on the first line, the words of the lessons, a form feed, and then one
//! phrase a line.

use crate::plural::PluralLocale;
use crate::{Language, Phrases, source_phrases};

const FORM_FEED: char = '\u{c}';

/// A language that is ready to be shown.
#[derive(Clone, Copy)]
pub struct Translation {
    pub language: Language,
    pub phrases: &'static Phrases,
}

/// The file that the page loads for `language`.
pub fn pack(language: Language) -> String {
    let phrases = source_phrases(language);
    let locale = PluralLocale { tag: language.tag, decimal_mark: phrases.decimal_mark };
    let lines = phrases.entries().into_iter().map(|(_, phrase)| locale.mark_gaps(phrase));
    let head = format!("{}\n{}{FORM_FEED}", language.tag, phrases.lesson_file);
    head + &Vec::from_iter(lines).join("\n")
}

impl Translation {
    pub const ENGLISH: Self = Self { language: Language::ENGLISH, phrases: &crate::en::PHRASES };

    /// Reads what [`pack`] wrote. The phrases stay in memory for good, so read each language once.
    pub fn unpack(file: String) -> Option<Self> {
        let (tag, rest) = file.leak().split_once('\n')?;
        let (language, (lessons, lines)) = (Language::for_tag(tag)?, rest.split_once(FORM_FEED)?);
        let phrases = Phrases::from_list(&Vec::from_iter(lines.split('\n')), lessons)?;
        Some(Self { language, phrases: Box::leak(phrases) })
    }
}
