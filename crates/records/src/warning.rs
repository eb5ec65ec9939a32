//! What reading left out or had to guess, although the games could be opened.

use crate::escape::printable;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Past this many, warnings are only counted.
const MOST_WARNINGS: usize = 50;
/// In characters.
const LONGEST_QUOTE: usize = 40;

/// Something that the person who opened a file should be told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum Warning {
    /// Text that looks like a move, a position or a result, but is not part of a game.
    #[error("\"{text}\" was not read as a move, a position or a result")]
    Skipped { text: String },
    /// The same, with the line or field that it stands in.
    #[error("\"{text}\" in \"{place}\" was not read as a move, a position or a result")]
    SkippedIn { text: String, place: String },
    /// A diagram in a comment, or one that does not say who is to move.
    #[error("a diagram was skipped, because it is in a comment or does not say who is to move")]
    SkippedDiagram,
    /// Moves were taken from this line, whose words may be a sentence and not a name.
    #[error("the moves in \"{text}\" stand among words, and were read as a game")]
    FromSentence { text: String },
    /// The moves finish the game, and give another result than its record does. Games count from 1.
    #[error("game {game} states the result {stated}, but its moves give {played}, which is used")]
    ResultDiffers { game: usize, stated: String, played: String },
    /// The file is not UTF-8, and names no encoding.
    #[error(
        "the text was read as {encoding}, which is a guess; if a name looks wrong, save the file as UTF-8"
    )]
    GuessedEncoding { encoding: String },
    /// The file names an encoding, which is used. Its bytes do not fit it, or are also UTF-8.
    #[error(
        "the file says that its encoding is {encoding}, but does not look like it; if a name looks wrong, remove that setting from the file"
    )]
    EncodingDiffers { encoding: String },
    /// The number of further warnings.
    #[error("{0} more notes like these are not shown")]
    More(usize),
}

#[derive(Clone, Default)]
pub struct Warnings {
    list: Vec<Warning>,
    more: usize,
}

impl Warnings {
    pub fn add(&mut self, warning: impl FnOnce() -> Warning) {
        if self.list.len() >= MOST_WARNINGS {
            self.more += 1;
        } else {
            let warning = warning();
            self.list.extend((!self.list.contains(&warning)).then_some(warning));
        }
    }

    /// For what concerns a whole file, and must not be crowded out.
    pub fn add_first(&mut self, warning: Warning) {
        if !self.list.contains(&warning) {
            self.list.insert(0, warning);
        }
    }

    /// Reports that `text`, which stands in `place`, was not read.
    pub fn skip(&mut self, text: &str, place: &str) {
        self.add(|| match (quote(text), quote(place)) {
            (text, place) if place == text || place.is_empty() => Warning::Skipped { text },
            (text, place) => Warning::SkippedIn { text, place },
        });
    }

    /// The same for a part of `text`, which is quoted with its line.
    pub fn skip_span(&mut self, text: &str, span: Range<usize>) {
        let before = text[..span.start].char_indices().rev().take(LONGEST_QUOTE / 2);
        let start = before.take_while(|&(_, c)| c != '\n').last().map_or(span.start, |(at, _)| at);
        let line: String =
            text[start..].chars().take(LONGEST_QUOTE + 1).take_while(|&c| c != '\n').collect();
        let is_cut = start > 0 && !text[..start].ends_with('\n');
        self.skip(&text[span], &[if is_cut { "…" } else { "" }, &line].concat());
    }

    pub fn count(&self) -> usize {
        self.list.len() + self.more
    }

    pub fn finish(mut self) -> Vec<Warning> {
        self.list.extend((self.more > 0).then_some(Warning::More(self.more)));
        self.list
    }
}

pub fn quote(text: &str) -> String {
    let mut chars = text.trim().chars();
    let start: String = chars.by_ref().take(LONGEST_QUOTE).collect();
    printable(&start) + if chars.next().is_some() { "…" } else { "" }
}
