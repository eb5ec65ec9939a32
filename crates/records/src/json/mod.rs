//! Finds JSON in a text, whole or damaged.

mod eothello;
mod othello_quest;
mod repair;
mod walk;

use crate::games::Games;
use crate::{Cause, json_start, text};
use serde_json::value::RawValue;

/// How far into a damaged value whole games are looked for.
const DEEPEST_SALVAGE: usize = 3;

/// Reads the values of one text.
#[derive(Default)]
pub struct Reader {
    /// The parser may run to the end of the text before it fails, so it gets one such try.
    has_failed: bool,
}

impl Reader {
    /// Reads the value that opens `text`, and returns its length.
    pub fn read(&mut self, text: &str, games: &mut Games) -> Result<usize, Cause> {
        if !self.has_failed {
            let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
            if let Some(Ok(value)) = values.next() {
                walk::read(value, games)?;
                return Ok(values.byte_offset());
            }
            self.has_failed = true;
        }
        salvage(text, 0, games)
    }
}

/// Reads what is whole in a value that may be wrapped, cut or mistyped, and returns its length.
fn salvage(text: &str, depth: usize, games: &mut Games) -> Result<usize, Cause> {
    let (value, is_closed) = extent(text);
    if let Ok(whole) = serde_json::from_str(&repair::repair(value)) {
        walk::read(whole, games)?;
        return Ok(value.len());
    }
    let (before, mut rest, mut is_flat) = (games.list.len(), &value[1..], true);
    while let Some(at) = rest.find('{').filter(|_| depth < DEEPEST_SALVAGE) {
        is_flat = false;
        let length = if json_start::is_object(&rest[at..]) {
            salvage(&rest[at..], depth + 1, games)?
        } else {
            1
        };
        rest = &rest[at + length..];
    }
    let added = &games.list[before..];
    let is_harmless = is_closed && is_flat && !text::has_square(value);
    if !is_harmless && (added.is_empty() || (!is_closed && added.iter().all(Result::is_ok))) {
        games.add(Err(Cause::Damaged.into()))?;
    }
    Ok(value.len())
}

/// The value that opens `text`, and whether it closes. If not, it ends before a line that begins
/// as it does.
fn extent(text: &str) -> (&str, bool) {
    let opening = text.as_bytes().first_chunk::<8>();
    let quote = text.bytes().find(|byte| b"\"'".contains(byte));
    let (mut depth, mut in_string) = (0, false);
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            _ if Some(byte) == quote => in_string = !in_string,
            b'\\' if in_string => drop(bytes.next()),
            b'\n' if opening.is_some() && text.as_bytes()[at + 1..].first_chunk() == opening => {
                return (&text[..at], false);
            }
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string && depth == 1 => return (&text[..=at], true),
            b'}' | b']' if !in_string => depth -= 1,
            _ => {}
        }
    }
    (text, false)
}
