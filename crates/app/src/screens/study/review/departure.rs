//! Where the game left the repertoire.

use super::actions::ReviewAction;
use crate::screen::Context;
use crossflip_coach::Departure;
use crossflip_core::{Game as _, GameKind, History, Side};
use crossflip_text::say;
use crossflip_ui::widgets::button;
use crossflip_ui::words::move_number;
use crossflip_ui::{Node, Seek};

/// For the person who played, or else for each colour that has lines.
fn departures(line: &History, own: Option<Side>, cx: &Context) -> Vec<(Side, Departure)> {
    let sides = Side::BOTH.into_iter().filter(|&side| own.is_none_or(|own| own == side));
    sides.filter_map(|side| Some((side, cx.repertoire()?.departure(side, line)?))).collect()
}

/// They lead to the move, and do not give the prepared one away.
pub fn buttons(line: &History, own: Option<Side>, cx: &Context) -> Vec<Node<ReviewAction>> {
    let (text, words) = (cx.text(), cx.words(GameKind::Othello));
    let each = |(side, Departure { ply, moves }): (Side, Departure)| {
        let phrase = match line.position(ply).turn() == side {
            _ if moves.is_empty() => text.repertoire_ends,
            true if own.is_some() => text.you_left,
            true => text.side_left,
            false => text.opponent_left,
        };
        let (number, square) = (move_number(line, ply), words.move_name(line.moves()[ply]));
        button(
            say!(phrase, side = words.side(side), number = number, square = square),
            ReviewAction::Seek(Seek::To(ply + 1)),
        )
    };
    departures(line, own, cx).into_iter().map(each).collect()
}

/// What was prepared in place of the move that is being looked at.
pub fn remark(line: &History, own: Option<Side>, ply: usize, cx: &Context) -> Option<String> {
    let here = departures(line, own, cx).into_iter().filter(|(_, it)| it.ply == ply);
    let squares: crossflip_core::Squares =
        here.flat_map(|(_, it)| it.moves).filter_map(|mv| mv.square()).collect();
    let named = cx.words(GameKind::Othello).squares(squares);
    (!squares.is_empty()).then(|| say!(cx.text().repertoire_had, squares = named))
}
