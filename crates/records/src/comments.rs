//! Comments in loose text, marked as in programs and scripts.

use crate::board;
use crate::games::Games;
use crate::text::{self, split_while};
use crate::warning::Warning;

const BLOCKS: [(&str, &str); 2] = [("/*", "*/"), ("<!--", "-->")];
/// In bytes. The end of a block is looked for no further.
const LONGEST_BLOCK: usize = 1 << 12;

fn is_comment(line: &str) -> bool {
    let is_cell = |c: char| c.is_ascii_digit() || ".-_#".contains(c);
    match line.as_bytes() {
        [b'%', ..]
        | [b'/', b'/', ..]
        | [b';' | b'#']
        | [b';', b' ', ..]
        | [b';', b'\n', ..]
        | [b';', b';', b' ', ..]
        | [b'#', b' ' | b'\n', ..] => true,
        // `#2` numbers a game, and some diagrams have `#` for a disc.
        [b'#', ..] => line.trim_start_matches('#').starts_with(|c| !is_cell(c)),
        _ => false,
    }
}

/// The comment that opens `text`, with any that follow directly, and the text after them. The rest
/// of a line that `follows_board` has semicolons for other reasons.
pub fn split(text: &str, follows_board: bool) -> Option<(&str, &str)> {
    if follows_board {
        let is_obf_comment = text.trim_start_matches([' ', ';']).starts_with('%');
        return is_obf_comment
            .then(|| text.split_at(text.find('\n').map_or(text.len(), |at| at + 1)));
    }
    let block =
        BLOCKS.iter().find(|(opening, _)| text.starts_with(opening)).and_then(|(_, end)| {
            let top = &text.as_bytes()[..text.len().min(LONGEST_BLOCK)];
            top.windows(end.len())
                .position(|found| found == end.as_bytes())
                .map(|at| at + end.len())
        });
    let lines =
        || text.split_inclusive('\n').take_while(|line| is_comment(line)).map(str::len).sum();
    let length = if is_comment(text) { lines() } else { block? };
    (length > 0).then(|| text.split_at(length))
}

/// The first line of `text`, up to any comment after its moves, and the text that follows.
pub fn split_line(text: &str) -> (&str, &str) {
    let (line, after) = split_while(text, |c| c != '\n');
    // Splitting a very long line at each of its comments would take quadratic time.
    let searched = if line.len() <= LONGEST_BLOCK { line } else { "" };
    let mut marks = searched.match_indices(['#', '%', '/', '<']).map(|(at, _)| at);
    let mark = marks.find(|&at| line[..at].ends_with(' ') && opens_comment(&line[at..]));
    // A comment without a square may be the game's name or result, so it stays with the moves.
    match mark.filter(|&at| text::names_squares(&line[..at], 1) && text::has_square(&line[at..])) {
        Some(at) => text.split_at(at),
        None => (line, after.strip_prefix('\n').unwrap_or(after)),
    }
}

fn opens_comment(text: &str) -> bool {
    is_comment(text) || BLOCKS.iter().any(|(opening, _)| text.starts_with(opening))
}

/// `line` without its comment mark, if it has one.
pub fn without_mark(line: &str) -> &str {
    let is_mark = |c| "#%;/".contains(c);
    if is_comment(line) { line.trim_start_matches(is_mark).trim_start_matches(' ') } else { line }
}

/// Reports the squares and diagrams in a comment.
pub fn report(comment: &str, games: &mut Games) {
    let plain: String = comment.lines().flat_map(|line| [without_mark(line), "\n"]).collect();
    let mut rest = plain.as_str();
    while !rest.is_empty() {
        if let Some(found) = board::find(rest, "") {
            games.warnings.add(|| Warning::SkippedDiagram);
            rest = found.after;
            continue;
        }
        let (line, after) = split_while(rest, |c| c != '\n');
        if text::names_squares(line, 1) {
            games.warnings.skip(line, line);
        }
        rest = after.strip_prefix('\n').unwrap_or(after);
    }
}
