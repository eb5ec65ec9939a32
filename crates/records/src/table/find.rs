//! Finds a table, its delimiter and the columns of its moves.

use super::{Layout, MoveRows, Table, begins_record, holds_game, is_first_move, rows};
use crate::row::{self, Row};
use crate::{board, embedded, keys, text};
use csv::StringRecord;
use std::ops::Range;

const DELIMITERS: [u8; 4] = *b"\t,;|";
/// A table is looked for in so many lines and bytes at the top of a text.
const TOP_LINES: usize = 40;
const TOP_BYTES: usize = 1 << 16;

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
    let (starts, rows): (Vec<_>, Vec<_>) =
        rows(top, delimiter).filter(|(_, cells)| cells.len() > 1).unzip();
    if has_pairs_of_one_game(&rows) {
        return None;
    }
    starts.into_iter().zip(&rows).enumerate().find_map(|(at, (start, cells))| {
        let (next, below) = (rows.get(at + 1)?, &rows[at + 1..]);
        if let Some(column) = only_game(cells) {
            let is_table = next.len() == cells.len() && only_game(next).is_some();
            let layout = Layout::UnnamedColumn(column);
            return is_table.then_some(Table { start, delimiter, keys: Vec::new(), layout });
        }
        let keys: Vec<_> = cells.iter().map(keys::key).collect();
        let layout = if names_games(&keys, below) {
            Layout::NamedColumn
        } else if cells.iter().any(|cell| row::squares_in(cell) > 0) {
            return None;
        } else if let Some(columns) = move_columns(&keys, next) {
            Layout::MoveColumns(columns)
        } else if let Some(columns) = MoveRows::find(&keys, below) {
            Layout::MoveRows(columns)
        } else {
            longest_game(below.get(1)?)?;
            Layout::UnnamedColumn(longest_game(next).filter(|_| next.len() == cells.len())?)
        };
        Some(Table { start, delimiter, keys, layout })
    })
}

/// Whether the rows are `1,f5d6`, `2,c3d3` and so on, which loose text reads.
fn has_pairs_of_one_game(rows: &[StringRecord]) -> bool {
    let lists: Vec<_> = rows.iter().flatten().filter(|cell| row::squares_in(cell) > 0).collect();
    let is_game = |moves: &str| Row::default().game(moves).is_ok();
    lists.iter().map(|cell| row::squares_in(cell)).max() == Some(2)
        && !lists.iter().all(|pair| is_game(pair))
        && is_game(&lists.join(" "))
}

fn is_list(cell: &str) -> bool {
    row::squares_in(cell) > 1 || embedded::is_record(cell)
}

/// The column of a row's game. Other lists of moves in the row may only be its opening.
fn longest_game(cells: &StringRecord) -> Option<usize> {
    let lists = || cells.iter().enumerate().filter(|(_, cell)| is_list(cell));
    let (column, game) = lists().max_by_key(|(_, cell)| cell.len())?;
    let opens = embedded::is_record(game) || (holds_game(game) && text::opens_othello(game));
    let squeezed = text::squeeze(game);
    (opens && lists().all(|(_, cell)| squeezed.starts_with(&text::squeeze(cell)))).then_some(column)
}

/// The column of a row's game, if the row has no other list of moves.
fn only_game(cells: &StringRecord) -> Option<usize> {
    longest_game(cells).filter(|_| cells.iter().filter(|cell| is_list(cell)).count() == 1)
}

/// Whether a column is named for moves or boards, and holds some in the rows `below`.
fn names_games(keys: &[String], below: &[StringRecord]) -> bool {
    keys.iter().enumerate().any(|(column, key)| {
        let mut values = below.iter().filter_map(|cells| cells.get(column));
        match key.as_str() {
            "board" | "position" | "start" => values.any(board::looks_like_board),
            key => {
                keys::names_moves(key)
                    && values.any(|cell| holds_game(cell) || embedded::is_record(cell))
            }
        }
    })
}

/// The columns headed `1`, `2`, `3` or `Move 1`, `Move 2`, `Move 3`, and so on.
fn move_columns(keys: &[String], first_row: &StringRecord) -> Option<Range<usize>> {
    let run_from = |first: usize| {
        let stem = keys[first].strip_suffix('1')?;
        let counted = keys[first..].iter().zip(1..).take_while(|(key, number)| {
            key.strip_prefix(stem).is_some_and(|digits| digits.parse() == Ok(*number))
        });
        Some(first..first + counted.count()).filter(|columns| columns.len() > 2)
    };
    (0..keys.len()).filter(|&at| first_row.get(at).is_some_and(is_first_move)).find_map(run_from)
}
