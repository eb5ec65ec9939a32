//! A note on a move, which several tabs or devices may edit without losing each other's words.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The most characters that can be typed into a note. A longer one from a file is kept whole,
/// because earlier releases exported notes of any length.
pub const LONGEST_NOTE: usize = 20_000;

/// The most that a note's box holds while it is too long to save. More would stall the page.
pub const LONGEST_NOTE_DRAFT: usize = 5 * LONGEST_NOTE;

/// How many earlier versions a note keeps.
const MOST_VERSIONS: usize = 20;

/// Stands for the writer when a backup brings back a note that was erased.
const RESTORER: u32 = u32::MAX;

/// A move's note, with its history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    /// How often each writer, such as a tab, has edited it. This is a version vector: it shows
    /// whether one copy is a later version of another, or whether both were edited independently.
    pub edits: BTreeMap<u32, u32>,
    /// Texts that it has had, the oldest first.
    pub earlier: Vec<String>,
}

/// As much of a note as the page shows. Laying out megabytes of text takes seconds.
pub fn note_excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_NOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl Note {
    /// Replaces the text, and counts that as an edit by `writer`.
    pub fn edit(&mut self, writer: u32, text: String) {
        let count = self.edits.entry(writer).or_default();
        *count = count.saturating_add(1);
        self.text = text;
    }

    /// The earlier texts that differ from the present one, the latest first.
    pub fn versions(&self) -> impl Iterator<Item = &str> {
        self.earlier.iter().rev().map(String::as_str).filter(|text| *text != self.text)
    }

    /// Keeps the present text as the latest earlier version.
    pub fn save_version(&mut self) {
        self.add_version(self.text.clone());
    }

    /// Keeps the present text as the oldest version, so that undoing again goes further back.
    pub fn save_undone_version(&mut self) {
        if !self.text.trim().is_empty() {
            self.earlier.retain(|text| *text != self.text);
            self.drop_oldest(MOST_VERSIONS - 1);
            self.earlier.insert(0, self.text.clone());
        }
    }

    /// Whether `text` drops most of the note at once, as typing over a selection does.
    pub fn is_replaced_by(&self, text: &str) -> bool {
        let is_same = |(one, other): &(char, char)| one == other;
        let start = self.text.chars().zip(text.chars()).take_while(is_same).count();
        let end = self.text.chars().rev().zip(text.chars().rev()).take_while(is_same).count();
        let length = self.text.chars().count();
        let dropped = length.saturating_sub(start + end);
        // An input method replaces a few characters at every word.
        dropped > 20 || dropped > 3 && 2 * dropped > length
    }

    /// Takes the later version. If the copies were edited independently, it keeps both texts.
    pub fn merge(&mut self, other: &Self) {
        let is_later = !self.follows(other) && other.follows(self);
        if is_later {
            self.text.clone_from(&other.text);
        } else if !self.follows(other) {
            self.text = self.joined_with_concurrent(other);
        }
        for (&writer, &count) in &other.edits {
            let known = self.edits.entry(writer).or_default();
            *known = count.max(*known);
        }

        // The later copy knows the order of its versions. Those that it lacks are older.
        let ours = std::mem::take(&mut self.earlier);
        let (older, newer) =
            if is_later { (&ours, &other.earlier) } else { (&other.earlier, &ours) };
        self.earlier =
            older.iter().filter(|text| !newer.contains(text)).chain(newer).cloned().collect();
        self.drop_oldest(MOST_VERSIONS);
    }

    /// Like [`merge`](Self::merge), but for a backup. A text that one copy has erased comes back,
    /// and one that has been overwritten becomes an earlier version.
    pub fn merge_unerased(&mut self, other: &Self) {
        let texts = [self.text.clone(), other.text.clone()];
        self.merge(other);
        for text in texts.into_iter().filter(|text| !text.is_empty()) {
            if self.text.is_empty() {
                self.edit(RESTORER, text);
            } else if !self.text.contains(&text) && !self.earlier.contains(&text) {
                self.add_version(text);
            }
        }
    }

    fn joined_with_concurrent(&self, other: &Self) -> String {
        // In a fixed order, so that both copies come to the same text.
        let [first, second] = if self.text < other.text { [self, other] } else { [other, self] };
        match (first.is_outdated_in(second), second.is_outdated_in(first)) {
            (true, false) => second.text.clone(),
            (false, true) => first.text.clone(),
            // The copy that was written here has a history, and one from a file has none.
            (true, true) if second.history_size() > first.history_size() => second.text.clone(),
            (true, true) => first.text.clone(),
            (false, false) => format!("{}\n{}", first.text, second.text),
        }
    }

    fn history_size(&self) -> (usize, Option<u32>) {
        (self.earlier.len(), self.edits.values().copied().max())
    }

    /// Keeps `version` as the latest earlier version.
    pub fn add_version(&mut self, version: String) {
        if !version.trim().is_empty() {
            self.earlier.retain(|text| *text != version);
            self.earlier.push(version);
            self.drop_oldest(MOST_VERSIONS);
        }
    }

    fn drop_oldest(&mut self, most: usize) {
        self.earlier.drain(..self.earlier.len().saturating_sub(most));
    }

    /// Whether `other` has this text, or once had it. A file may have changed its spacing.
    fn is_outdated_in(&self, other: &Self) -> bool {
        let letters = |text: &str| text.replace(char::is_whitespace, "");
        let own = letters(&self.text);
        letters(&other.text).contains(&own) || other.earlier.iter().any(|text| letters(text) == own)
    }

    /// Whether this copy has seen every edit of `other`.
    fn follows(&self, other: &Self) -> bool {
        other.edits.iter().all(|(writer, count)| self.edits.get(writer) >= Some(count))
    }
}

#[cfg(test)]
mod tests {
    use super::Note;

    fn edited(note: &Note, writer: u32, text: &str) -> Note {
        let mut note = note.clone();
        note.edit(writer, text.to_owned());
        note
    }

    #[test]
    fn a_later_edit_wins_and_independent_edits_both_stay() {
        let first = edited(&Note::default(), 1, "Risky");
        let (here, there) = (edited(&first, 1, "Sound"), edited(&first, 2, "Loses a1"));
        let emptied = edited(&first, 2, "");
        for (one, other, expected) in [
            (&first, &there, "Loses a1"),
            (&first, &emptied, ""),
            (&here, &emptied, "Sound"),
            (&here, &there, "Loses a1\nSound"),
        ] {
            for (mut merged, other) in [(one.clone(), other), (other.clone(), one)] {
                merged.merge(other);
                merged.merge(other);
                assert_eq!(merged.text, expected);
            }
        }
    }
}
