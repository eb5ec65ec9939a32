//! Board strings and diagrams: the cells row by row, then the side to move.

use crate::Cause;
use crate::text::{self, is_one_of, split_while};
use crossflip_core::{GameKind, Position, Side, Squares};

/// With fewer cells than this, a board that does not add up is taken for decoration.
const MANY_CELLS: usize = 32;
/// In characters: 10x10 cells with spaces between them.
const LONGEST_BOARD: usize = 200;

/// A board in a text.
pub struct Found<'a> {
    pub position: Result<Position, Cause>,
    /// The rest of its line before it.
    pub before: &'a str,
    /// The text after it.
    pub after: &'a str,
    /// Whether it is a diagram without the side to move, which may only illustrate a game.
    pub is_picture: bool,
}

/// What stands on a cell, if `letter` is one. Zero is black and the letter O is white.
pub fn cell(letter: char) -> Option<Option<Side>> {
    match letter.to_ascii_lowercase() {
        'x' | '*' | 'b' | '0' | '●' => Some(Some(Side::First)),
        'o' | 'w' | '1' | '○' => Some(Some(Side::Second)),
        '-' | '.' | '_' => Some(None),
        _ => None,
    }
}

/// A colour's name, or its cell.
pub fn side(word: &str) -> Option<Side> {
    let mut letters = word.chars();
    let first = letters.next()?;
    cell(first).filter(|_| letters.next().is_none() || is_one_of(word, "black white"))?
}

pub fn position(kind: GameKind, cells: &str, turn: Side) -> Option<Position> {
    let (mut pieces, mut letters) = ([0; 2], cells.chars());
    for square in kind.squares() {
        if let Some(side) = cell(letters.next()?)? {
            pieces[side.index()] |= square.bit();
        }
    }
    Position::new(kind, pieces.map(Squares), turn).filter(|_| letters.next().is_none())
}

/// The board that begins on the first line of `text`.
pub fn find(text: &str) -> Option<Found<'_>> {
    if let Some(found) = diagram(text) {
        return Some(found);
    }
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|c| c != '\n' && !is_in_word(c));
        if rest.is_empty() || rest.starts_with('\n') {
            return None;
        }
        let (cells, after) = equal_groups(rest);
        if let Some((position, after)) = board_string(&cells, rest, after) {
            let before = &text[..text.len() - rest.len()];
            return Some(Found { position, before, after, is_picture: false });
        }
        rest = if cells.is_empty() { rest.trim_start_matches(is_in_word) } else { after };
    }
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || cell(c).is_some()
}

