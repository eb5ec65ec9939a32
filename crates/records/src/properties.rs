//! The syntax that GGF and SGF share: `(;KEY[value]KEY[value][value];...)`.

use crate::text::split_while;

/// One game. Where SGF branches, this is its main line.
pub struct Properties<'a> {
    /// Keys in upper case. A key with several values is repeated.
    pub list: Vec<(Key, &'a str)>,
    /// False if the game is cut short or its syntax broken. The list then stops at that place.
    pub is_whole: bool,
    /// The bytes that the game takes up.
    pub length: usize,
}

/// One letter and a space, or two letters. No longer key is used, so all those are two spaces.
pub type Key = [u8; 2];

impl<'a> Properties<'a> {
    pub fn get(&self, key: &Key) -> Option<&'a str> {
        self.list.iter().find(|(other, _)| other == key).map(|&(_, value)| value)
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

fn key(letters: &[u8]) -> Key {
    match *letters {
        [only] => [only, b' '],
        [first, second] => [first, second],
        _ => *b"  ",
    }
    .map(|letter| letter.to_ascii_uppercase())
}

/// Reads the game that [`starts`] `text`.
pub fn parse(text: &str) -> Properties<'_> {
    let mut list = Vec::new();
    let (mut letters, mut current) = (Vec::new(), *b"  ");
    let (mut depth, mut in_main_line, mut is_whole, mut has_escapes) = (1, true, true, true);
    let mut at = 1;
    while depth > 0 && at < text.len() {
        match text.as_bytes()[at] {
            b'(' if starts_root(&text[at..]) => break,
            b'(' => depth += 1,
            b'[' => {
                if !letters.is_empty() {
                    current = key(&letters);
                    letters.clear();
                }
                let value = value(&text[at + 1..], has_escapes);
                at += 1 + value.len();
                if !text[at..].starts_with(']') {
                    break;
                }
                if &current == b"GM" {
                    // SGF numbers its games and has escapes; GGF names them and has none.
                    has_escapes = !value.contains(|c: char| c.is_ascii_alphabetic());
                }
                if in_main_line && is_whole {
                    list.push((current, value));
                }
            }
            b')' => {
                is_whole &= letters.is_empty();
                (depth, in_main_line) = (depth - 1, false);
            }
            b';' => is_whole &= letters.is_empty(),
            b']' => is_whole = false,
            letter if letter.is_ascii_alphabetic() => letters.push(letter),
            _ => {}
        }
        at += 1;
    }
    Properties { list, is_whole: is_whole && depth == 0, length: at }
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
