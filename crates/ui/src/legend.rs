//! The marks that show the coach's reasons, and the legend that says what each kind of mark means.

use crate::board::Mark;
use crate::node::{Node, el};
use crate::words::Words;
use crossflip_coach::{Marked, Proof};
use crossflip_core::GameKind;

impl Mark {
    /// A frame around each square of `proof`, which says what the square is.
    pub fn of_proof(proof: Proof, words: Words) -> impl Iterator<Item = Self> {
        let text = words.text;
        let meaning = match proof.marked {
            Marked::Corner => text.marked_corner,
            Marked::KeySquare => text.marked_key_square,
            Marked::Reply => text.marked_reply,
            Marked::OpponentsMoves => text.marked_opponents_moves,
            Marked::NewMoves => text.marked_new_moves,
            Marked::OwnMoves => text.marked_own_moves,
            Marked::Choices => text.marked_choices,
            Marked::Wall => text.marked_wall,
            Marked::FlippedOutside => text.marked_flipped_outside,
            Marked::FlippedInside => text.marked_flipped_inside,
            Marked::Gap => text.marked_gap,
            Marked::Edge => text.marked_edge,
            Marked::Diagonal => text.marked_diagonal,
            Marked::Stable => text.marked_stable,
            Marked::Centre => text.marked_centre,
            Marked::WaysToWin => text.marked_ways_to_win,
            Marked::WinningLine => text.marked_winning_line,
        };
        Self::concerned(proof.squares, words).map(|it| Self { meaning: meaning.to_owned(), ..it })
    }
}

/// One of each kind of mark, with its meaning. Screen readers get the meaning with each square.
pub fn legend<A>(marks: &[Mark], game: GameKind) -> Node<A> {
    let is_first = |&(index, mark): &(usize, &Mark)| {
        marks[..index].iter().all(|earlier| earlier.meaning != mark.meaning)
    };
    let entries = marks.iter().enumerate().filter(is_first).map(|(_, mark)| {
        let sample =
            el("span.sample").of_game(game).child(mark.node.clone().assume().class("mark"));
        el("span").child(sample).child(mark.meaning.clone())
    });
    el("div.legend").decorative().children(entries)
}
