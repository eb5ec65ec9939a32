//! Reads the lines of a protocol, which may never end, up to a limit.

use anyhow::{Result, ensure};
use std::io::{BufRead, Read};

/// Far more than the longest command, which is a game in GGF.
const MAX_LINE_BYTES: usize = 1 << 20;
/// Far more than any program sends before it wants to hear something.
const MAX_UNANSWERED_LINES: u32 = 100_000;

/// The next line of a protocol, or `None` at the end of the input.
pub fn line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let mib = MAX_LINE_BYTES >> 20;
    ensure!(line.len() <= MAX_LINE_BYTES, "a line is longer than the limit of {mib} MiB");
    // Players' names in a game may be in any encoding.
    Ok(Some(String::from_utf8_lossy(line).into_owned()))
}

/// Counts the lines in a row that a protocol ignores or obeys in silence.
#[derive(Default)]
pub struct UnansweredLines(u32);

impl UnansweredLines {
    pub fn count(&mut self, was_answered: bool) -> Result<()> {
        self.0 = if was_answered { 0 } else { self.0 + 1 };
        ensure!(
            self.0 <= MAX_UNANSWERED_LINES,
            "more than the limit of {MAX_UNANSWERED_LINES} lines in a row asked for nothing"
        );
        Ok(())
    }
}
