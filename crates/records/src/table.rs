//! CSV and its kin, with a game a row.

use crate::games::Games;
use crate::row::{self, Row};
use crate::{Cause, board, detect, text};
use csv::{ReaderBuilder, StringRecord, Trim};

const DELIMITERS: [u8; 4] = *b"\t,;|";
/// A table is looked for in so many lines and bytes at the top of a text.
const TOP_LINES: usize = 40;
const TOP_BYTES: usize = 1 << 16;
const MOST_COLUMNS: usize = 1000;

pub struct Table {
    /// Where in the text its first row begins.
    pub start: usize,
    delimiter: u8,
    /// The columns' keys, which are empty where there is no header.
    keys: Vec<String>,
    /// The column of the games, where no header names it.
    unnamed_column: Option<usize>,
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

fn begins_record(line: &str) -> bool {
    line.starts_with(['[', '{']) || line.starts_with("(;")
}

/// Whether `cell` holds more than the one or two moves that a row of a single game has.
fn holds_game(cell: &str) -> bool {
    match row::squares_in(cell) {
        2 => cell.len() == 4,
        squares => squares > 2,
    }
}

/// The table near the top of `text`. It shows by its header, or else by two rows with a game each.
pub fn find(text: &str) -> Option<Table> {
    let lines = text.split_inclusive('\n').take(TOP_LINES).take_while(|line| !begins_record(line));
    let ends = lines.scan(0, |end, line| {
        *end += line.len();
        Some(*end)
    });
    let top = &text[..ends.take_while(|&end| end <= TOP_BYTES).last()?];
    let used = DELIMITERS.into_iter().filter(|delimiter| top.as_bytes().contains(delimiter));
    used.filter_map(|delimiter| find_with(top, delimiter)).min_by_key(|table| table.start)
}

fn find_with(top: &str, delimiter: u8) -> Option<Table> {
    let rows: Vec<_> = rows(top, delimiter).filter(|(_, cells)| cells.len() > 1).collect();
    let keys = |cells: &StringRecord| cells.iter().map(row::key).collect::<Vec<_>>();
    let has_one_game = |cells: &StringRecord| {
        let mut lists =
            cells.iter().filter(|cell| row::squares_in(cell) > 1 || detect::is_record(cell));
        let opens =
            |cell: &str| detect::is_record(cell) || (holds_game(cell) && text::opens_othello(cell));
        lists.next().is_some_and(opens) && lists.next().is_none()
    };
    rows.iter().enumerate().find_map(|(at, (start, cells))| {
        let (next, below) = (&rows.get(at + 1)?.1, &rows[at + 1..]);
        if has_one_game(cells) {
            let is_table = next.len() == cells.len() && has_one_game(next);
            let unnamed_column = cells.iter().position(holds_game);
            return is_table.then(|| Table {
                start: *start,
                delimiter,
                keys: Vec::new(),
                unnamed_column,
            });
        }
        let keys = keys(cells);
        let is_named_column = |(column, key): (usize, &String)| {
            let mut values = below.iter().filter_map(|(_, cells)| cells.get(column));
            match key.as_str() {
                "board" | "position" | "start" => values.any(board::looks_like_board),
                key => {
                    row::names_moves(key)
                        && values.any(|cell| holds_game(cell) || detect::is_record(cell))
                }
            }
        };
        let heads_games = next.len() == cells.len()
            && below.len() > 1
            && below.iter().take(2).all(|(_, cells)| has_one_game(cells))
            && cells.iter().all(|cell| row::squares_in(cell) == 0);
        let is_named = keys.iter().enumerate().any(is_named_column);
        let unnamed_column = next.iter().position(holds_game).filter(|_| !is_named);
        (heads_games || is_named).then_some(Table {
            start: *start,
            delimiter,
            keys,
            unnamed_column,
        })
    })
}

impl Table {
    /// Reads the rows that open `text`, and returns their length.
    pub fn read(&self, text: &str, games: &mut Games) -> Result<usize, Cause> {
        for (start, cells) in rows(text, self.delimiter) {
            let line = text[start..].trim_ascii_start();
            let is_other_text =
                cells.len() == 1 && (begins_record(line) || text::has_square(&cells[0]));
            if is_other_text {
                return Ok(start);
            }
            let is_header = cells.iter().map(row::key).eq(self.keys.iter().cloned());
            if cells.len() > MOST_COLUMNS || (line.starts_with('"') && cells[0].len() > TOP_BYTES) {
                games.add(Err(Cause::Damaged.into()))?;
            } else if cells.len() > 1 && !is_header {
                self.read_row(&cells, games)?;
            }
        }
        Ok(text.len())
    }

    fn read_row(&self, cells: &StringRecord, games: &mut Games) -> Result<(), Cause> {
        // A quote that never closes takes in the rows below it.
        let swallows_rows = |cell: &str| {
            let mut later_lines = cell.lines().skip(1).filter(|_| !detect::is_record(cell));
            later_lines.any(|line| line.split(char::from(self.delimiter)).skip(1).any(holds_game))
        };
        if cells.iter().any(swallows_rows) {
            return games.add(Err(Cause::Damaged.into()));
        }
        let mut values: Vec<_> = cells.iter().map(str::to_owned).collect();
        let surplus = values.len().saturating_sub(self.keys.len());
        if let Some(at) =
            self.keys.iter().position(|key| row::names_moves(key)).filter(|_| surplus > 0)
        {
            // The moves have the delimiter between them, and no quotes.
            let joined = values[at..=at + surplus].join(" ");
            values.splice(at..=at + surplus, [joined.trim_ascii().to_owned()]);
        }
        let keys = self.keys.iter().cloned().chain(std::iter::repeat(String::new()));
        let mut row = Row(keys.zip(values).collect());
        if let Some((key, value)) = self.unnamed_column.and_then(|at| row.0.get_mut(at))
            && text::opens_othello(value)
            && value.len() == 2
        {
            // A lone square is a game only in that column.
            *key = "moves".to_owned();
        }
        row.read(games)
    }
}
