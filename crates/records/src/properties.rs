//! The syntax that GGF and SGF share: `(;KEY[value]KEY[value][value];...)`.

use crate::text::split_while;
use crate::{Cause, MAX_LINES};
use crossflip_core::Side;

/// A move, a comment and the marks of a node and a branch for each line.
const MOST_ENTRIES: usize = 5 * MAX_LINES;

/// The marks of SGF's structure, which are listed as keys without a value.
pub const NODE: Key = *b"; ";
pub const BRANCH: Key = *b"( ";
pub const END_OF_BRANCH: Key = *b") ";

/// One game.
pub struct Properties<'a> {
    /// Keys in upper case, the main line first. A key with several values is repeated.
    pub all: Vec<(Key, &'a str)>,
    main_length: usize,
    /// False if the game is cut short or its syntax broken. The list then stops at that place.
    pub is_whole: bool,
    /// The bytes that the game takes up.
    pub length: usize,
}

/// One letter and a space, or two letters.
pub type Key = [u8; 2];
/// Stands for any longer key.
const UNKNOWN: Key = *b"  ";

impl<'a> Properties<'a> {
    pub fn main_line(&self) -> &[(Key, &'a str)] {
        &self.all[..self.main_length]
    }

    pub fn get(&self, key: &Key) -> Option<&'a str> {
        self.main_line().iter().find(|(other, _)| other == key).map(|&(_, value)| value)
    }
}

/// Whose move a property is.
pub fn mover(key: &Key) -> Option<Side> {
    match key {
        b"B " => Some(Side::First),
        b"W " => Some(Side::Second),
        _ => None,
    }
}

/// The first key of the game or branch that opens `text`.
fn first_key(text: &str) -> Option<Key> {
    let node = text.strip_prefix('(')?.trim_ascii_start().strip_prefix(';')?;
    let (letters, rest) = split_while(node.trim_ascii_start(), |c| c.is_ascii_alphabetic());
    let has_value = !letters.is_empty() && rest.trim_ascii_start().starts_with('[');
    has_value.then(|| key(letters.as_bytes()))
}

pub fn starts(text: &str) -> bool {
    first_key(text).is_some()
}

/// Tells the next game from a branch or a remark, so that a cut game does not swallow the next.
fn starts_root(text: &str) -> bool {
    matches!(first_key(text).as_ref(), Some(b"GM" | b"FF" | b"CA" | b"SZ" | b"AP"))
}

/// Early SGF spells keys out, and only their capitals count: `AddBlack` is `AB`.
fn key(letters: &[u8]) -> Key {
    match *letters {
        [only] => [only, b' '],
        [first, second] => [first, second],
        _ if letters.eq_ignore_ascii_case(b"black") => *b"B ",
        _ if letters.eq_ignore_ascii_case(b"white") => *b"W ",
        _ => match Vec::from_iter(letters.iter().copied().filter(u8::is_ascii_uppercase))[..] {
            [only] => [only, b' '],
            [first, second] => [first, second],
            _ => UNKNOWN,
        },
    }
    .map(|letter| letter.to_ascii_uppercase())
}

/// Reads the game that [`starts`] `text`, or its main line alone.
pub fn parse(text: &str, keeps_branches: bool) -> Result<Properties<'_>, Cause> {
    let (mut all, mut main_length) = (Vec::new(), 0);
    let (mut letters, mut current) = (Vec::new(), *b"  ");
    let (mut depth, mut in_main_line, mut is_whole) = (1, true, true);
    let (mut has_escapes, mut has_version) = (true, false);
    let mut at = 1;
    while depth > 0 && at < text.len() {
        let mut entry = None;
        match text.as_bytes()[at] {
            b'(' if starts_root(&text[at..]) => break,
            b'(' => (depth, entry) = (depth + 1, Some((BRANCH, ""))),
            b'[' => {
                if !letters.is_empty() {
                    current = key(&letters);
                    letters.clear();
                }
                let mut value = value(&text[at + 1..], has_escapes);
                // PlayStrategy does not escape the brackets within its start position.
                if &current == b"IP"
                    && value.contains('[')
                    && !value.contains("\\]")
                    && let Some(rest) = text[at + 1 + value.len()..].strip_prefix(']')
                {
                    value =
                        &text[at + 1..][..value.len() + 1 + self::value(rest, has_escapes).len()];
                }
                at += 1 + value.len();
                if !text[at..].starts_with(']') {
                    break;
                }
                has_version |= &current == b"FF";
                if &current == b"GM" {
                    // SGF numbers its games and has escapes; GGF names them and has none.
                    has_escapes = has_version || !value.contains(|c: char| c.is_ascii_alphabetic());
                }
                entry = Some((current, value));
            }
            b')' => {
                is_whole &= letters.is_empty();
                (depth, in_main_line, entry) = (depth - 1, false, Some((END_OF_BRANCH, "")));
            }
            b';' => {
                is_whole &= letters.is_empty();
                entry = Some((NODE, ""));
            }
            b']' => is_whole = false,
            letter if letter.is_ascii_alphabetic() => letters.push(letter),
            _ => {}
        }
        all.extend(entry.filter(|_| is_whole && (in_main_line || keeps_branches)));
        if all.len() > MOST_ENTRIES {
            return Err(Cause::TooLarge);
        }
        if in_main_line {
            main_length = all.len();
        }
        at += 1;
    }
    // A bracket too many would cut the game short.
    let node = text.get(at..).and_then(|rest| rest.trim_ascii_start().strip_prefix(';'));
    is_whole &= !node.is_some_and(|node| node.starts_with("B[") || node.starts_with("W["));
    Ok(Properties { all, main_length, is_whole: is_whole && depth == 0, length: at })
}

/// The text up to the closing bracket, or up to the next game if there is none.
fn value(text: &str, has_escapes: bool) -> &str {
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' if has_escapes => drop(bytes.next()),
            b']' => return &text[..at],
            b'(' if starts_root(&text[at..]) => return &text[..at],
            _ => {}
        }
    }
    text
}
