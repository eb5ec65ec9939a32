//! The cube on the main board, in two layouts of which the styles show one: its layers side by side,
//! which is easy to tap, and stacked, which looks like a cube.

use crate::board::BoardExtras;
use crate::board_state::BoardState;
use crate::command::Command;
use crate::icons::{drawing, path};
use crate::node::{Node, el};
use crate::words::Words;
use crossflip_coach::Stroke;
use crossflip_core::{Cube, Square, Squares};
use crossflip_text::say;

/// A point of the board, whose side is 1000.
type Point = (i32, i32);

/// Where a layout puts a point, given its layer, and its column and row in halves of a cell.
type Layout = fn(i32, i32, i32) -> Point;

/// The cells' sizes in cube.css follow from these.
const LAYOUTS: [(&str, Layout); 2] = [("flat", side_by_side), ("stacked", stacked)];

/// The column and row of each corner of a layer, clockwise.
const CORNERS: [(i32, i32); 4] = [(0, 0), (8, 0), (8, 8), (0, 8)];

fn side_by_side(layer: i32, column: i32, row: i32) -> Point {
    (36 + layer % 2 * 502 + column * 56, 36 + layer / 2 * 502 + row * 56)
}

fn stacked(layer: i32, column: i32, row: i32) -> Point {
    (340 + column * 78 - row * 34, 40 + layer * 238 + row * 26)
}

fn outline(points: impl IntoIterator<Item = Point>) -> String {
    let steps = points.into_iter().zip(0..);
    steps.map(|((x, y), step)| format!("{}{x} {y}", if step == 0 { 'M' } else { 'L' })).collect()
}

fn rim(layout: Layout, layer: i32) -> String {
    outline(CORNERS.map(|(column, row)| layout(layer, column, row)))
}

/// The four walls of the cube, and its layers.
fn frame<A>(layout: Layout) -> [Node<A>; 2] {
    let wall = |side: usize| {
        let (one, next) = (CORNERS[side], CORNERS[(side + 1) % 4]);
        outline(
            [(0, one), (3, one), (3, next), (0, next)]
                .map(|(layer, (column, row))| layout(layer, column, row)),
        )
    };
    [
        path("path.walls", [0, 1, 2, 3].map(wall).concat()),
        path("path.layers", String::from_iter((0..4).map(|layer| rim(layout, layer)))),
    ]
}

fn crosses_layers(line: &Squares) -> bool {
    let layer = |cell| Cube::coordinates(cell).0;
    line.map(layer).min() != line.map(layer).max()
}

/// A small picture of the stacked layers.
pub fn picture<A>() -> Node<A> {
    drawing("svg.miniature.stack", "0 0 1000 1000").children(frame(stacked))
}

pub struct CubeBoard<'a> {
    pub state: &'a BoardState,
    pub words: Words,
}

impl CubeBoard<'_> {
    /// `board` with all that is on it. `grid` is still empty.
    pub fn view(
        &self,
        board: Node<Command>,
        grid: Node<Command>,
        cell: &dyn Fn(Square) -> Node<Command>,
        winning: &[Squares],
        extras: &BoardExtras,
    ) -> Node<Command> {
        let layers = (0..4).map(|layer| {
            let rows = (0..4).map(|row| {
                let squares = (0..4).map(|column| self.state.square_at(column, 4 * layer + row));
                let cells = squares.flat_map(|square| {
                    [
                        self.placed(cell(square), square),
                        winning.is_empty().then(|| self.lines_through(square)).into(),
                    ]
                });
                el("div").attr("role", "row").children(cells)
            });
            el("div")
                .attr("role", "rowgroup")
                .label(say!(self.words.text.layer, number = layer + 1))
                .children(rows)
        });
        let has_both = |line: &&Squares| {
            extras.strokes.iter().any(
                |it| matches!(it, Stroke::Line(ends) if ends.iter().all(|&end| line.contains(end))),
            )
        };
        let marked = Vec::from_iter(self.words.game.rules().lines.iter().filter(has_both).copied());
        let mut parts =
            Vec::from(LAYOUTS.map(|(name, layout)| self.background(layout).class(name)));
        parts.push(grid.children(layers));
        parts.extend(
            (!marked.is_empty()).then(|| self.lines("svg.cube-lines.marked", &marked).key(1)),
        );
        parts.extend(
            (!winning.is_empty()).then(|| self.lines("svg.cube-lines.won", winning).key(2)),
        );
        // A line through the layers is straight only when they are stacked. A phone stacks them only
        // while there is nothing to tap.
        let shown = if winning.is_empty() { &marked } else { winning };
        let shows_stack =
            extras.playable.is_empty() && !shown.is_empty() && shown.iter().all(crosses_layers);
        board.class_if(shows_stack, "shows-stack").children(parts)
    }

    fn centre(&self, layout: Layout, square: Square) -> Point {
        let (column, row) = self.state.place_of(square);
        layout((row / 4).into(), (2 * column + 1).into(), (2 * (row % 4) + 1).into())
    }

    /// A stacked cell is slanted, so what is on it goes into a box that stands upright.
    fn placed(&self, mut cell: Node<Command>, square: Square) -> Node<Command> {
        let place = LAYOUTS.map(|(name, layout)| {
            let (x, y) = self.centre(layout, square);
            format!("--{name}-x:{x};--{name}-y:{y}")
        });
        let contents = std::mem::take(&mut cell.children);
        let mut upright = el::<Command>("span.upright");
        upright.children = contents;
        cell.attr("style", place.join(";")).child(upright)
    }

    /// The styles show it while the cell before it is pointed at or has the focus.
    fn lines_through(&self, square: Square) -> Node<Command> {
        let lines = self.words.game.rules().lines.iter().copied();
        self.lines(
            "svg.cube-lines.through",
            &Vec::from_iter(lines.filter(|line| line.contains(square))),
        )
    }

    fn lines(&self, selector: &'static str, lines: &[Squares]) -> Node<Command> {
        let paths = LAYOUTS.map(|(name, layout)| {
            let centres = |&line: &Squares| line.map(move |square| self.centre(layout, square));
            let free = lines.iter().flat_map(|&line| centres(&(line & self.state.shown.empties())));
            let dots = free.map(|(x, y)| format!("M{x} {y}h0"));
            [
                path(
                    "path.line",
                    String::from_iter(lines.iter().map(|line| outline(centres(line)))),
                )
                .class(name),
                path("path.dots", String::from_iter(dots)).class(name),
            ]
        });
        drawing(selector, "0 0 1000 1000")
            .class_if(lines.iter().any(crosses_layers), "across-layers")
            .children(paths.into_iter().flatten())
    }

    /// The frame, with the layers' numbers and the names of their columns and rows.
    fn background(&self, layout: Layout) -> Node<Command> {
        let label = |selector, (x, y): Point, text: String| {
            el(selector).attr("style", format!("--x:{x};--y:{y}")).child(text)
        };
        let labels = (0..4).flat_map(|layer| {
            let names = (0..4).flat_map(move |line| {
                let middle = 2 * i32::from(line) + 1;
                [
                    label(
                        "span.across",
                        layout(layer, middle, 0),
                        self.state.coordinate(true, line),
                    ),
                    label(
                        "span.down",
                        layout(layer, 0, middle),
                        self.state.coordinate(false, line),
                    ),
                ]
            });
            names.chain([label("span.layer-number", layout(layer, 0, 0), (layer + 1).to_string())])
        });
        let frame = drawing("svg", "0 0 1000 1000").children(frame(layout));
        el("div.cube-frame").decorative().child(frame).children(labels)
    }
}
