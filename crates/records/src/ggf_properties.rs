//! The parts of a GGF game that a [`Record`](crate::Record) leaves out, such as its clocks.

use crate::properties;

/// The properties of the first GGF game in `text`: each key in upper case, and its value as written.
///
/// ```
/// let properties = crossflip_records::ggf_properties("(;TI[5:00]B[f5//2.5];)");
/// assert_eq!(properties, [("TI".to_owned(), "5:00"), ("B".to_owned(), "f5//2.5")]);
/// ```
pub fn ggf_properties(text: &str) -> Vec<(String, &str)> {
    let mut openings = text.match_indices('(').map(|(at, _)| &text[at..]);
    let Some(game) = openings.find(|rest| properties::starts(rest)) else { return Vec::new() };
    let name = |key: &[u8]| String::from_utf8_lossy(key.trim_ascii_end()).into_owned();
    let all = properties::parse(game, false).map_or(Vec::new(), |properties| properties.all);
    let named = all.into_iter().filter(|(key, _)| key[0].is_ascii_alphabetic());
    named.map(|(key, value)| (name(&key), value)).collect()
}
