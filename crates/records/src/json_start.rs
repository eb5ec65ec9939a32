//! Telling JSON from the brackets of records and prose.

/// Whether `text` opens with an object, or with a list of objects, strings or rows.
pub fn is_value(text: &str) -> bool {
    let (mut rest, mut lists) = (text, 0);
    while let Some(inside) = rest.strip_prefix('[').filter(|_| lists < 4) {
        (rest, lists) = (inside.trim_ascii_start(), lists + 1);
    }
    let opens_row = lists > 1 && rest.starts_with(|c: char| c.is_ascii_digit());
    is_object(rest) || (lists > 0 && rest.starts_with('"')) || opens_row
}

pub fn is_object(text: &str) -> bool {
    let key = text.strip_prefix('{').and_then(|inside| inside.trim_ascii_start().strip_prefix('"'));
    key.and_then(|key| key.split_once('"'))
        .is_some_and(|(_, rest)| rest.trim_ascii_start().starts_with(':'))
}
