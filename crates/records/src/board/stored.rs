//! Positions as programs store them, as two bitboards or as lists of squares. Every program has
//! its own order of bits and of colours, so only the number of discs can be told.

use super::rows::CENTRE;
use crate::text;

/// The number of discs, if `values` together give a position in one of these ways.
pub fn count<'a>(values: impl IntoIterator<Item = &'a str>) -> Option<usize> {
    // The centre is always full, and has the same bits in every order.
    let centre: u64 = CENTRE.iter().map(|at| 1 << at).sum();
    let (mut listed, mut bitboards) = (0, Vec::new());
    for word in
        values.into_iter().flat_map(|value| value.split(|c: char| !c.is_ascii_alphanumeric()))
    {
        listed |= text::square(word.as_bytes()).map_or(0, |square| square.bit());
        bitboards.extend(number(word).filter(|bits| bits & centre != 0));
    }
    let discs = match bitboards[..] {
        [one, other, ..] if one & other == 0 => one | other,
        _ => listed,
    };
    (discs & centre == centre).then_some(discs.count_ones() as usize)
}

fn number(word: &str) -> Option<u64> {
    let hexadecimal = |digits| u64::from_str_radix(digits, 16).ok();
    match word.strip_prefix("0x") {
        Some(digits) => hexadecimal(digits),
        None if word.starts_with('0') => hexadecimal(word),
        None => word.parse().ok().or_else(|| hexadecimal(word)),
    }
}
