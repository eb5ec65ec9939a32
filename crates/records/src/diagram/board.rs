//! The board of a diagram, with its coordinates, pieces and move numbers.

use super::Diagram;
use super::svg::{BLACK, Point, Svg, WHITE};
use crossflip_core::{Game as _, GameKind, Side, Square};

/// The width and height, with the rim that holds the coordinates.
pub const SIZE: u32 = 520;
const RIM: u32 = 20;
const INNER: u32 = SIZE - 2 * RIM;

struct Palette {
    rim: &'static str,
    coordinates: &'static str,
    ground: &'static str,
    lines: &'static str,
}

const PAPER: Palette = Palette { rim: WHITE, coordinates: BLACK, ground: WHITE, lines: BLACK };
const FELT: Palette =
    Palette { rim: "#1c5439", coordinates: WHITE, ground: "#2f875d", lines: "#1c5439" };

/// Where the squares of a game lie on the page.
struct Layout {
    game: GameKind,
    rotation: u8,
    /// The room for the coordinates, to the left of each layer and above it.
    rim: u32,
    /// The width of a square, and of the room that a piece takes in it.
    cell: u32,
    piece: u32,
}

impl Layout {
    fn new(game: GameKind, rotation: u8) -> Self {
        let cell = INNER / u32::from(game.size());
        match game.layers() {
            1 => Self { game, rotation, rim: RIM, cell, piece: cell },
            // Smaller marks leave a corner free for the move's number.
            _ => Self { game, rotation, rim: 34, cell: 52, piece: 42 },
        }
    }

    /// The top left corner of the layer that has `square`.
    fn corner(&self, square: Square) -> Point {
        let (column, row) = self.game.flat_place(square);
        let edge = |line: u8| self.rim + u32::from(line / self.game.size()) * SIZE / 2;
        (edge(column), edge(row))
    }

    fn centre(&self, square: Square) -> Point {
        let ((left, top), (_, column, row)) = (self.corner(square), self.game.coordinates(square));
        let turn = |(column, row), _| (self.game.size() - 1 - row, column);
        let (column, row) = (0..self.rotation).fold((column, row), turn);
        let middle = |line: u8| u32::from(line) * self.cell + self.cell / 2;
        (left + middle(column), top + middle(row))
    }
}

fn draw_layer(layout: &Layout, layer: u8, palette: &Palette, svg: &mut Svg) {
    let (game, width) = (layout.game, u32::from(layout.game.size()) * layout.cell);
    let Some((left, top)) = game.square_at(layer, 0, 0).map(|it| layout.corner(it)) else { return };
    svg.square((left, top), width, palette.ground);
    let edges = (0..=u32::from(game.size())).map(|line| line * layout.cell);
    let grid = edges.map(|at| format!("M{} {top}v{width}M{left} {}h{width}", left + at, top + at));
    svg.stroke(&String::from_iter(grid), 1.5, palette.lines);
    // The squares of a diagonal name every column and row, however the board is turned.
    for line in 0..game.size() {
        let Some((x, y)) = game.square_at(layer, line, line).map(|it| layout.centre(it)) else {
            break;
        };
        let mut names = [b'a', b'1'].map(|first| char::from(first + line).to_string());
        names.rotate_left(usize::from(layout.rotation % 2));
        svg.text(&names[0], (x, top - RIM / 2 - 2), 17, "middle", palette.coordinates);
        svg.text(&names[1], (left - RIM / 2, y), 17, "middle", palette.coordinates);
    }
    if game.layers() > 1 {
        svg.square((left - 28, top - 28), 26, palette.coordinates);
        svg.text(&(layer + 1).to_string(), (left - 15, top - 15), 20, "middle", palette.rim);
    }
}

pub fn draw(diagram: &Diagram, svg: &mut Svg) {
    let position = diagram.line.position(diagram.plies_played);
    let game = position.kind();
    let palette = if game.rules().flips_discs && !diagram.is_monochrome { FELT } else { PAPER };
    let layout @ Layout { cell, piece, .. } = Layout::new(game, diagram.rotation);

    svg.square((0, 0), SIZE, palette.rim);
    (0..game.layers()).for_each(|layer| draw_layer(&layout, layer, &palette, svg));
    for side in Side::BOTH {
        position
            .pieces(side)
            .for_each(|it| draw_piece(diagram, side, layout.centre(it), piece, svg));
    }
    let moves = diagram.line.moves().iter().zip(diagram.line.positions());
    let placed = moves.filter_map(|(mv, before)| Some((mv.square()?, before.turn())));
    for (number, (square, side)) in (1..).zip(placed).filter(|it| it.0 >= diagram.first_numbered) {
        let (x, y) = layout.centre(square);
        if position.piece_at(square).is_none() {
            draw_piece(diagram, side, (x, y), piece, svg);
        }
        let (at, size, colour) = match game {
            GameKind::Othello | GameKind::Othello6 | GameKind::Anti => {
                ((x, y), 26, [WHITE, BLACK][side.index()])
            }
            GameKind::TicTacToe => ((x - cell * 2 / 5, y - cell * 2 / 5 + 2), 26, BLACK),
            GameKind::Cube => ((x - cell / 2 + 10, y - cell / 2 + 8), 14, BLACK),
        };
        svg.text(&number.to_string(), at, size, "middle", colour);
    }
}

/// A piece of the size that suits a square of width `cell`.
pub fn draw_piece(diagram: &Diagram, side: Side, (x, y): Point, cell: u32, svg: &mut Svg) {
    let ink = |colour| if diagram.is_monochrome { BLACK } else { colour };
    let (arm, thickness) = (cell / 4, (cell / 10) as f32);
    match (diagram.line.start().kind(), side) {
        (GameKind::Othello | GameKind::Othello6 | GameKind::Anti, _) => {
            svg.circle((x, y), cell * 44 / 100, [BLACK, WHITE][side.index()], 1.5, BLACK)
        }
        (GameKind::TicTacToe | GameKind::Cube, Side::First) => {
            let (left, top, right, bottom) = (x - arm, y - arm, x + arm, y + arm);
            let cross = format!("M{left} {top}L{right} {bottom}M{right} {top}L{left} {bottom}");
            svg.stroke(&cross, thickness, ink("#cf4a28"));
        }
        (GameKind::TicTacToe | GameKind::Cube, Side::Second) => {
            svg.circle((x, y), cell * 29 / 100, "none", thickness, ink("#1f6cb3"))
        }
    }
}
