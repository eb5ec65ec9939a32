//! The indices of the shapes that see who can move where. Any move may change them all, so they are
//! read anew for each position, a row of the board at a time.

use super::patterns::{DISC_SHAPES, SHAPES, place_value};
use super::row::add_up;
use wide::i16x8;

/// A number for each shape at each quarter turn, and four spare ones.
pub type Numbers = [i16x8; 2];

/// For each row of the board and each set of its squares, what those add to every index.
pub struct MobilityIndexer(Box<[[Numbers; 256]; 8]>);

impl Default for MobilityIndexer {
    fn default() -> Self {
        let mut rows: Box<[[Numbers; 256]; 8]> = bytemuck::zeroed_box();
        for square in 0..64 {
            let mut values = [[0; 4]; 4];
            for (turns, values) in values.iter_mut().enumerate() {
                for shape in DISC_SHAPES..SHAPES.len() {
                    values[shape - DISC_SHAPES] = place_value(shape, turns, square);
                }
            }
            let (row, bit) = (&mut rows[square / 8], 1 << (square % 8));
            for set in 0..bit {
                let without = row[set];
                add_up(&mut row[bit + set], [&without, &bytemuck::must_cast(values)]);
            }
        }
        Self(rows)
    }
}

impl MobilityIndexer {
    /// For each quarter turn, an index for each shape. A square's digit is 0 if it is taken, and
    /// otherwise 1, plus 1 if the mover can play there, plus 2 if the opponent could.
    #[inline(always)]
    pub fn by_turn<'a>(
        &self,
        empties: u64,
        moves: [u64; 2],
        room: &'a mut [Numbers; 4],
    ) -> &'a [[u16; 4]; 4] {
        let [empty, own, theirs, digits] = room;
        self.place_values(empties, empty);
        self.place_values(moves[0], own);
        self.place_values(moves[1], theirs);
        add_up(digits, [empty, own, theirs, theirs]);
        bytemuck::must_cast_ref(digits)
    }

    /// What the squares of `set` in one `row` of the board add to every index.
    #[inline(always)]
    pub(super) fn of_row(&self, set: u64, row: usize) -> &Numbers {
        &self.0[row][usize::from((set >> (8 * row)) as u8)]
    }

    #[inline(always)]
    fn place_values(&self, set: u64, sum: &mut Numbers) {
        let row = |row| self.of_row(set, row);
        add_up(sum, [row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7)]);
    }
}
