//! Lists of moves. Each is one tab stop, in which the arrow keys move.

use super::node::{Node, el};
use crate::words::{Words, move_number};
use crossflip_core::{Game as _, History, Move, Side};

/// Selects the move that is on the board.
pub const CURRENT_MOVE: &str = r#".moves [tabindex="0"]"#;

/// The button for the move at `ply` of `line`.
pub fn move_button<A>(words: Words, line: &History, ply: usize, is_current: bool) -> Node<A> {
    let mv = line.moves()[ply];
    let number =
        (mv != Move::Pass).then(|| el("small").child(format!("{} ", move_number(line, ply))));
    // Sides alternate, since a pass is a ply.
    let is_first = ply.is_multiple_of(2) == (line.start().turn() == Side::First);
    el("button")
        .class(if is_first { "first" } else { "second" })
        .attr_if(is_current, "aria-current", true)
        .child(number)
        .child(words.move_name(mv))
}

/// `finish` completes the button of each ply.
pub fn move_list<A>(
    words: Words,
    line: &History,
    current: Option<usize>,
    finish: impl Fn(usize, Node<A>) -> Node<A>,
) -> Node<A> {
    let entries = (0..line.moves().len()).map(|ply| {
        let button = move_button(words, line, ply, Some(ply) == current);
        finish(ply, button.attr("tabindex", if ply == current.unwrap_or(0) { 0 } else { -1 }))
    });
    el("div.moves").attr("role", "group").label(words.text.moves).children(entries)
}