/// The cells that open `text`, whole or in groups of one size, and the text after them.
fn equal_groups(text: &str) -> (String, &str) {
    let (mut cells, mut rest) = (String::new(), text);
    let (mut count, mut size) = (0, None);
    loop {
        let may_be_wrapped = count >= MANY_CELLS && size == Some(count);
        let wrapped = rest.strip_prefix('\n').filter(|_| may_be_wrapped);
        let next = wrapped.unwrap_or(rest).trim_start_matches([' ', '/', '|', ',']);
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

fn has_both_colours(cells: &str) -> bool {
    Side::BOTH.iter().all(|&side| cells.chars().any(|c| cell(c) == Some(Some(side))))
}

/// Judges the `cells` that open `text` and stop at `after`.
fn board_string<'a>(cells: &str, text: &'a str, after: &'a str) -> Option<Parsed<'a>> {
    // A rule of asterisks or dashes is no board, whatever its length.
    let is_rule = !cells.contains(|c| !"*-._".contains(c))
        && !after.trim_start_matches(' ').starts_with(['X', 'O']);
    if !is_rule && let Some(parsed) = with_turn(cells, after) {
        return Some(parsed);
    }
    // Links leave out the space before the side to move.
    if let Some(cells_alone) = cells.strip_suffix(['X', 'O', 'x', 'o', '*'])
        && let Some((Ok(position), _)) = with_turn(cells_alone, &cells[cells_alone.len()..])
        && !is_rule
        && turn(after).is_none()
    {
        return Some((Ok(position), after));
    }
    // The moves after a miscounted board must not be played from the usual start.
    let is_bullet = matches!(cells.len(), 1 | 2) && equal_groups(after).0.len() == 64;
    let span = if is_bullet { "" } else { rough_board(text) };
    let is_long = span.chars().filter(|&c| cell(c).is_some()).count() >= MANY_CELLS;
    let is_number = !span.contains(|c: char| !c.is_ascii_digit() && !" .-".contains(c));
    let is_board = is_long && has_both_colours(span) && !is_number;
    is_board.then(|| (Err(Cause::BadBoard), &text[span.len()..]))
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

/// The position, if `cells` fill a board and `after` names the side to move.
fn with_turn<'a>(cells: &str, after: &'a str) -> Option<Parsed<'a>> {
    let size = match cells.chars().count() {
        9 if !cells.contains(|c| !"XOxo-.".contains(c)) => 3,

        64 => 8,
        100 => 10,
        _ => return None,
    };
    let (turn, after) = turn(after)?;
    let kind = GameKind::BOTH.into_iter().find(|kind| kind.size() == size);
    Some((kind.and_then(|kind| position(kind, cells, turn)).ok_or(Cause::BoardSize(size)), after))
}

/// The side to move, on the board's line or by itself on the next, and the text after it.
fn turn(text: &str) -> Option<(Side, &str)> {
    let text = text.trim_start_matches([' ', ',', ';', '(', '"']);
    let (word, rest) = split_while(text.trim_ascii_start(), is_in_word);
    let side = side(word.trim_end_matches('.'))?;
    if word.starts_with(['0', '1']) && word.ends_with('.') {
        return None;
    }
    let (next_word, _) = split_while(rest.trim_start_matches(' '), is_in_word);
    if is_one_of(next_word, "x o *") {
        // The first was one cell too many.
        return None;
    }
    let phrase = [" to move", " to play"].into_iter().find(|phrase| {
        rest.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase))
    });
    let stands_alone = rest.trim_start_matches(' ').starts_with(['\n', ';']) || rest.is_empty();
    let is_turn = !text.starts_with('\n') || phrase.is_some() || stands_alone;
    is_turn.then(|| (side, &rest[phrase.map_or(0, str::len)..]))
}

/// A board with a line a row.
fn diagram(text: &str) -> Option<Found<'_>> {
    let (mut cells, mut rest, mut is_square) = (String::new(), text, true);
    for number in '1'..='9' {
        let Some((line, after)) = short_line(rest.strip_prefix('\n').unwrap_or(rest)) else {
            break;
        };
        let Some(row) = diagram_row(line, number) else { break };
        is_square &= row.chars().count() == 8;
        cells += &row;
        rest = after;
    }
    let is_board = cells.chars().count() >= MANY_CELLS && has_both_colours(&cells);
    if let Some((line, after)) = rest.strip_prefix('\n').and_then(short_line)
        && text::squeeze(line) == "abcdefgh"
    {
        rest = after;
    }
    let parsed = with_turn(&cells, rest).filter(|_| is_square);
    let (position, after) = parsed.or(is_board.then_some((Err(Cause::BadBoard), rest)))?;
    Some(Found { position, before: "", after, is_picture: turn(rest).is_none() })
}

/// Splits off the first line, unless it is too long for a diagram.
fn short_line(text: &str) -> Option<(&str, &str)> {
    text.bytes().chain(*b"\n").take(64).position(|byte| byte == b'\n').map(|end| text.split_at(end))
}

/// The cells of a line that has about eight, which may be spaced, ruled and numbered.
fn diagram_row(line: &str, number: char) -> Option<String> {
    let mut row = text::squeeze(line);
    row.retain(|c| c != '|');
    let unnumbered = row.strip_prefix(number).filter(|_| row.chars().count() > 8).unwrap_or(&row);
    let is_long = unnumbered.chars().count() > 8;
    let cells = unnumbered.strip_suffix(number).filter(|_| is_long).unwrap_or(unnumbered);
    let is_row =
        (7..=9).contains(&cells.chars().count()) && cells.chars().all(|c| cell(c).is_some());
    is_row.then(|| cells.to_owned())
}
