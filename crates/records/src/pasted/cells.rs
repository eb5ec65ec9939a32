//! Tells the cube's cells from squares that follow their move numbers: `2c3` may be either.

use super::tokens::{self, Gap, Token, TokenKind};
use crate::replay::Replay;
use crate::text::{self, has_cells, split_while};
use crossflip_core::{Cube, GameKind, Square};

/// A layer's number goes no higher, so no further line can look like a numbered move.
const LINES_AHEAD: usize = 4;
/// In bytes. The start of a line shows how its moves are written.
const LONGEST_SAMPLE: usize = 256;

/// What a line follows.
#[derive(Clone, Copy, PartialEq)]
pub enum Above {
    Nothing,
    /// A board or tags, from which the line's moves may be played.
    Start(GameKind),
    Squares,
    Cells,
}

/// Appends a token for every three characters of the word that opens `text`, if it begins as a cell
/// or a run of cells does. Returns what follows the word.
pub fn scan<'a>(text: &'a str, start: usize, tokens: &mut Vec<Token>) -> Option<&'a str> {
    let after_first = after_cell_shape(text)?;
    if after_first.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let (word, after) = split_while(text, |c| c.is_ascii_alphanumeric());
    for at in (0..word.len()).step_by(3) {
        let name = &word[at..word.len().min(at + 3)];
        let kind = Cube::parse_cell(name).map_or(TokenKind::Typo, TokenKind::Square);
        let gap = if at == 0 { Gap::Separator } else { Gap::None };
        tokens.push(Token { is_cell: true, ..Token::at(kind, gap, start + at, name.len()) });
    }
    Some(after)
}

/// What follows the digit, letter and digit that open `text`.
fn after_cell_shape(text: &str) -> Option<&str> {
    let is_shaped =
        matches!(text.as_bytes(), [b'0'..=b'9', b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..]);
    is_shaped.then(|| &text[3..])
}

/// Whether `text`, which is one game's moves, lists cells.
pub fn is_list(text: &str) -> bool {
    is_list_between(Above::Nothing, &text::fold(sample(text)), "")
}

/// Whether `line` lists cells, where the lines `below` may go on with the same list.
pub fn is_list_between(above: Above, line: &str, below: &str) -> bool {
    if matches!(above, Above::Start(game) if has_cells(game)) {
        return true;
    }
    let mut text = sample(line);
    let is_shaped = |at| text.get(at..).and_then(after_cell_shape).is_some();
    if !(0..text.len()).any(is_shaped) {
        return false;
    }
    let goes_on = |line: &&str| {
        after_cell_shape(line).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    let sequel = sample(below).lines().take(LINES_AHEAD).take_while(goes_on);
    let joined = sequel.fold(text.to_owned(), |joined, line| joined + "\n" + line);
    text = if above == Above::Cells { text } else { &joined };

    let mut tokens = Vec::new();
    tokens::scan(text, 0, true, &mut tokens);
    let squares = tokens.iter().filter(|it| !it.is_cell && it.square().is_some()).count();
    let typos = tokens.iter().filter(|it| it.is_cell && it.square().is_none()).count();
    tokens.retain(|it| it.is_cell && it.square().is_some());
    let (cells, others) = (tokens.len(), squares + typos);
    (above == Above::Cells && squares == 0 && typos <= 1)
        || (cells > others && !are_numbered_squares(&tokens, text, above, others > 0))
}

fn sample(text: &str) -> &str {
    (0..=LONGEST_SAMPLE.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// Whether the layers of `cells` count the moves of other games. If the list `has_others`, which
/// are no cells, their legality cannot be told here.
fn are_numbered_squares(cells: &[Token], text: &str, above: Above, has_others: bool) -> bool {
    let has_own_number = |cell: &Token| {
        cell.number > 0 && cell.preceding(text).trim_end_matches(' ').ends_with(['.', ')'])
    };
    let number = |cell: &Token| cell.square().map_or(0, |it| Cube::coordinates(it).0 + 1);
    let counts_on = |cell: &Token, next: &Token| {
        number(next) == number(cell) + 1 || (has_others && number(next) >= number(cell))
    };
    let is_game = |(index, game): (usize, &[Token])| match (index, number(&game[0]), above) {
        (0, _, Above::Start(_)) | (0, 2.., Above::Squares) => true,
        (0, ..) if has_others => true,
        (_, 1, _) => {
            (index == 0 || (game.len() > 1 && game[0].opens_line(text)))
                && (has_others || is_legal_without_layers(game))
        }
        _ => false,
    };
    !cells.iter().any(|cell| cell.gap == Gap::None || has_own_number(cell))
        && cells.chunk_by(counts_on).enumerate().all(is_game)
}

fn is_legal_without_layers(cells: &[Token]) -> bool {
    [Replay::default(), Replay::new(GameKind::TicTacToe.start())].into_iter().any(|mut replay| {
        let places = tokens::squares(cells).map(Cube::coordinates);
        let squares = places.filter_map(|(_, column, row)| Square::new(column, row));
        squares.for_each(|square| replay.place(square, None));
        replay.position().is_some()
    })
}
