//! The games' moves and the book's, side by side.

use crossflip_coach::Score;
use crossflip_core::{Game as _, Move, Othello, Square, Squares};
use crossflip_explorer::MoveStats;
use crossflip_text::say;
use crossflip_ui::words::Words;

/// What is known of a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Games,
    Score,
    Book,
}

pub struct MoveRow {
    pub square: Square,
    /// It and its mirror images.
    pub squares: Squares,
    played: Option<MoveStats>,
    value: Option<i32>,
}

/// The most played first, and then the book's other moves, which come best first.
pub fn rows(position: &Othello, played: &[MoveStats], book: &[(Square, i32)]) -> Vec<MoveRow> {
    let outcome = |square| position.play_unchecked(Move::Place(square)).canonical();
    let mut rows: Vec<MoveRow> = Vec::new();
    for square in played.iter().map(|it| it.square).chain(book.iter().map(|it| it.0)) {
        if !rows.iter().any(|row| row.squares.contains(square)) {
            let is_image = |other: &Square| outcome(*other) == outcome(square);
            rows.push(MoveRow {
                square,
                squares: position.legal_squares().filter(is_image).collect(),
                played: played.iter().find(|it| it.square == square).copied(),
                value: book.iter().find(|it| it.0 == square).map(|it| it.1),
            });
        }
    }
    rows
}

impl MoveRow {
    pub fn cell(&self, column: Column, words: Words) -> Option<String> {
        Some(match column {
            Column::Games => words.count(self.played?.games as u64),
            Column::Score => say!(words.text.percent, count = self.played?.score()?.round() as u8),
            Column::Book => words.short_score(Score::Estimate(self.value?)),
        })
    }

    /// The same as it fits on a square, where how often is a share of `games`.
    pub fn brief(&self, column: Column, games: usize, words: Words) -> Option<String> {
        if column != Column::Games {
            return self.cell(column, words);
        }
        Some(words.share(self.played?.games, games))
    }

    pub fn in_words(&self, words: Words) -> String {
        let parts = [
            self.played.map(|played| say!(words.text.games_count, count = played.games)),
            self.cell(Column::Score, words).map(|score| say!(words.text.scored, score = score)),
            self.value.map(|value| words.long_score(Score::Estimate(value), true)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(words.text.list_separator)
    }
}
