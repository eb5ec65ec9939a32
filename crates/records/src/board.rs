//! Board strings and diagrams: the cells row by row, then the side to move.

use crate::Cause;
use crate::text::{self, is_one_of, split_while};
use crossflip_core::{GameKind, Position, Side, Squares};

/// With fewer cells than this, a board that does not add up is taken for decoration.
const FEWEST_CELLS_OF_A_BAD_BOARD: usize = 32;

/// A board in a text.
pub struct Found<'a> {
    pub position: Result<Position, Cause>,
    /// The rest of its line before it.
    pub before: &'a str,
    /// The text after it.
    pub after: &'a str,
    /// Whether it has a line a row. Such a board often only illustrates a game.
    pub is_diagram: bool,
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
    if let Some((cells, after)) = diagram(text) {
        let (position, after) = with_turn(&cells, after).unwrap_or((Err(Cause::BadBoard), after));
        return Some(Found { position, before: "", after, is_diagram: true });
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
            return Some(Found { position, before, after, is_diagram: false });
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
        let next = rest.trim_start_matches([' ', '/', '|', ',']);
        let (group, after) = split_while(next, |c| cell(c).is_some());
        let length = group.chars().count();
        let is_word = length < 32 && after.starts_with(is_in_word);
        if length == 0 || is_word || *size.get_or_insert(length) != length || count == 64 {
            return (cells, rest);
        }
        cells.push_str(group);
        (count, rest) = (count + length, after);
    }
}

type Parsed<'a> = (Result<Position, Cause>, &'a str);

/// Judges the `cells` that open `text` and stop at `after`.
fn board_string<'a>(cells: &str, text: &'a str, after: &'a str) -> Option<Parsed<'a>> {
    // A rule of asterisks or dots is no board, whatever its length.
    let has_letters = cells.contains(['X', 'x', 'O', 'o', 'B', 'b', 'W', 'w', '●', '○']);
    let has_both_colours = |cells: &str| {
        Side::BOTH.iter().all(|&side| cells.chars().any(|c| cell(c) == Some(Some(side))))
    };
    let may_be_board = has_letters || has_both_colours(cells) || cells.starts_with('-');
    if cells.len() < 8 && !has_letters || !may_be_board {
        return None;
    }
    let ends_in_turn = after.trim_start_matches(' ').starts_with(['X', 'O']);
    let is_rule = !has_letters && !has_both_colours(cells) && !ends_in_turn;
    if !is_rule && let Some(parsed) = with_turn(cells, after) {
        return Some(parsed);
    }
    // Links leave out the space before the side to move.
    if let Some(last) = cells.chars().next_back().filter(|&last| "XOxo*".contains(last))
        && let Some((Ok(position), _)) = with_turn(&cells[..cells.len() - 1], &format!(" {last}"))
        && !is_rule
        && turn(after).is_none()
    {
        return Some((Ok(position), after));
    }
    // The moves after a miscounted board must not be played from the usual start.
    let span = text.char_indices().take(200).take_while(|&(_, c)| c == ' ' || cell(c).is_some());
    let span = &text[..span.last().map_or(0, |(at, c)| at + c.len_utf8())];
    let is_long = span.chars().filter(|&c| c != ' ').count() >= FEWEST_CELLS_OF_A_BAD_BOARD;
    let is_number = !span.contains(|c| !"01 .".contains(c));
    (is_long && has_both_colours(span) && !is_number)
        .then(|| (Err(Cause::BadBoard), &text[span.len()..]))
}

/// The position, if `cells` fill a board and `after` names the side to move.
fn with_turn<'a>(cells: &str, after: &'a str) -> Option<Parsed<'a>> {
    let size = match cells.chars().count() {
        9 if !cells.contains(|c| !"XOxo-.".contains(c)) => 3,
        36 => 6,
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
    let phrase = [" to move", " to play"].into_iter().find(|phrase| {
        rest.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase))
    });
    let stands_alone = rest.trim_start_matches(' ').starts_with(['\n', ';']) || rest.is_empty();
    let is_turn = !text.starts_with('\n') || phrase.is_some() || stands_alone;
    is_turn.then(|| (side, &rest[phrase.map_or(0, str::len)..]))
}

/// Eight lines of eight cells, which may be spaced, ruled and numbered.
fn diagram(text: &str) -> Option<(String, &str)> {
    let (mut cells, mut rest) = (String::new(), text);
    for number in '1'..='8' {
        let (line, after) = split_while(rest.strip_prefix('\n').unwrap_or(rest), |c| c != '\n');
        if line.len() < 8 || line.len() > 64 {
            return None;
        }
        let mut row = text::squeeze(line);
        row.retain(|c| c != '|');
        let unnumbered = row.strip_prefix(number).filter(|_| row.chars().count() > 8);
        let mut letters = unnumbered.unwrap_or(&row).chars();
        cells.extend(letters.by_ref().take(8).filter(|&c| cell(c).is_some()));
        if letters.any(|c| c != number) {
            return None;
        }
        rest = after;
    }
    (cells.chars().count() == 64).then_some((cells, rest))
}
