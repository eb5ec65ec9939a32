//! A board with a line a row: a diagram, or a score sheet.

use super::rows::{CENTRE, mark, short_line};
use super::{
    Board, FoundBoard, MANY_CELLS, cell, has_two_colours, position, score_sheet, turn, unpadded,
    unreadable,
};
use crate::Cause;
use crate::text::{self, split_while};
use crossflip_core::{GameKind, Squares};
use itertools::Itertools;

/// Two colours, empty squares, and marks for the last move and the legal ones.
const MOST_MARKS: usize = 5;
const BARS: [char; 3] = ['|', '│', '┃'];
const QUOTES: [char; 2] = ['"', '\''];

#[derive(Default)]
struct Grid<'a> {
    cells: Vec<&'a str>,
    rows: usize,
    is_ragged: bool,
    is_numbered: bool,
    /// The different cells that are not numbers.
    marks: Vec<&'a str>,
}

pub fn find<'a>(text: &'a str, above: &str) -> Option<FoundBoard<'a>> {
    let below_letters = skip_line(text, is_column_letters);
    let is_markdown_rule = |line: &str| line.starts_with('|') && is_rule(line);
    let below_letters = below_letters.map(|rows| {
        skip_line(rows, is_markdown_rule).filter(|_| text.starts_with('|')).unwrap_or(rows)
    });
    let rows = below_letters.unwrap_or(text);
    let (grid, after) = Grid::read(rows);
    let aligned = if grid.is_whole() { None } else { aligned_sheet(rows) };
    let (board, after) = match aligned.or_else(|| grid.board(above, after_frame(after))) {
        Some(found) => found,
        None if grid.rows > 8 => unreadable(above, rows, after),
        // Eight numbered lines under column letters are a board, whatever they hold.
        None => unreadable(above, rows, numbered_lines(below_letters?)?.1),
    };
    Some(FoundBoard { board, before: "", after })
}

fn aligned_sheet(text: &str) -> Option<(Board, &str)> {
    let (lines, after) = numbered_lines(text)?;
    let cells = unpadded::aligned_cells(&lines).filter(|cells| score_sheet::is_sheet(cells))?;
    let game = score_sheet::game(&cells);
    game.is_ok().then(|| (Board::Sheet(Box::new(game)), after))
}

impl<'a> Grid<'a> {
    /// The rows that open `text`, and what follows the last one's cells.
    fn read(text: &'a str) -> (Self, &'a str) {
        let (mut grid, mut next, mut after) = (Self::default(), text, text);
        let mut gaps = 0;
        while let Some((line, below)) = short_line(next) {
            if let Some(tail) = grid.add_row(line) {
                (after, gaps) = (&next[line.len() - tail.len()..], 0);
                if grid.rows > 8 || (!tail.trim_ascii().is_empty() && !grid.is_numbered) {
                    break;
                }
            } else if gaps == 0
                && grid.rows < 8
                && (is_rule(line) || (line.is_empty() && grid.rows > 0))
            {
                gaps += 1;
            } else {
                break;
            }
            let Some(below) = below.strip_prefix('\n') else { break };
            next = below;
        }
        (grid, after)
    }

