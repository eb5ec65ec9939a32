//! The rows of the model that a board selects.

use crossflip_engine::internals::discs::Indices;
use crossflip_engine::internals::layout::{self, Stage};
use crossflip_engine::internals::mobility::MobilityIndexer;
use crossflip_engine::internals::patterns::{DISC_SHAPES, SHAPES, TABLE_STARTS};
use crossflip_engine::internals::{Board, BoardRules};
use std::sync::LazyLock;

const SIDE_ROWS: usize = 7;
/// The other shapes, and the quadrant's row.
const CORNER_ROWS: usize = SHAPES.len() - SIDE_ROWS + 1;

static MOBILITY: LazyLock<MobilityIndexer> = LazyLock::new(MobilityIndexer::default);

/// For each row of the engine's layout, its place among the rows that are their own twin.
static PLACES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let (mut places, mut stored) = (Vec::new(), 0);
    for (row, twin) in layout::twins().into_iter().enumerate() {
        places.push(if twin < row { places[twin] } else { stored });
        stored += u32::from(twin == row);
    }
    places
});

/// Where the model keeps a row of the engine's layout.
pub fn place(row: usize) -> usize {
    PLACES[row] as usize
}

pub struct Features {
    pub corners: [[usize; CORNER_ROWS]; 4],
    pub sides: [[usize; SIDE_ROWS]; 4],
    pub shared: [usize; 2],
    pub hidden_bias: usize,
    pub output: usize,
}

impl Features {
    pub fn of(rules: BoardRules, board: Board) -> Self {
        let (discs, stage) = (Indices::of(board), Stage::of(board.empty_count()));
        let (moves, places) = (rules.both_moves(board), PLACES.as_slice());
        let mut room = Default::default();
        let mobility = MOBILITY.by_turn(board.empties(), moves, &mut room);
        let place = |row: usize| places[row] as usize;
        let (mut corners, mut sides) = ([[0; CORNER_ROWS]; 4], [[0; SIDE_ROWS]; 4]);
        for turn in 0..4 {
            corners[turn][0] = place(layout::quadrant_row(turn, moves, board.empties()));
            let (mut in_corner, mut in_side) = (1, 0);
            for shape in 0..SHAPES.len() {
                let index = match shape.checked_sub(DISC_SHAPES) {
                    None => discs.by_turn()[turn][shape],
                    Some(shape) => mobility[turn][shape],
                };
                let row = place(TABLE_STARTS[shape] + usize::from(index));
                if SHAPES[shape].is_side {
                    sides[turn][in_side] = row;
                    in_side += 1;
                } else {
                    corners[turn][in_corner] = row;
                    in_corner += 1;
                }
            }
        }
        Self {
            corners,
            sides,
            shared: [stage.corner_bias, layout::mobility_row(moves)].map(place),
            hidden_bias: place(stage.hidden_bias),
            output: place(stage.output),
        }
    }

    /// The rows that are added up, each with how often it counts in the sums.
    pub fn summed_rows(&self) -> impl Iterator<Item = (usize, u8)> {
        let groups = [
            (self.corners.as_flattened(), 1),
            (self.sides.as_flattened(), 2),
            (&self.shared[..], 4),
            (std::slice::from_ref(&self.hidden_bias), 4),
        ];
        groups.into_iter().flat_map(|(rows, reach)| rows.iter().map(move |&row| (row, reach)))
    }
}
