//! Telling JSON from the brackets of records and prose.

use crate::text::split_while;

/// Whether `text` opens with an object, or with a list of objects, strings or rows.
pub fn is_value(text: &str) -> bool {
    let (mut rest, mut lists) = (text, 0);
    while let Some(inside) = rest.strip_prefix('[').filter(|_| lists < 4) {
        (rest, lists) = (inside.trim_ascii_start(), lists + 1);
    }
    let opens_row = lists > 1 && rest.starts_with(|c: char| c.is_ascii_digit());
    is_object(rest)
        || is_loose_object(rest, lists > 0)
        || (lists > 0 && rest.starts_with('"'))
        || opens_row
}

/// An object of Python or JavaScript. PGN's comment `{eval: 2}` must not be taken for one.
fn is_loose_object(text: &str, is_listed: bool) -> bool {
    let Some(inside) = text.strip_prefix('{') else { return false };
    let is_in_key = |c: char| c.is_alphanumeric() || "_'".contains(c);
    let (key, rest) = split_while(inside.trim_ascii_start(), is_in_key);
    let value = rest.strip_prefix(':').filter(|_| !key.is_empty()).map(str::trim_ascii_start);
    let is_clear = is_listed || key.starts_with('\'') || inside.starts_with('\n');
    value.is_some_and(|value| is_clear || value.starts_with(['"', '\'', '[', '{']))
}

pub fn is_object(text: &str) -> bool {
    let key = text.strip_prefix('{').and_then(|inside| inside.trim_ascii_start().strip_prefix('"'));
    key.and_then(|key| key.split_once('"'))
        .is_some_and(|(_, rest)| rest.trim_ascii_start().starts_with(':'))
}
