//! A lesson's symbols and lines, on the main board or in a small picture.

use crate::board::{BoardExtras, Mark, piece};
use crate::icons::{self, drawing, path};
use crate::node::{Node, el};
use crate::words::Words;
use crossflip_coach::{Overlay, ScriptStep, Stroke, Symbol};
use crossflip_core::{Game, History, Side, Square};
use crossflip_text::say;
use std::fmt::Display;

/// The most squares across a [`thumbnail`].
const THUMBNAIL_SIZE: u8 = 4;

/// The marks of `overlays` at the end of `line`.
pub fn illustrated(
    overlays: impl IntoIterator<Item = Overlay>,
    line: &History,
    words: Words,
) -> BoardExtras {
    let mut extras = BoardExtras { keeps_dots: true, ..BoardExtras::default() };
    for drawn in overlays.into_iter().map(|overlay| overlay.illustrate(line)) {
        extras.marks.extend(drawn.symbols.into_iter().map(|(square, it)| mark(square, it, words)));
        extras.strokes.extend(drawn.strokes);
    }
    extras
}

fn mark(square: Square, symbol: Symbol, words: Words) -> Mark {
    let text = words.text;
    let plain = |node: Node, meaning: &str| (node, meaning.to_owned());
    // The styles draw this text, so that it is no part of the name of a square or of a lesson.
    let lettered = |node: Node, letters: &dyn Display| node.attr("data-text", letters.to_string());
    let of_side = |side: Side, phrase| {
        let node = el("span.symbol.option").class(["first", "second"][side.index()]);
        (node, say!(phrase, side = words.side(side)))
    };
    let (node, meaning) = match symbol {
        Symbol::Highlight => plain(el("span.concerned"), text.marked),
        // A star would make it look like a prize.
        Symbol::Corner if words.game.rules().fewest_discs_win => {
            plain(lettered(el("span.symbol.danger"), &"!"), text.mark_corner)
        }
        Symbol::Corner => plain(el("span.symbol.corner").child(icons::STAR), text.mark_corner),
        Symbol::XSquare => plain(lettered(el("span.symbol.danger"), &"X"), text.mark_x_square),
        Symbol::CSquare => plain(lettered(el("span.symbol.caution"), &"C"), text.mark_c_square),
        Symbol::Padlock => plain(el("span.symbol.padlock").child(icons::PADLOCK), text.mark_locked),
        Symbol::Move(side, None) => of_side(side, text.mark_move),
        Symbol::Move(side, Some(number)) => {
            let (node, meaning) = of_side(side, text.mark_move);
            (lettered(node, &number), meaning)
        }
        Symbol::RiskyMove(side) => {
            let (node, meaning) = of_side(side, text.mark_risky_move);
            (lettered(node.class("risky"), &"!"), meaning)
        }
        Symbol::NewMove(side) => {
            let (node, meaning) = of_side(side, text.mark_new_move);
            (node.class("new").child(icons::PLUS), meaning)
        }
        Symbol::IllegalMove(side) => {
            let (node, meaning) = of_side(side, text.mark_illegal_move);
            (node.class("illegal"), meaning)
        }
        Symbol::Flipped(number) => {
            plain(lettered(el("span.symbol.counted"), &number), text.flipped)
        }
        Symbol::Gap { number, size } => (
            lettered(el("span.symbol.gap").class_if(size % 2 == 1, "odd"), &number),
            say!(text.mark_gap, count = size),
        ),
    };
    Mark { square, node, meaning }
}

/// A drawing to lay over a grid of `size` squares a side. `place_of` gives a column and a row.
pub fn strokes<A>(
    strokes: &[Stroke],
    size: u8,
    place_of: impl Fn(Square) -> (i32, i32),
) -> Option<Node<A>> {
    let middle = |square| <[i32; 2]>::from(place_of(square)).map(|it| it * 10 + 5);
    let outline = String::from_iter(strokes.iter().map(|&stroke| match stroke {
        Stroke::Line(ends) => {
            let [[x1, y1], [x2, y2]] = ends.map(middle);
            // It stops short of the middles, where a symbol may stand.
            let (dx, dy) = ((x2 - x1).signum() * 2, (y2 - y1).signum() * 2);
            format!("M{} {}L{} {}", x1 + dx, y1 + dy, x2 - dx, y2 - dy)
        }
        Stroke::Frame(corners) => {
            let [[x1, y1], [x2, y2]] = corners.map(middle);
            let (left, top) = (x1.min(x2) - 5, y1.min(y2) - 5);
            format!("M{left} {top}H{}V{}H{left}z", x1.max(x2) + 5, y1.max(y2) + 5)
        }
    }));
    let picture = drawing("svg.strokes", format!("0 0 {0} {0}", size * 10));
    (!strokes.is_empty())
        .then(|| picture.child(path("path.edging", &outline)).child(path("path", &outline)))
}

/// The part of a step's board whose top left square is `origin`.
pub fn thumbnail<A>(step: &ScriptStep, origin: Square, words: Words) -> Node<A> {
    let position = step.line.end();
    let (game, overlays) = (position.kind(), step.overlays.iter().map(|&(overlay, _)| overlay));
    let (size, extras) =
        (game.size().min(THUMBNAIL_SIZE), illustrated(overlays, &step.line, words));
    let (layer, left, top) = game.coordinates(origin);
    let squares = (0..size * size)
        .filter_map(|index| game.square_at(layer, left + index % size, top + index / size));
    let cells = squares.map(|square| {
        let marks = extras.marks.iter().filter(|mark| mark.square == square);
        el("span.square")
            .child(position.piece_at(square).map(|side| piece(game, side)))
            .children(marks.map(|mark| mark.node.clone().assume().class("mark")))
    });
    // A line may begin outside the picture.
    let place_of = |square: Square| {
        let (_, column, row) = game.coordinates(square);
        (i32::from(column) - i32::from(left), i32::from(row) - i32::from(top))
    };
    el("span.thumbnail").of_game(game).decorative().children(cells).child(strokes(
        &extras.strokes,
        size,
        place_of,
    ))
}
