//! Finding the words of a lesson by their name.

use crate::Phrases;

impl Phrases {
    /// The text with this name in `lessons/*.txt`, such as `corner.title`, or else nothing.
    pub fn lesson_text(&self, name: &str) -> &'static str {
        self.lesson_entries().find(|(known, _)| *known == name).map_or("", |(_, text)| text)
    }

    /// Each name with its text.
    pub fn lesson_entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.lesson_file.lines().filter_map(|line| line.split_once(" = "))
    }
}
