//! Undoes what mail and web pages do to moves.

use crate::{board, comments, text, xml};
use crossflip_core::Cube;

/// Joins squares that a line end or a space has split, and drops addresses and HTML tags.
pub fn tidy(text: &str, reads_comments: bool) -> String {
    let mut tidy = String::with_capacity(text.len());
    for line in text.split('\n') {
        let line = if reads_comments { comments::without_mark(line) } else { line };
        if let Some(length) = length_before_split(&tidy, line) {
            tidy.truncate(length);
        }
        let has_tags = line.contains("</") || line.contains("<br");
        let untagged = has_tags.then(|| xml::without_tags(line));
        let line = untagged.as_deref().unwrap_or(line);
        if line.contains(['/', '@']) {
            for word in line.split(' ') {
                push_word(word, &mut tidy);
                tidy.push(' ');
            }
            tidy.pop();
        } else {
            push_closing_squares(line, &mut tidy);
        }
        tidy.push('\n');
    }
    tidy
}

/// Pushes `line`, with `f 5 d 6` or `F-5 D-6` closed up. A lone "a 5" is left to its sentence.
fn push_closing_squares(line: &str, tidy: &mut String) {
    let bytes = line.as_bytes();
    let is_edge = |at: usize| !bytes.get(at).is_some_and(u8::is_ascii_alphanumeric);
    let gaps = (1..bytes.len().saturating_sub(1)).filter(|&at| {
        b" -".contains(&bytes[at])
            && text::square(&[bytes[at - 1], bytes[at + 1]]).is_some()
            && is_edge(at.wrapping_sub(2))
            && is_edge(at + 2)
    });
    let mut done = 0;
    if gaps.clone().nth(1).is_some() {
        for gap in gaps {
            tidy.push_str(&line[done..gap]);
            done = gap + 1;
        }
    }
    tidy.push_str(&line[done..]);
}

/// The length of `above` without its line end, if that falls within a square or a pass.
fn length_before_split(above: &str, line: &str) -> Option<usize> {
    let above = above.strip_suffix('\n')?;
    // Quoted-printable mail marks the lines that it has split.
    if let Some(joined) = above.strip_suffix('=').filter(|joined| !joined.ends_with(['=', '\n'])) {
        return Some(joined.len());
    }
    if !above.ends_with(|c: char| c.is_ascii_alphabetic()) {
        return splits_after_layer(above, line).then_some(above.len());
    }
    let start = above.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let (letters, next) = (&above[start.len()..], line.as_bytes());
    let in_run = start
        .strip_suffix(' ')
        .unwrap_or(start)
        .ends_with(|c: char| c.is_ascii_digit() || "-.".contains(c))
        || next.get(1..3).and_then(text::square).is_some();
    let column =
        letters.len().checked_sub(1).filter(|&at| at == 0 || text::is_pass(&letters[..at]));
    let splits_square = column.is_some_and(|at| {
        let row = next.first().copied().unwrap_or(0);
        text::square(&[letters.as_bytes()[at], row]).is_some() && next.get(1) != Some(&b'.')
    });
    let splits_pass =
        || text::is_one_of(letters, "p pa pas") && line.starts_with(['a', 'A', 's', 'S', 'p', 'P']);
    (in_run && (splits_square || splits_pass())).then_some(above.len())
}

/// Whether `above` ends in a cell and the layer of the next, whose column and row open `line`.
fn splits_after_layer(above: &str, line: &str) -> bool {
    let Some(end) = above.len().checked_sub(4).and_then(|at| above.get(at..)) else { return false };
    end.get(..3).and_then(Cube::parse_cell).is_some()
        && line.get(..2).and_then(|rest| Cube::parse_cell(&[&end[3..], rest].concat())).is_some()
}

fn push_word(word: &str, tidy: &mut String) {
    // Some diagrams have `@` for a disc.
    let is_host = |host: &str| {
        host.contains(['.', '>'])
            && host.contains(|c: char| c.is_ascii_alphabetic() && board::cell(c).is_none())
    };
    let is_mail = word.split_once('@').is_some_and(|(_, host)| is_host(host));
    if is_mail || word.contains("://") || word.starts_with("www.") {
        tidy.push_str("address");
    } else {
        // Programs for chess variants write a disc as a dropped pawn.
        tidy.extend(word.split("P@"));
    }
}