    /// Adds `line` if it is a row, and returns what follows its cells.
    fn add_row(&mut self, line: &'a str) -> Option<&'a str> {
        let (mut cells, tail) = split_row(line)?;
        let number = |cell: &str| cell.trim_end_matches([':', '.']).parse() == Ok(self.rows + 1);
        let is_numbered = number(cells.first()?) && (self.is_numbered || cells.len() > 8);
        if is_numbered {
            cells.remove(0);
        }
        // A score sheet may leave the four centre squares blank.
        let is_sheet_centre =
            matches!(self.rows, 3 | 4) && cells.iter().all(|&cell| is_number(cell));
        if cells.get(8).is_some_and(|&last| number(last) || last.is_empty()) {
            cells.truncate(8);
        } else if is_sheet_centre && (cells.len() == 6 || cells.len() == 7 && number(cells[6])) {
            cells.truncate(6);
            cells.splice(3..3, ["", ""]);
        }
        let known_marks = self.marks.len();
        for &cell in cells.iter().filter(|cell| !is_number(cell)) {
            if !self.marks.contains(&cell) {
                self.marks.push(cell);
            }
        }
        let is_surplus = self.rows == 8 && self.marks.len() > known_marks;
        if !(7..=10).contains(&cells.len()) || self.marks.len() > MOST_MARKS || is_surplus {
            self.marks.truncate(known_marks);
            return None;
        }
        self.is_ragged |= cells.len() != 8;
        self.is_numbered = is_numbered;
        self.rows += 1;
        self.cells.extend(cells);
        Some(tail)
    }

    fn is_whole(&self) -> bool {
        self.rows == 8 && !self.is_ragged
    }

    fn board(&self, above: &str, after: &'a str) -> Option<(Board, &'a str)> {
        if self.cells.len() < MANY_CELLS {
            return None;
        }
        let is_whole = self.is_whole();
        if self.rows >= 7 && score_sheet::is_sheet(&self.cells) {
            let game =
                if is_whole { score_sheet::game(&self.cells) } else { Err(Cause::BadBoard.into()) };
            return Some((Board::Sheet(Box::new(game)), after));
        }
        let mut marks: String = self.cells.iter().map(|&cell| mark(cell)).collect();
        // Beside discs of both colours, a cross can only be an empty square.
        if has_two_colours(&marks) {
            marks = marks.replace('+', "-");
        }
        let mut different = self.cells.iter().copied().sorted_unstable().collect_vec();
        different.dedup();
        let is_known = marks.chars().all(|mark| cell(mark).is_some());
        let turn = turn::around(above, after);
        let is_board = match is_known {
            true => has_two_colours(&marks) || (is_whole && turn.is_some()),
            false => self.rows >= 7 && (3..=MOST_MARKS).contains(&different.len()),
        };
        is_board.then(|| match turn {
            Some((turn, after)) => {
                let start = position(GameKind::Othello, &marks, turn).filter(|_| is_whole);
                (Board::Start(start.ok_or(Cause::BadBoard)), after)
            }
            None => (Board::Picture(self.discs(is_known)), after),
        })
    }

    /// Where the marks are unknown, the discs are all but the usual marks of an empty square, or
    /// else those in the centre.
    fn discs(&self, is_known: bool) -> Squares {
        let is_central =
            |written: &&str| CENTRE.iter().any(|&at| self.cells.get(at) == Some(written));
        let is_blank = |written: &&str| {
            (*written == "0" || cell(mark(written)) == Some(None)) && !is_central(written)
        };
        let has_blanks = self.cells.iter().any(is_blank);
        let is_disc = |written: &&str| match is_known {
            true => cell(mark(written)).flatten().is_some(),
            false if has_blanks => !is_blank(written),
            false => is_central(written),
        };
        let cells = GameKind::Othello.squares().zip(&self.cells);
        cells.filter(|(_, cell)| is_disc(cell)).map(|(square, _)| square).collect()
    }
}

fn is_number(cell: &str) -> bool {
    cell.parse::<u8>().is_ok()
}

/// A line's cells with any row numbers, and the text after them.
fn split_row(line: &str) -> Option<(Vec<&str>, &str)> {
    let is_short = |cell: &str| {
        let is_mark = cell.chars().count() <= 1
            || (cell.len() <= 2 && text::square(cell.as_bytes()).is_none());
        is_mark || is_number(cell)
    };
    let is_ruled = |c| BARS.contains(&c) || c == ',' || c == ';';
    if line.matches(is_ruled).count() >= 7 {
        let inside = line.trim_ascii().trim_start_matches('[').trim_end_matches(']');
        let inside = inside.strip_prefix(BARS).unwrap_or(inside);
        let inside = inside.strip_suffix(BARS).or(inside.strip_suffix("],")).unwrap_or(inside);
        let cells: Vec<_> =
            inside.split(is_ruled).map(|cell| cell.trim_ascii().trim_matches(QUOTES)).collect();
        return cells.iter().all(|cell| is_short(cell)).then_some((cells, ""));
    }
    // A string in a program.
    let quoted =
        line.trim_end_matches(',').strip_prefix(QUOTES).and_then(|row| row.strip_suffix(QUOTES));
    if let Some(row) = quoted.filter(|row| !row.contains(QUOTES)) {
        return split_row(row).filter(|(_, tail)| tail.is_empty());
    }
    let (mut cells, mut rest) = (Vec::new(), line);
    loop {
        let next = rest.trim_start_matches(|c| c == ' ' || BARS.contains(&c));
        let (word, after) = split_while(next, |c| c != ' ' && !BARS.contains(&c));
        let is_run = cells.len() <= 1 && (7..=10).contains(&word.chars().count());
        if is_run && !word.as_bytes().windows(2).any(|pair| text::square(pair).is_some()) {
            cells.extend(word.split_inclusive(|_| true));
            let tail = after.trim_start_matches(|c| c == ' ' || BARS.contains(&c));
            let is_row_number =
                matches!(tail.as_bytes(), [b'2'..=b'8']) || cells.first() == Some(&tail);
            let is_row_number = is_row_number && tail.starts_with(|c: char| c.is_ascii_digit());
            return Some((cells, if tail.is_empty() || is_row_number { "" } else { after }));
        }
        if word.is_empty() {
            return Some((cells, ""));
        } else if word.chars().all(is_symbol) {
            cells.extend(word.split_inclusive(|_| true));
        } else if is_short(word) {
            cells.push(word);
        } else {
            return Some((cells, rest));
        }
        rest = after;
    }
}

/// Shapes and emoji, each of which is a cell even where they touch.
fn is_symbol(c: char) -> bool {
    matches!(c, '\u{25a0}'..='\u{2bff}' | '・' | '\u{1f300}'..)
}

fn skip_line(text: &str, is_skipped: fn(&str) -> bool) -> Option<&str> {
    let (line, below) = short_line(text)?;
    is_skipped(line).then(|| below.strip_prefix('\n').unwrap_or(below))
}

pub fn is_column_letters(line: &str) -> bool {
    line.bytes().filter(u8::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).eq(*b"abcdefgh")
}

fn is_rule(line: &str) -> bool {
    let is_stroke = |c| matches!(c, '-' | '+' | '=' | '|' | ':' | ' ' | '\u{2500}'..='\u{257f}');
    line.len() > 8 && line.chars().all(is_stroke)
}

/// Skips the rule and the column letters under a board.
pub fn after_frame(mut text: &str) -> &str {
    for is_frame in [is_rule, is_column_letters] {
        match text.strip_prefix('\n').and_then(short_line) {
            Some((line, after)) if is_frame(line) => text = after,
            _ => {}
        }
    }
    text
}

/// The lines numbered 1 to 8 that open `text`, and what follows them.
fn numbered_lines(mut text: &str) -> Option<([&str; 8], &str)> {
    let (mut lines, mut after) = ([""; 8], text);
    for (line, number) in lines.iter_mut().zip('1'..='8') {
        text = skip_line(text, is_rule).unwrap_or(text);
        (*line, after) = short_line(text).filter(|(line, _)| line.starts_with(number))?;
        text = after.strip_prefix('\n').unwrap_or(after);
    }
    Some((lines, after_frame(after)))
}
