//! A note on a move, which several tabs or devices may edit without losing each other's words.

use std::collections::BTreeMap;

/// The writer of a note that is brought back.
const RESTORER: u32 = u32::MAX;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    pub text: String,
    /// How often each writer has edited it. This tells a later version from a rival one.
    pub edits: BTreeMap<u32, u32>,
}

impl Note {
    pub fn edit(&mut self, writer: u32, text: String) {
        let count = self.edits.entry(writer).or_default();
        *count = count.saturating_add(1);
        self.text = text;
    }

    /// Takes the later version. Where neither knew of the other, both texts stay.
    pub fn merge(&mut self, other: &Self) {
        if self.follows(other) {
            return;
        }
        if other.follows(self) || other.text.contains(&self.text) {
            self.text.clone_from(&other.text);
        } else if !self.text.contains(&other.text) {
            let (first, second) = ((&self.text).min(&other.text), (&self.text).max(&other.text));
            self.text = format!("{first}\n{second}");
        }
        for (&writer, &count) in &other.edits {
            let known = self.edits.entry(writer).or_default();
            *known = count.max(*known);
        }
    }

    /// [`merge`](Self::merge), but a text that either copy has erased stays.
    pub fn merge_unerased(&mut self, other: &Self) {
        if other.text.is_empty() {
            return;
        }
        self.merge(other);
        if self.text.is_empty() {
            self.edit(RESTORER, other.text.clone());
        }
    }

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
    fn a_later_edit_wins_and_rival_edits_both_stay() {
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
