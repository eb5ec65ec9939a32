//! Diagrams and score sheets that leave their empty squares blank.

use super::cell;
use super::rows::short_line;
use crate::text::has_square;
use crossflip_core::{Othello, Side};
use itertools::Itertools;

const FEWEST_ROWS: usize = 3;
const FEWEST_DISCS: usize = 5;

/// The text after lines that hold nothing but discs of both colours, numbers and punctuation.
pub fn after_diagram(text: &str) -> Option<&str> {
    let (mut rows, mut discs) = (0, [0; 2]);
    let (mut next, mut after) = (text, text);
    while let Some((line, below)) = short_line(next).filter(|_| rows < 8) {
        let mut marks = line.chars().filter(|c| c.is_ascii_alphabetic() || !c.is_ascii());
        let mut in_line = [0; 2];
        let is_row = marks.all(|mark| {
            let piece = cell(mark);
            if let Some(Some(side)) = piece {
                in_line[side.index()] += 1;
            }
            piece.is_some()
        });
        if !is_row || in_line == [0; 2] || has_square(line) {
            break;
        }
        discs = Side::BOTH.map(|side| discs[side.index()] + in_line[side.index()]);
        (rows, after) = (rows + 1, below);
        next = below.strip_prefix('\n').unwrap_or(below);
    }
    let is_diagram = rows >= FEWEST_ROWS && !discs.contains(&0);
    (is_diagram && discs[0] + discs[1] >= FEWEST_DISCS.max(rows + 1)).then_some(after)
}

/// The 64 cells of eight numbered `rows`, if their right edges stand in columns.
pub fn aligned_cells<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let mut placed = Vec::new();
    for (row, line) in rows.iter().enumerate() {
        let mut edge = 0;
        for word in line[1..].split(' ') {
            edge += word.chars().count() + 1;
            if !word.is_empty() {
                placed.push((row, edge, word));
            }
        }
    }
    let mut edges = placed.iter().map(|&(_, edge, _)| edge).sorted_unstable().collect_vec();
    edges.dedup();
    let width = edges.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    // Outer columns may be empty, but each row has only one square for the first move.
    let &(first_row, first_edge, _) = placed.iter().find(|(.., word)| word.parse() == Ok(1))?;
    let first_moves = Othello::START.mobility(Side::First);
    let first = first_moves.into_iter().find(|square| usize::from(square.row()) == first_row)?;
    let mut cells = vec![""; 64];
    for (row, edge, word) in placed {
        let offset = (edge + width * usize::from(first.column())).checked_sub(first_edge)?;
        let column = Some(offset / width).filter(|&column| column < 8 && offset % width == 0)?;
        cells[8 * row + column] = word;
    }
    Some(cells)
}
