//! A picture of the board, as shapes for the browser layer to paint.

use crate::BoardState;
use crossflip_core::{Game, GameKind, History, Move, Side};

/// The width and height of a picture of the board, in pixels.
pub const PICTURE_SIZE: u32 = 1040;

/// A part of a picture of the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// An SVG path, stroked with round ends if it has a width and filled otherwise.
    Path { outline: String, colour: &'static str, width: Option<u32> },
    /// A coordinate, centred on a point.
    Letter { text: String, colour: &'static str, x: u32, y: u32 },
}

const RIM: u32 = 40;

fn square(x: u32, y: u32, size: u32, colour: &'static str) -> Shape {
    Shape::Path { outline: format!("M{x} {y}h{size}v{size}h-{size}z"), colour, width: None }
}

fn circle(x: u32, y: u32, radius: u32, colour: &'static str, width: Option<u32>) -> Shape {
    Shape::Path {
        outline: format!("M{x} {}a{radius} {radius} 0 1 0 .01 0z", y - radius),
        colour,
        width,
    }
}

pub fn draw((history, plies): (&History, usize), board: &BoardState) -> Vec<Shape> {
    let (game, position) = (history.start().kind(), history.position(plies));
    let cell = (PICTURE_SIZE - 2 * RIM) / u32::from(game.size());
    let middle = |line: u8| RIM + u32::from(line) * cell + cell / 2;
    let (frame, ground, colour, seam) = match game {
        GameKind::Othello => ("#1c5439", "#2f875d", "#d7eadf", 1),
        GameKind::TicTacToe => ("#e7e4dc", "#fff", "#555e59", 8),
    };

    let mut shapes = vec![square(0, 0, PICTURE_SIZE, frame)];
    for line in 0..game.size() {
        shapes.push(Shape::Letter {
            text: board.coordinate(true, line),
            colour,
            x: middle(line),
            y: RIM / 2,
        });
        shapes.push(Shape::Letter {
            text: board.coordinate(false, line),
            colour,
            x: RIM / 2,
            y: middle(line),
        });
    }
    for place in game.squares() {
        let (column, row) = board.place_of(place);
        let (x, y, arm) = (middle(column), middle(row), cell / 4);
        shapes.push(square(x - cell / 2 + seam, y - cell / 2 + seam, cell - 2 * seam, ground));
        shapes.extend(position.piece_at(place).map(|side| match (game, side) {
            (GameKind::Othello, _) => {
                circle(x, y, cell * 42 / 100, ["#1b1d1c", "#f8f7f2"][side.index()], None)
            }
            (GameKind::TicTacToe, Side::First) => {
                let (left, top, right, bottom) = (x - arm, y - arm, x + arm, y + arm);
                let outline =
                    format!("M{left} {top}L{right} {bottom}M{right} {top}L{left} {bottom}");
                Shape::Path { outline, colour: "#cf4a28", width: Some(cell / 10) }
            }
            (GameKind::TicTacToe, Side::Second) => {
                circle(x, y, cell * 29 / 100, "#1f6cb3", Some(cell / 10))
            }
        }));
        if game.rules().flips_discs && history.moves()[..plies].last() == Some(&Move::Place(place))
        {
            shapes.push(circle(x, y, cell / 11, "#e8503a", None));
        }
    }
    shapes
}
