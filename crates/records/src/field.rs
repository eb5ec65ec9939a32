//! Names and events as GGF, PGN and SGF hold them.

use crate::escape::{self, is_hidden};

/// The text of a field, unless it only says "unknown".
pub fn known(value: &str) -> Option<&str> {
    let value = value.trim_ascii();
    (!value.bytes().all(|byte| b"?-".contains(&byte))).then_some(value)
}

/// The inverse of [`escape`].
pub fn read(value: &str) -> Option<String> {
    let value = known(value)?.replace('\n', " ");
    let mut pieces = value.split('%');
    let mut numbered = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match percent_code(piece) {
            Some(code) => numbered += &format!("&#{code};{}", &piece[2..]),
            None => numbered.extend(["%", piece]),
        }
    }
    Some(escape::unnumbered(&numbered))
}

/// `value` on one line, and without the characters of `syntax`.
pub fn escape(value: &str, syntax: &str) -> String {
    let is_placeholder = known(value).is_none();
    escape::numbered(value, |at, c| {
        let looks_escaped = c == '%' && percent_code(&value[at + 1..]).is_some();
        is_placeholder || is_hidden(c) || looks_escaped || syntax.contains(c)
    })
}

/// Our earlier files have ASCII punctuation, spaces and controls as in URLs: `%5D` for `]`.
fn percent_code(after_percent: &str) -> Option<u8> {
    let digits = after_percent.get(..2).filter(|digits| !digits.starts_with('+'))?;
    let code = u8::from_str_radix(digits, 16).ok()?;
    (code.is_ascii() && !code.is_ascii_alphanumeric()).then_some(code)
}

/// The nearest text that GGF, which has no escapes, can show in another program.
pub fn for_ggf(value: &str) -> String {
    escape::printable(value).replace('[', "(").replace(']', ")").replace(';', ",")
}
