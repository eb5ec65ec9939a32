//! Marks on the discs: which are stable, and in which order they were played.

use crossflip_core::{Game as _, History, Side, Squares};
use crossflip_ui::words::Words;
use crossflip_ui::{Mark, el};

/// There are none in a game whose pieces are never flipped.
pub fn stable_discs(line: &History) -> Squares {
    line.end().any_othello().map_or(Squares(0), |position| crossflip_coach::stable_discs(&position))
}

pub fn stable_marks(discs: Squares, words: Words) -> impl Iterator<Item = Mark> {
    let meaning = words.text.stable;
    discs.map(move |square| Mark { square, node: el("span.stable"), meaning: meaning.to_owned() })
}

/// Each move's number on its square, as on a score sheet.
pub fn move_numbers(line: &History) -> Vec<Mark> {
    let (end, squares) = (line.end(), line.moves().iter().filter_map(|mv| mv.square()));
    let mark = |(number, square): (usize, _)| Mark {
        square,
        node: el("span.move-number")
            .class_if(end.pieces(Side::First).contains(square), "first")
            .child(number.to_string()),
        meaning: number.to_string(),
    };
    (1..).zip(squares).map(mark).collect()
}
