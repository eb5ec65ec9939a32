//! CSV and its kin, with a game or a move a row.

mod find;
mod move_rows;

use crate::games::Games;
use crate::row::{self, Row};
use crate::text::is_one_of;
use crate::{Cause, embedded, keys, text};
use csv::{ReaderBuilder, StringRecord, Trim};
pub use find::find;
use move_rows::MoveRows;
use std::ops::Range;

const MOST_COLUMNS: usize = 1000;
/// In bytes.
const LONGEST_CELL: usize = 1 << 16;
const TOTALS: &str = "total totals sum summe gesamt jumlah 合計 合计";

pub struct Table {
    /// Where in the text its first row begins.
    pub start: usize,
    delimiter: u8,
    /// The columns' keys, which are empty where there is no header.
    keys: Vec<String>,
    layout: Layout,
}

/// Where the moves are.
enum Layout {
    /// A game a row, in the column that the header names for it.
    NamedColumn,
    /// A game a row, in this column.
    UnnamedColumn(usize),
    /// A game a row, with a move in each of these columns.
    MoveColumns(Range<usize>),
    MoveRows(MoveRows),
}

/// Each row that has a letter or digit, and where it begins.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::Fields);
    let records = builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    let has_content =
        |cells: &StringRecord| cells.as_slice().contains(|c: char| !c.is_ascii_punctuation());
    records
        .filter(has_content)
        .map(|cells| (cells.position().map_or(0, |at| at.byte() as usize), cells))
}

/// Whether the first line of `text` opens JSON, PGN, GGF or SGF. A title may be in brackets too.
fn begins_record(text: &str) -> bool {
    let is_title = |inside: &str| {
        let (title, rest) = text::split_while(inside, |c| !"[]{\"“„\n".contains(c));
        title.contains(|c: char| c.is_ascii_alphabetic() || !c.is_ascii()) && rest.starts_with(']')
    };
    text.starts_with('{')
        || text.starts_with("(;")
        || text.strip_prefix('[').is_some_and(|inside| !is_title(inside))
}

/// Whether `cell` holds more than the one or two moves that a row of a single game has.
fn holds_game(cell: &str) -> bool {
    match row::squares_in(cell) {
        2 => cell.len() == 4,
        squares => squares > 2,
    }
}

impl Table {
    /// Reads the rows that open `text`, and returns their length.
    pub fn read(&self, text: &str, games: &mut Games) -> Result<usize, Cause> {
        let (mut length, mut gathered) = (text.len(), None);
        for (start, cells) in rows(text, self.delimiter) {
            let line = text[start..].trim_ascii_start();
            if cells.len() == 1 && (begins_record(line) || text::has_square(&cells[0])) {
                length = start;
                break;
            }
            let is_endless = line.starts_with('"') && cells[0].len() > LONGEST_CELL;
            if cells.len() > MOST_COLUMNS || is_endless || self.swallows_rows(&cells) {
                games.add(Err(Cause::Damaged.into()))?;
            } else if cells.len() == 1 || self.is_header_or_total(&cells) {
                continue;
            } else if let Layout::MoveRows(columns) = &self.layout {
                let finished = columns.gather(self.row(&cells), &mut gathered);
                finished.map_or(Ok(()), |game| game.add_to(games))?;
            } else {
                self.read_game(&cells, games)?;
            }
        }
        gathered.map_or(Ok(()), |last| last.add_to(games))?;
        Ok(length)
    }

    fn is_header_or_total(&self, cells: &StringRecord) -> bool {
        let is_total = || {
            let first = cells.iter().find(|cell| !cell.is_empty()).map(keys::key);
            first.is_some_and(|key| is_one_of(&key, TOTALS)) && !cells.iter().any(text::has_square)
        };
        cells.iter().map(keys::key).eq(self.keys.iter().cloned()) || is_total()
    }

    /// A quote that never closes takes in the rows below it.
    fn swallows_rows(&self, cells: &StringRecord) -> bool {
        cells.iter().any(|cell| {
            let mut later_lines = cell.lines().skip(1).filter(|_| !embedded::is_record(cell));
            later_lines.any(|line| line.split(char::from(self.delimiter)).skip(1).any(holds_game))
        })
    }

    fn row(&self, cells: &StringRecord) -> Row {
        let keys = self.keys.iter().cloned().chain(std::iter::repeat(String::new()));
        Row(keys.zip(cells.iter().map(str::to_owned)).collect())
    }

    fn read_game(&self, cells: &StringRecord, games: &mut Games) -> Result<(), Cause> {
        let mut row = self.row(cells);
        match &self.layout {
            Layout::MoveColumns(columns) => {
                let moves: Vec<_> = cells.iter().take(columns.end).skip(columns.start).collect();
                row.0.push(("moves".to_owned(), moves.join(" ")));
            }
            // A lone square is a game only in that column.
            &Layout::UnnamedColumn(at)
                if cells.get(at).is_some_and(|cell| row::squares_in(cell) == 1) =>
            {
                row.0[at].0 = "moves".to_owned();
            }
            _ if cells.len() > self.keys.len() => row = self.overfull_row(cells).unwrap_or(row),
            _ => {}
        }
        let before = games.list.len();
        row.read(games)?;
        let is_lost = games.list.len() == before
            && cells.len() == self.keys.len()
            && self.keys.iter().any(|key| keys::names_moves(key));
        if is_lost { games.add(Err(Cause::NoGameFound.into())) } else { Ok(()) }
    }

    /// A row in which one field has the delimiter in it, and no quotes.
    fn overfull_row(&self, cells: &StringRecord) -> Option<Row> {
        let at = self.keys.iter().position(|key| keys::names_moves(key))?;
        let mut values: Vec<_> = cells.iter().collect();
        let span = at..=at + values.len() - self.keys.len();
        let parts = &values[span.clone()];
        let is_words = |cell: &&str| !text::has_square(cell) && !text::is_pass(cell);
        let whole_game = parts.iter().position(|cell| holds_game(cell)).filter(|&game| {
            parts[..game].iter().all(is_words) && parts.get(game + 1).is_none_or(is_words)
        });
        let joined = parts.join(" ");
        match whole_game {
            Some(0) => values.truncate(at + 1),
            // Which of the fields before the moves was split cannot be told.
            Some(game) => {
                let unnamed = values[..at + game].iter().map(|&cell| (String::new(), cell.into()));
                let moves = (self.keys[at].clone(), values[at + game].to_owned());
                return Some(Row(unnamed.chain([moves]).collect()));
            }
            None => drop(values.splice(span, [joined.trim_ascii()])),
        }
        Some(self.row(&values.into()))
    }
}

fn is_first_move(cell: &str) -> bool {
    cell.len() == 2 && text::opens_othello(cell)
}
