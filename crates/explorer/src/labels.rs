//! The names, events and dates of a collection, each held once.

use std::collections::HashMap;

/// A text's place in [`Labels`].
pub type Label = u32;

/// Stands for the empty text: what a record does not say.
pub const UNKNOWN: Label = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct Labels {
    texts: Vec<String>,
    places: HashMap<String, Label>,
}

impl Default for Labels {
    fn default() -> Self {
        Self { texts: vec![String::new()], places: HashMap::from([(String::new(), UNKNOWN)]) }
    }
}

impl Labels {
    pub fn add(&mut self, text: &str) -> Label {
        if let Some(&label) = self.places.get(text) {
            return label;
        }
        let label = self.texts.len() as Label;
        self.texts.push(text.to_owned());
        self.places.insert(text.to_owned(), label);
        label
    }

    pub fn text(&self, label: Label) -> &str {
        &self.texts[label as usize]
    }

    /// In the order of their labels.
    pub fn texts(&self) -> &[String] {
        &self.texts
    }
}

/// The first run of exactly four digits in a date.
pub fn year_in(date: &str) -> Option<u16> {
    date.split(|letter: char| !letter.is_ascii_digit()).find(|run| run.len() == 4)?.parse().ok()
}
