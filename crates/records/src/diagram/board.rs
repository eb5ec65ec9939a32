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

pub fn draw(diagram: &Diagram, svg: &mut Svg) {
    let position = diagram.line.position(diagram.plies_played);
    let game = position.kind();
    let (size, cell) = (game.size(), INNER / u32::from(game.size()));
    let palette = if game.rules().flips_discs && !diagram.is_monochrome { FELT } else { PAPER };
    let middle = |line: u8| RIM + u32::from(line) * cell + cell / 2;
    let place_of = |square: Square| {
        let turn = |(column, row), _| (size - 1 - row, column);
        (0..diagram.rotation).fold((square.column(), square.row()), turn)
    };
    let centre = |square: Square| (middle(place_of(square).0), middle(place_of(square).1));

    svg.square(0, SIZE, palette.rim);
    svg.square(RIM, INNER, palette.ground);
    let edges = (0..=u32::from(size)).map(|line| RIM + line * cell);
    let grid = edges.map(|at| format!("M{at} {RIM}v{INNER}M{RIM} {at}h{INNER}"));
    svg.stroke(&String::from_iter(grid), 1.5, palette.lines);
    // The squares of a diagonal name every column and row, however the board is turned.
    for square in (0..size).filter_map(|line| Square::new(line, line)) {
        let (name, (x, y)) = (square.to_string(), centre(square));
        let (letter, number) = name.split_at(1);
        let (across, down) =
            if diagram.rotation.is_multiple_of(2) { (letter, number) } else { (number, letter) };
        svg.text(across, (x, RIM / 2 - 2), 17, "middle", palette.coordinates);
        svg.text(down, (RIM / 2, y), 17, "middle", palette.coordinates);
    }

    for side in Side::BOTH {
        position.pieces(side).for_each(|it| draw_piece(diagram, side, centre(it), cell, svg));
    }
    let moves = diagram.line.moves().iter().zip(diagram.line.positions());
    let placed = moves.filter_map(|(mv, before)| Some((mv.square()?, before.turn())));
    for (number, (square, side)) in (1..).zip(placed).filter(|it| it.0 >= diagram.first_numbered) {
        let (x, y) = centre(square);
        if position.piece_at(square).is_none() {
            draw_piece(diagram, side, (x, y), cell, svg);
        }
        let (at, colour) = match game {
            GameKind::Othello | GameKind::Othello6 | GameKind::Anti => {
                ((x, y), [WHITE, BLACK][side.index()])
            }
            GameKind::TicTacToe | GameKind::Cube => {
                ((x - cell * 2 / 5, y - cell * 2 / 5 + 2), BLACK)
            }
        };
        svg.text(&number.to_string(), at, 26, "middle", colour);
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
