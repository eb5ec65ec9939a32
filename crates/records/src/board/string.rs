//! Board strings: the cells row by row, then the side to move.

use super::{Board, FoundBoard, MANY_CELLS, cell, has_two_colours, is_in_word, position, turn};
use crate::Cause;
use crate::text::split_while;
use crossflip_core::{GameKind, Position};

/// In characters: 10x10 cells with spaces between them.
const LONGEST_BOARD: usize = 200;
const SHORTEST_FEN: usize = "8/8/8/8/8/8/8/8".len();
/// With so many cells in a row, what looks like a 6x6 board is the start of a damaged 8x8 one.
const TOO_MANY_FOR_SMALL: usize = 48;
const SEPARATORS: [char; 4] = [' ', '/', '|', ','];

/// The board string on the first line of `text`.
pub fn find<'a>(text: &'a str, above: &str) -> Option<FoundBoard<'a>> {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(SEPARATORS);
        let first = rest.chars().next().filter(|&c| c != '\n')?;
        let before = &text[..text.len() - rest.len()];
        let caption = if before.is_empty() { above } else { before };
        let (cells, after) = equal_groups(rest);
        if cells.len() >= 64
            && let Some(after) = after_long_rule(rest, first)
        {
            rest = after;
            continue;
        }
        let known =
            if cells.is_empty() { None } else { board_string(&cells, rest, after, caption) };
        let unknown = || {
            let starts_word = before.is_empty() || before.ends_with([' ', '"']);
            Some((Err(Cause::BadBoard), starts_word.then(|| after_unknown_board(rest))??))
        };
        if let Some((position, after)) = known.or_else(unknown) {
            return Some(FoundBoard { board: Board::Start(position), before, after });
        }
        rest = match cells.is_empty() {
            false => after,
            true if is_in_word(first) => rest.trim_start_matches(is_in_word),
            true => &rest[first.len_utf8()..],
        };
    }
}

/// The text after `mark`, if that is repeated for longer than any board.
fn after_long_rule(text: &str, mark: char) -> Option<&str> {
    let after = text.trim_start_matches([mark, ' ']);
    (text[..text.len() - after.len()].matches(mark).count() > LONGEST_BOARD).then_some(after)
}

/// Whether a field holds a board, whether or not it can be read.
pub fn looks_like_board(field: &str) -> bool {
    field.len() > 10 && super::find(field, "").is_some_and(|found| found.before.is_empty())
}

/// The text after a word that is a board in marks of its own, or in chess's FEN.
fn after_unknown_board(text: &str) -> Option<&str> {
    if text.bytes().take(SHORTEST_FEN).any(|byte| byte.is_ascii_whitespace()) {
        return None;
    }
    let mut marks = Vec::new();
    let is_end = |c: char| c.is_ascii_whitespace() || "\"&".contains(c);
    let (mut length, mut count) = (0, 0);
    for c in text.chars().take_while(|&c| !is_end(c)).take(LONGEST_BOARD) {
        if !c.is_ascii_digit() || !text[..length].contains('/') {
            marks.extend((!marks.contains(&c)).then_some(c));
        }
        if marks.len() > 5 {
            return None;
        }
        (length, count) = (length + c.len_utf8(), count + 1);
    }
    let (word, after) = text.split_at(length);
    let width = |row: &str| row.chars().map(|c| c.to_digit(10).unwrap_or(1)).sum::<u32>();
    let is_fen = word.split('/').map(width).eq([8; 8]);
    let is_cells = matches!(count, 64 | 65) && matches!(marks.len(), 3 | 4);
    (is_fen || is_cells).then_some(after)
}

