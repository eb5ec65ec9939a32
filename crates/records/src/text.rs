//! From bytes to plain text, and the spellings that all text formats share.

use crate::Cause;
use crossflip_core::{Move, Square};

/// What is dropped from the start of every line.
pub const MARGIN: [char; 5] = ['>', '＞', ' ', '\t', '\u{feff}'];

/// The text of a file, with `\n` for every line end and without the `>` of quoted mail.
pub fn decode(bytes: &[u8]) -> Result<String, Cause> {
    // Without a byte order mark, UTF-16 shows by the zero in every ASCII character.
    let [even, odd] =
        [0, 1].map(|at| bytes.iter().skip(at).step_by(2).filter(|&&b| b == 0).count());
    let shows_utf16 = |high: usize, low: usize| high > 1.max(bytes.len() / 8) && high > 8 * low;
    let mut text = if bytes.starts_with(&[0xff, 0xfe]) || shows_utf16(odd, even) {
        utf16(bytes, u16::from_le_bytes)
    } else if bytes.starts_with(&[0xfe, 0xff]) || shows_utf16(even, odd) {
        utf16(bytes, u16::from_be_bytes)
    } else {
        utf8_or_latin1(bytes)
    };
    // Where even a format's keys are full-width, names must be folded along with them.
    if !text.contains(|c: char| c.is_ascii_alphanumeric()) {
        text = fold(&text);
    }
    let text = text.trim_end_matches('\0');
    // Binary formats have zeros in their headers. A stray one further on is an accident.
    if text.bytes().take(16).any(|byte| byte == 0) || text.matches('\0').count() > 8 {
        return Err(Cause::UnknownFormat);
    }
    Ok(plain_lines(text))
}

/// `text` with `\n` for every line end, and without indents or the `>` of quoted mail.
pub fn plain_lines(text: &str) -> String {
    let mut plain = String::with_capacity(text.len() + 1);
    for line in text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')) {
        plain.push_str(line.trim_start_matches(MARGIN));
        plain.push('\n');
    }
    plain
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Takes each byte that is not UTF-8 as Latin-1.
pub fn utf8_or_latin1(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| char::from(byte)));
    }
    text
}

/// Narrows full-width characters and drops invisible ones.
pub fn fold(text: &str) -> String {
    let fold_one = |c| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' | '\t' => Some(' '),
        '\u{b}' | '\u{c}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{2010}'..='\u{2013}' | '\u{2212}' => Some('-'),
        '\0' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        _ => Some(c),
    };
    text.chars().filter_map(fold_one).collect()
}

/// A value without its spaces and line ends, folded and in lower case.
pub fn squeeze(value: &str) -> String {
    let mut squeezed = fold(value);
    squeezed.retain(|c| !c.is_ascii_whitespace());
    squeezed.make_ascii_lowercase();
    squeezed
}

/// `f5` or `F5`.
pub fn square(written: &[u8]) -> Option<Square> {
    let &[column, row] = written else { return None };
    Square::new(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
}

/// A field that holds one square or pass. An empty one is a pass.
pub fn written_move(written: &str) -> Option<Move> {
    let is_pass = written.bytes().all(|byte| byte == b'-') || is_pass(written);
    if is_pass { Some(Move::Pass) } else { square(written.as_bytes()).map(Move::Place) }
}

pub fn is_resignation(word: &str) -> bool {
    is_one_of(word, "resign resigns resigned resignation 投了")
}

pub fn is_pass(word: &str) -> bool {
    is_one_of(word, "pass pa ps pp passe passes passed passt skip パス")
}

/// Whether `word`, in either case, is in a list with spaces between its entries.
pub fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| entry.eq_ignore_ascii_case(word))
}

/// Splits after the leading characters that `belongs` accepts.
pub fn split_while(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}
