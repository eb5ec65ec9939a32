//! How names and notes are kept from being taken for a format's syntax, or steering a terminal.
//!
//! A format's own escapes come first. What they cannot express is written as in HTML: `&#125;`.

use crate::text::{MARGIN, split_while};
use std::fmt::Write;

/// Control characters, and those that change the direction of text.
pub fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with a space for each control or direction character, so that it is safe to show.
pub fn printable(text: &str) -> String {
    text.replace(is_hidden, " ")
}

/// Writes as a number each character that `is_syntax` picks, given its place in `text`.
pub fn numbered(text: &str, is_syntax: impl Fn(usize, char) -> bool) -> String {
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        // Readers trim.
        let is_edge = c.is_whitespace() && (at == 0 || at + c.len_utf8() == text.len());
        if is_edge || text[at..].starts_with("&#") || is_syntax(at, c) {
            let _ = write!(escaped, "&#{};", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// A note, which keeps its line ends. No line may look like quoted mail or the next record.
pub fn note(text: &str, is_syntax: fn(char) -> bool) -> String {
    numbered(text, |at, c| {
        let opens_line = text[..at].ends_with('\n');
        (is_hidden(c) && c != '\n')
            || is_syntax(c)
            || (opens_line && (MARGIN.contains(&c) || "[({".contains(c)))
    })
}

/// The inverse of [`numbered`].
pub fn unnumbered(text: &str) -> String {
    let mut pieces = text.split("&#");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (digits, rest) = split_while(piece, |c| c.is_ascii_digit());
        match digits.parse().ok().and_then(char::from_u32).zip(rest.strip_prefix(';')) {
            Some((c, rest)) => {
                plain.push(c);
                plain.push_str(rest);
            }
            None => plain.extend(["&#", piece]),
        }
    }
    plain
}

/// Undoes the escapes of PGN and SGF, in which a backslash protects punctuation or a line end.
pub fn unbackslash(value: &str) -> String {
    let mut plain = String::new();
    let mut chars = value.chars().peekable();
    while let Some(c) = chars.next() {
        match chars.next_if(|next| c == '\\' && !next.is_ascii_alphanumeric()) {
            Some('\n') => {}
            escaped => plain.push(escaped.unwrap_or(c)),
        }
    }
    plain
}