/// The cells that open `text`, whole or in groups of one size, and the text after them.
fn equal_groups(text: &str) -> (String, &str) {
    let (mut cells, mut rest) = (String::new(), text);
    let (mut count, mut size) = (0, None);
    loop {
        let may_be_wrapped = count >= MANY_CELLS && size == Some(count);
        let wrapped = rest.strip_prefix('\n').filter(|_| may_be_wrapped);
        let next = wrapped.unwrap_or(rest).trim_start_matches(SEPARATORS);
        let (group, after) = split_while(next, |c| cell(c).is_some());
        let length = group.chars().count();
        let is_word = length < MANY_CELLS && after.starts_with(is_in_word);
        let fits = match wrapped {
            Some(_) => count + length == 64 && length > 1,
            None => *size.get_or_insert(length) == length,
        };
        if length == 0 || is_word || !fits || count == 64 {
            return (cells, rest);
        }
        cells.push_str(group);
        (count, rest) = (count + length, after);
    }
}

type Parsed<'a> = (Result<Position, Cause>, &'a str);

/// Judges the `cells` that open `text` and stop at `after`.
fn board_string<'a>(
    cells: &str,
    text: &'a str,
    after: &'a str,
    caption: &str,
) -> Option<Parsed<'a>> {
    // A rule of asterisks or dashes is no board, whatever its length.
    let is_rule = !cells.contains(|c| !"*-._□・·".contains(c))
        && !after.trim_start_matches(' ').starts_with(['X', 'O']);
    let count = |span: &str| span.chars().filter(|&c| cell(c).is_some()).count();
    let is_fragment =
        matches!(count(cells), 36 | 37) && count(rough_board(text)) >= TOO_MANY_FOR_SMALL;
    let may_be_board = !is_rule && !is_fragment;
    if may_be_board && let Some(parsed) = with_turn(cells, after, caption) {
        return Some(parsed);
    }
    // Links leave out the space before the side to move.
    if let Some(cells_alone) = cells.strip_suffix(['X', 'O', 'x', 'o', '*', '0'])
        && let Some((Ok(position), _)) = with_turn(cells_alone, &cells[cells_alone.len()..], "")
        && may_be_board
        && turn::around("", after).is_none()
    {
        return Some((Ok(position), after));
    }
    // The moves after a miscounted board must not be played from the usual start.
    let is_bullet = matches!(cells.len(), 1 | 2) && equal_groups(after).0.len() == 64;
    let span = if is_bullet { "" } else { rough_board(text) };
    let is_long = count(span) >= MANY_CELLS;
    let is_number = !span.contains(|c: char| !c.is_ascii_digit() && !" .-".contains(c));
    let is_board = is_long && has_two_colours(span) && !is_number;
    // All the cells go with it, or they would be read again and again.
    is_board.then(|| (Err(Cause::BadBoard), &text[span.len().max(text.len() - after.len())..]))
}

/// The cells and spaces that open `text`, with any single wrong character among them.
fn rough_board(text: &str) -> &str {
    let (mut length, mut last_flaw) = (0, None);
    for (count, (at, c)) in text.char_indices().enumerate().take(LONGEST_BOARD) {
        if cell(c).is_some() {
            length = at + c.len_utf8();
        } else if c != ' ' || last_flaw.is_some_and(|last| last + 1 == count) {
            if c == '\n' || length != at || last_flaw.is_some_and(|last| count < last + 8) {
                break;
            }
            last_flaw = Some(count);
        }
    }
    &text[..length]
}

/// The position, if `cells` fill a board and the side to move is given.
fn with_turn<'a>(cells: &str, after: &'a str, caption: &str) -> Option<Parsed<'a>> {
    let kind = match cells.chars().count() {
        9 if !cells.contains(|c| !"XOxo-.".contains(c)) => Ok(GameKind::TicTacToe),
        36 => Ok(GameKind::Othello6),
        64 => Ok(GameKind::Othello),
        100 => Err(Cause::BoardSize(10)),
        _ => return None,
    };
    let (turn, after) = turn::around(caption, after)?;
    Some((kind.and_then(|kind| position(kind, cells, turn).ok_or(Cause::BadBoard)), after))
}
