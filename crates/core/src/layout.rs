//! Where a game's squares are: in layers, and on a flat page.

use crate::{GameKind, Square};

/// A flat page has this many layers side by side.
const LAYERS_ACROSS: u8 = 2;

impl GameKind {
    /// The number of layers, each of [`size`](Self::size) rows and columns.
    pub const fn layers(self) -> u8 {
        self.rules().layers
    }

    /// How far apart the indices of two rows are. A single layer lies in the corner of the 8x8 grid,
    /// and several fill it without gaps.
    const fn row_stride(self) -> u8 {
        if self.layers() > 1 { self.size() } else { 8 }
    }

    /// The layer, column and row of `square`, all counted from 0.
    pub const fn coordinates(self, square: Square) -> (u8, u8, u8) {
        let (index, stride) = (square.index() as u8, self.row_stride());
        (index / stride / stride, index % stride, index / stride % stride)
    }

    /// The square with these [`coordinates`](Self::coordinates), if the board has it.
    pub const fn square_at(self, layer: u8, column: u8, row: u8) -> Option<Square> {
        if layer >= self.layers() || column >= self.size() || row >= self.size() {
            return None;
        }
        Square::from_index((layer * self.row_stride() + row) * self.row_stride() + column)
    }

    /// The number of rows, and of columns, when the layers lie side by side on a flat page.
    pub const fn flat_size(self) -> u8 {
        self.size() * self.layers().div_ceil(LAYERS_ACROSS)
    }

    /// The column and row of `square` on that page.
    pub const fn flat_place(self, square: Square) -> (u8, u8) {
        let ((layer, column, row), size) = (self.coordinates(square), self.size());
        (layer % LAYERS_ACROSS * size + column, layer / LAYERS_ACROSS * size + row)
    }
}
