//! Names, events and dates as GGF and PGN hold them.
//!
//! GGF has no escapes and PGN has none for line ends, so characters that could be taken for syntax
//! are written as in URLs: `%5D` for `]`. Other programs then see harmless text.

use crate::text::{fold, split_while};
use std::fmt::Write;

/// The text of a field, unless it only says "unknown".
pub fn known(value: &str) -> Option<&str> {
    let value = value.trim_ascii();
    (!value.bytes().all(|byte| b"?-".contains(&byte))).then_some(value)
}

/// The inverse of [`escape`].
pub fn read(value: &str) -> Option<String> {
    known(value).map(|value| unescape(&value.replace('\n', " ")))
}

pub fn escape(value: &str) -> String {
    let is_placeholder = known(value).is_none();
    let mut escaped = String::new();
    for (at, c) in value.char_indices() {
        let at_edge = at == 0 || at + 1 == value.len();
        if is_placeholder || c.is_ascii_control() || "%[];\\".contains(c) || (c == ' ' && at_edge) {
            let _ = write!(escaped, "%{:02X}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Decodes the `%XX` that stand for ASCII punctuation, spaces and controls.
pub fn unescape(value: &str) -> String {
    let mut pieces = value.split('%');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let digits = piece.get(..2).filter(|digits| !digits.starts_with('+'));
        let code = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok());
        let code = code.filter(|code| code.is_ascii() && !code.is_ascii_alphanumeric());
        plain.push(code.map_or('%', char::from));
        plain.push_str(if code.is_some() { &piece[2..] } else { piece });
    }
    plain
}

/// As much of year, month and day as `value` gives. It may also be Unix seconds.
pub fn date(value: &str) -> Option<String> {
    let folded = fold(value.trim_ascii());
    let (year, mut rest) = split_while(&folded, |c| c.is_ascii_digit());
    if let (9 | 10, "", Ok(seconds)) = (year.len(), rest, year.parse::<u32>()) {
        return Some(date_of_day(seconds / 86_400));
    }
    if year.len() != 4 || year.starts_with('0') {
        return read(value).filter(|_| !folded.bytes().all(|byte| b"0?.-/".contains(&byte)));
    }
    let mut date = year.to_owned();
    for most in [12, 31] {
        let Some(next) = rest.strip_prefix(['.', '-', '/']) else { break };
        let (digits, after) = split_while(next, |c| c.is_ascii_digit());
        let Some(part) = digits.parse().ok().filter(|part| (1..=most).contains(part)) else {
            break;
        };
        let _ = write!(date, "-{part:02}");
        rest = after;
    }
    Some(date)
}

/// The date `days` after 1 January 1970.
fn date_of_day(mut days: u32) -> String {
    let (mut year, mut month) = (1970, 1);
    loop {
        let length = match month {
            2 => 28 + u32::from(year % 4 == 0 && year != 2100),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if days < length {
            return format!("{year}-{month:02}-{:02}", days + 1);
        }
        days -= length;
        (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
    }
}
