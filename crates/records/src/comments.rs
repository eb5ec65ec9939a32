//! Comments in loose text, marked as in programs and scripts.

use crate::annotated_tree::after_written;
use crate::board;
use crate::games::Games;
use crate::text::{self, split_while};
use crate::warning::Warning;
use crossflip_core::{GameKind, Move};
use itertools::Itertools;
use std::borrow::Cow;

const BLOCKS: [(&str, &str); 2] = [("/*", "*/"), ("<!--", "-->")];
/// In bytes. The end of a block is looked for no further.
const LONGEST_BLOCK: usize = 1 << 12;
/// These have other uses, such as a pass, so they mark a comment only down the side of a diagram.
const DIAGRAM_MARKS: [&str; 5] = ["-- ", "--\n", "!", "REM ", ":: "];

/// `text` with `#` for the [`DIAGRAM_MARKS`] that comment out a diagram.
pub fn with_usual_marks(text: &str) -> Cow<'_, str> {
    let mark_of = |line: &str| {
        DIAGRAM_MARKS.iter().find(|mark| line.starts_with(**mark)).map(|mark| mark.trim_end())
    };
    let (mut marked, mut done, mut end) = (String::new(), 0, 0);
    for (mark, lines) in &text.split_inclusive('\n').chunk_by(|line| mark_of(line)) {
        let (start, (count, length)) =
            (end, lines.fold((0, 0), |(count, length), line| (count + 1, length + line.len())));
        end += length;
        let Some(mark) = mark.filter(|_| count >= 8) else { continue };
        let lines = text[start..end].lines().map(|line| line.trim_start_matches(mark).trim_start());
        let plain = lines.clone().join("\n") + "\n";
        // Some diagrams have `--` for an empty square.
        if !plain.split_ascii_whitespace().any(|cell| cell == mark) && has_diagram(&plain) {
            marked.push_str(&text[done..start]);
            marked.extend(lines.flat_map(|line| ["# ", line, "\n"]));
            done = end;
        }
    }
    if done == 0 { text.into() } else { (marked + &text[done..]).into() }
}

/// Whether `text` has a board of several lines.
fn has_diagram(text: &str) -> bool {
    let mut starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
    starts.any(|start| {
        let found = board::find(&text[start..], "");
        found.is_some_and(|it| text[start..text.len() - it.after.len()].lines().count() > 2)
    })
}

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
pub fn split_line<'a>(text: &'a str, above: &str) -> (&'a str, &'a str) {
    let (line, after) = split_while(text, |c| c != '\n');
    // Splitting a very long line at each of its comments would take quadratic time.
    let searched = if line.len() <= LONGEST_BLOCK { line } else { "" };
    let mut marks = searched.match_indices(['#', '%', '/', '<']).map(|(at, _)| at);
    let mark = marks.find(|&at| line[..at].ends_with(' ') && opens_comment(&line[at..]));
    let mark = mark.or_else(|| semicolon_comment(searched).filter(|_| !above.contains(';')));
    // A comment without a square may be the game's name or result, so it stays with the moves.
    match mark.filter(|&at| text::names_squares(&line[..at], 1) && text::has_square(&line[at..])) {
        Some(at) => text.split_at(at),
        None => (line, after.strip_prefix('\n').unwrap_or(after)),
    }
}

/// Where a `;` begins a comment: it divides neither the line's moves, nor their numbers, nor two games.
fn semicolon_comment(line: &str) -> Option<usize> {
    let (moves, rest) = line.split_once(';')?;
    let rest = rest.trim_start_matches([';', ' ']);
    let pairs = rest.as_bytes().windows(2).enumerate();
    let squares = pairs.filter_map(|(at, pair)| Some((at, text::square(pair)?)));
    let legal = squares.take(4).scan(GameKind::Othello.start(), |position, (at, square)| {
        *position = after_written(*position, Move::Place(square))?;
        Some(at)
    });
    let is_game = match legal.collect_vec()[..] {
        [first, second] => second == first + 2,
        ref legal => legal.len() > 2,
    };
    let is_other = rest.contains([';', '=']) || rest.starts_with(|c: char| c.is_ascii_digit());
    (text::names_squares(moves, 3) && !is_game && !is_other).then_some(moves.len())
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
