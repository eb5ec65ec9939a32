//! Where the game left the repertoire.

use super::state::Review;
use crate::model::Departure;
use crate::screens::base::Context;
use crate::ui::widgets::button;
use crate::ui::{Node, Stride};
use crate::words::move_number;
use crossflip_core::{Game as _, GameKind, Side};
use crossflip_text::say;

/// For the person who played, or else for each colour that has lines.
fn departures(review: &Review, cx: &Context) -> Vec<(Side, Departure)> {
    let own = review.judged.own_side(cx);
    let sides = Side::BOTH.into_iter().filter(|&side| own.is_none_or(|own| own == side));
    sides
        .filter_map(|side| Some((side, cx.session.repertoire()?.departure(side, review.moves())?)))
        .collect()
}

/// They lead to the move, and do not give the prepared one away.
pub fn buttons(review: &Review, cx: &Context) -> Vec<Node> {
    let (text, words, line) = (cx.text(), cx.words(GameKind::Othello), review.moves());
    let each = |(side, Departure { ply, moves }): (Side, Departure)| {
        let phrase = match line.position(ply).turn() == side {
            _ if moves.is_empty() => text.repertoire_ends,
            true if review.judged.own_side(cx).is_some() => text.you_left,
            true => text.side_left,
            false => text.opponent_left,
        };
        let (number, square) = (move_number(line, ply), words.move_name(line.moves()[ply]));
        button(
            say!(phrase, side = words.side(side), number = number, square = square),
            Stride::To(ply + 1),
        )
    };
    departures(review, cx).into_iter().map(each).collect()
}

/// What was prepared in place of the move that is being looked at.
pub fn remark(review: &Review, cx: &Context) -> Option<String> {
    let here = departures(review, cx).into_iter().filter(|(_, it)| Some(it.ply) == review.ply);
    let squares: crossflip_core::Squares =
        here.flat_map(|(_, it)| it.moves).filter_map(|mv| mv.square()).collect();
    let named = cx.words(GameKind::Othello).squares(squares);
    (!squares.is_empty()).then(|| say!(cx.text().repertoire_had, squares = named))
}
