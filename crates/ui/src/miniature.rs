//! Small boards that are only looked at, as in the search tree and in lists of games.

use super::icons::{drawing, path};
use super::node::Node;
use crossflip_core::{Game, Position, Side, Squares};

/// `marked` squares are tinted. Every square is 12 units wide.
pub fn miniature<A>(position: &Position, marked: Squares) -> Node<A> {
    let game = position.kind();
    let on_each = |squares: Squares, shape: &str| -> String {
        squares
            .map(|square| game.flat_place(square))
            .map(|(column, row)| format!("M{} {}{shape}", column * 12, row * 12))
            .collect()
    };
    let shapes = match game.rules().flips_discs {
        true => ["m6 6h.01"; 2],
        false => ["m3 3l6 6m0-6l-6 6", "m6 2.6a3.4 3.4 0 1 0 .01 0"],
    };
    let size = game.flat_size() * 12;
    let grid = |step: u8| {
        String::from_iter(
            (step..size).step_by(step.into()).map(|at| format!("M{at} 0v{size}M0 {at}h{size}")),
        )
    };
    drawing("svg.miniature", format!("0 0 {size} {size}"))
        .of_game(game)
        .child(path("path.tint", on_each(marked, "h12v12h-12z")))
        .child(path("path.lines", grid(12)))
        .child((game.layers() > 1).then(|| path("path.seams", grid(game.size() * 12))))
        .child(path("path.first", on_each(position.pieces(Side::First), shapes[0])))
        .child(path("path.second", on_each(position.pieces(Side::Second), shapes[1])))
}
