//! What programs write around a board: OBF's scored moves, WZebra's analysis, and labels.

use super::{Board, FoundBoard, find, short_line};
use crate::text::{self, has_square, is_one_of, opens_othello, split_while};
use crate::{Cause, keys};

const STARTS: &str = "fen setup startposition startingposition initialposition startstellung";

/// Like [`find`], but a line that announces a start position is one even if it cannot be read.
pub fn find_in_text<'a>(text: &'a str, above: &str) -> Option<FoundBoard<'a>> {
    find(text, above).or_else(|| {
        let (line, after) = short_line(text)?;
        let board = Board::Start(Err(Cause::BadBoard));
        announces_start(line).then_some(FoundBoard { board, before: "", after })
    })
}

fn announces_start(line: &str) -> bool {
    let Some((name, value)) = line.split_once(':').filter(|(name, _)| name.len() < 24) else {
        return false;
    };
    if !value.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let name = keys::key(name);
    let is_bitboard = value.contains("0x") && is_one_of(&name, "start position board");
    let may_be_board = has_square(value) || value.split(' ').any(|word| word.len() >= 15);
    is_bitboard || (is_one_of(&name, STARTS) && may_be_board && !opens_othello(value))
}

/// The text after the table of analysis that begins on `line`, if it does.
pub fn after_analysis<'a>(line: &str, below: &'a str, above: Option<&Board>) -> Option<&'a str> {
    begins_analysis(line, above).then(|| skip_analysis(below))
}

/// WZebra's export ends in a table of lines that the program has looked at. It shows by its
/// heading, or by a first row under the score sheet that names its move twice.
fn begins_analysis(line: &str, above: Option<&Board>) -> bool {
    let repeats_move = || {
        let mut squares = line.as_bytes().windows(2).filter_map(text::square);
        squares.next().is_some_and(|first| squares.next() == Some(first))
    };
    let is_first_row = matches!(above, Some(Board::Sheet(_))) && line.starts_with('1');
    (line.trim_ascii_end().ends_with(">]") && line.contains(": <"))
        || (is_first_row && repeats_move())
}

fn skip_analysis(text: &str) -> &str {
    let is_row = |line: &&str| {
        let (number, rest) = split_while(line, |c| c.is_ascii_digit());
        line.starts_with(['\n', '-']) || (!number.is_empty() && rest.starts_with([':', '.']))
    };
    &text[text.split_inclusive('\n').take_while(is_row).map(str::len).sum()..]
}

/// OBF follows a board with each move's score, `; G8:+18; H1:+12;`. None of them is played.
pub fn after_scored_moves(mut text: &str) -> &str {
    while let Some(after) = skip_scored_move(text) {
        text = after;
    }
    text
}

fn skip_scored_move(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', ';', '\n']);
    // Mail may have wrapped it anywhere, but the last one need not have its semicolon.
    let find = |end| text.bytes().take(12).position(|byte| byte == end);
    let (item, rest) = text.split_at(find(b';').or(find(b'\n')).or(find(b' '))?);
    let item = text::squeeze(item);
    let (mv, score) = item.split_once(':')?;
    let is_score = score.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit());
    (is_score && (text::square(mv.as_bytes()).is_some() || text::is_pass(mv))).then_some(rest)
}
