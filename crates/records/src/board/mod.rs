//! Boards in text: strings of cells, diagrams and numbered score sheets.

mod grid;
mod notes;
mod rows;
mod score_sheet;
pub mod stored;
mod string;
mod turn;
mod unpadded;

use crate::games::Games;
use crate::record::Reading;
use crate::stated_game::StatedGame;
use crate::text::split_while;
use crate::{Cause, Warning};
use crossflip_core::{GameKind, Position, Side, Square, Squares};
pub use notes::{after_analysis, after_scored_moves, find_in_text};
use rows::short_line;
pub use string::looks_like_board;

/// With fewer cells than this, a board that does not add up is taken for decoration.
const MANY_CELLS: usize = 32;

pub enum Board {
    Start(Result<Position, Cause>),
    /// A diagram without the side to move, which may only illustrate a game. These are its discs.
    Picture(Squares),
    /// The same, but so drawn that only the number of its discs can be told.
    Sketch(usize),
    Sheet(Box<Reading>),
}

impl Board {
    /// Whether a diagram without the side to move only shows the game above it, or the one below,
    /// of which `below` has the first square and the number of legal moves. Unless it shows exactly
    /// the end of the game above, skipping it is reported.
    pub fn illustrates(&self, below: Option<(Square, usize)>, games: &mut Games) -> bool {
        let above = games.list.last().and_then(|game| game.as_ref().ok());
        let above = above.map(|game| &game.record.history).filter(|it| !it.moves().is_empty());
        let discs_above = above.map(|history| !history.end().empties());
        let illustrates = match (self, below) {
            (&Self::Picture(discs), _) if discs_above == Some(discs) => return true,
            (Self::Picture(discs), Some((first, _))) => discs.contains(first) || discs.size() == 4,
            (&Self::Sketch(count), Some((_, moves))) => {
                count <= 4 + moves || discs_above.is_some_and(|discs| discs.count() == count)
            }
            _ => above.is_some(),
        };
        if illustrates {
            games.warnings.add(|| Warning::SkippedDiagram);
        }
        illustrates
    }
}

pub struct FoundBoard<'a> {
    pub board: Board,
    /// The rest of its line before it.
    pub before: &'a str,
    pub after: &'a str,
}

/// The board that begins on the first line of `text`. The line `above` may say who moves.
pub fn find<'a>(text: &'a str, above: &str) -> Option<FoundBoard<'a>> {
    let mut found = grid::find(text, above)
        .or_else(|| string::find(text, above))
        .or_else(|| find_rough(text, above))?;
    if let Board::Start(Ok(position)) = found.board
        && let Some((game, after)) = game_name(found.after)
    {
        (found.board, found.after) = (Board::Start(game.apply(position)), after);
    }
    Some(found)
}

/// The name that may follow the side to move, such as `anti`, and the text after it.
fn game_name(text: &str) -> Option<(StatedGame, &str)> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let (name, after) = split_while(text.strip_prefix(' ')?, is_in_name);
    Some((StatedGame::from_name(name)?, after))
}

fn find_rough<'a>(text: &'a str, above: &str) -> Option<FoundBoard<'a>> {
    let (board, after) = unreadable(above, text, grid::after_frame(unpadded::after_diagram(text)?));
    Some(FoundBoard { board, before: "", after })
}

/// A diagram whose cells cannot be told is a start position only if it says who moves. It opens
/// `text`, and stops at `after`.
fn unreadable<'a>(above: &str, text: &str, after: &'a str) -> (Board, &'a str) {
    // Rows without discs.
    let is_blank = |c: char| c.is_ascii_digit() || matches!(c, ' ' | '\n');
    let below = after.trim_start_matches(is_blank);
    match turn::around(above, after).or_else(|| turn::around("", below)) {
        Some((_, after)) => (Board::Start(Err(Cause::BadBoard)), after),
        None => {
            let rows = text[..text.len() - after.len()]
                .lines()
                .filter(|line| !grid::is_column_letters(line));
            let marks = rows.flat_map(str::chars).filter(|c| !c.is_ascii_digit());
            (Board::Sketch(marks.filter(|&mark| cell(mark).flatten().is_some()).count()), after)
        }
    }
}

/// The occupied squares of the board in a field, as far as its marks tell.
pub fn discs(field: &str) -> Option<Squares> {
    match (read(field).or_else(|_| read(&format!("{field}\nX"))), find(field, "")?.board) {
        (Ok(position), _) => Some(!position.empties()),
        (_, Board::Picture(discs)) => Some(discs),
        (_, Board::Sketch(_)) => Some(GameKind::Othello.squares()),
        _ => None,
    }
}

/// The position in a field that holds nothing else.
pub fn read(field: &str) -> Result<Position, Cause> {
    match find(field, "").map(|found| found.board) {
        Some(Board::Start(position)) => position,
        _ => Err(Cause::BadBoard),
    }
}

/// What stands on a cell, if `mark` is one. Zero counts as black here; see [`position`].
pub fn cell(mark: char) -> Option<Option<Side>> {
    match mark.to_ascii_lowercase() {
        'x' | '*' | 'b' | '0' | '●' | '⚫' | '⬤' => Some(Some(Side::First)),
        'o' | 'w' | '1' | '○' | '⚪' | '◯' | '〇' => Some(Some(Side::Second)),
        '-' | '.' | '_' | '□' | '・' | '·' | '🟩' => Some(None),
        _ => None,
    }
}

/// The position with these `cells`, where the side whose mark is `turn` moves.
///
/// Zero is the colour that has no other mark: white beside `X`, and else black.
pub fn position(kind: GameKind, cells: &str, turn: char) -> Option<Position> {
    if Side::BOTH.into_iter().any(|side| has_rival_marks(cells, side)) {
        return None;
    }
    let is_marked = |side| cells.chars().any(|c| c != '0' && cell(c) == Some(Some(side)));
    let zero = Side::BOTH.into_iter().find(|&side| !is_marked(side));
    let piece = |mark| if mark == '0' { zero.map(Some) } else { cell(mark) };
    let (mut pieces, mut marks) = ([0; 2], cells.chars());
    for square in kind.squares() {
        if let Some(side) = piece(marks.next()?)? {
            pieces[side.index()] |= square.bit();
        }
    }
    let turn = if cells.contains('0') { piece(turn) } else { cell(turn) };
    Position::new(kind, pieces.map(Squares), turn??).filter(|_| marks.next().is_none())
}

/// Whether two marks would be discs of `side`. Beside `X`, a `*` may well show a legal move.
fn has_rival_marks(cells: &str, side: Side) -> bool {
    let marks = cells.chars().filter(|&mark| mark != '0' && cell(mark) == Some(Some(side)));
    // Circles that look alike are one mark.
    let mut kinds = marks.map(|mark| mark.is_ascii().then(|| mark.to_ascii_lowercase()));
    kinds.next().is_some_and(|first| kinds.any(|kind| kind != first))
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || cell(c).is_some()
}

fn has_two_colours(cells: &str) -> bool {
    let mut discs = cells.chars().filter_map(|c| Some((c == '0', cell(c)??)));
    discs.next().is_some_and(|first| discs.any(|disc| disc != first))
}
