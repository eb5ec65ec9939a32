//! Start positions in the manner of chess's FEN, with digits for runs of empty squares.

use crate::{Cause, board, text};
use crossflip_core::{GameKind, Position};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// The last row first, `p` for Black's discs, and `b` when Black is to move.
    Edax,
    /// The first row first, `P` for Black's discs, and `w` when Black is to move. The discs that are
    /// left to play may follow the rows, in brackets.
    PlayStrategy,
}

/// A value that is not FEN may be one of our board strings.
pub fn read(kind: GameKind, fen: &str, dialect: Dialect) -> Result<Position, Cause> {
    let fen = text::fold(fen);
    if fen.contains(['X', 'O', 'x', 'o']) || !fen.contains('/') {
        return board::read(&fen);
    }
    let dialect = if fen.contains('[') { Dialect::PlayStrategy } else { dialect };
    let mut fields = fen.split_ascii_whitespace();
    let rows = fields.next().and_then(|rows| rows.split('[').next()).unwrap_or_default();
    let mut rows: Vec<_> = rows.split('/').collect();
    let kind = match rows.len() {
        6 => GameKind::Othello6,
        10 => return Err(Cause::BoardSize(10)),
        _ => kind,
    };
    let size = usize::from(kind.size());
    let (lower_case, upper_case) = if dialect == Dialect::Edax { ('X', 'O') } else { ('O', 'X') };
    if dialect == Dialect::Edax {
        rows.reverse();
    }
    let mut cells = String::new();
    for (done, row) in rows.into_iter().enumerate() {
        for letter in row.chars() {
            match letter {
                'p' => cells.push(lower_case),
                'P' => cells.push(upper_case),
                '1'..='8' => cells.extend(('1'..=letter).map(|_| '-')),
                'k' | 'K' => return Err(Cause::OtherGame),
                _ => cells.push('?'),
            }
        }
        if cells.len() != (done + 1) * size {
            return Err(Cause::BadBoard);
        }
    }
    let turn = match fields.next() {
        Some("b" | "B") => lower_case,
        Some("w" | "W") => upper_case,
        _ => return Err(Cause::BadBoard),
    };
    board::position(kind, &cells, turn).ok_or(Cause::BadBoard)
}
