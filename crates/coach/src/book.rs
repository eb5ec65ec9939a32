//! Where the opening book has values, they replace those of a search.

use crate::{SHOWN_PLIES, Variation};
use crossflip_core::{Game, Move, Othello, Position};
use crossflip_engine::{BookMoves, Engine, Limits, ScoredLine};
use serde::{Deserialize, Serialize};

/// Which scores of a [`Judgement`](crate::Judgement) are the opening book's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Booked {
    /// The position is not in the book.
    #[default]
    Neither,
    /// The position is, and the played move leaves it.
    Best,
    /// The played move stays in the book.
    Both,
}

/// Which scores [`judge`](crate::judge) takes from the book for this move.
pub(crate) fn booked(engine: &Engine, position: &Position, played: Move) -> Booked {
    match position.othello().and_then(|position| engine.book_moves(&position)) {
        None => Booked::Neither,
        Some(book) if line_of(&book, played).is_some() => Booked::Both,
        Some(_) => Booked::Best,
    }
}

pub(crate) fn line_of(book: &BookMoves, mv: Move) -> Option<&ScoredLine> {
    book.lines.iter().find(|line| line.moves[0] == mv)
}

/// A line of the book. If it ends too soon to be shown and explained, a short search goes on.
pub(crate) fn completed(engine: &mut Engine, position: &Othello, line: &ScoredLine) -> Variation {
    let mut variation = Variation::of(line);
    if let missing @ 1.. = SHOWN_PLIES.saturating_sub(line.moves.len()) {
        let end = line.moves.iter().fold(*position, |now, &mv| now.play_unchecked(mv));
        let rest = engine.search(&end, Limits::depth(SHOWN_PLIES as u8), &mut |_| {}).lines;
        variation.moves.extend(rest.iter().flat_map(|line| &line.moves).take(missing));
    }
    variation
}

/// A searched line. One that is exact and ends too soon comes from the solved openings of 6x6.
pub(crate) fn completed_if_exact(
    engine: &mut Engine,
    position: &Othello,
    line: &ScoredLine,
) -> Variation {
    if line.exact { completed(engine, position, line) } else { Variation::of(line) }
}

/// A searched line. The book's deeper search has found that no move outside it tops its ceiling.
pub(crate) fn capped(line: &ScoredLine, book: Option<&BookMoves>) -> Variation {
    let ceiling = book.filter(|_| !line.exact).map_or(i32::MAX, |book| book.ceiling);
    Variation::of(&ScoredLine { score: line.score.min(ceiling), ..line.clone() })
}
