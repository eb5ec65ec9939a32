//! What the search must know of the variant that it plays.
//!
//! The 6x6 board lies in the middle of the 8x8 grid, inside a ring of squares that stay empty. So
//! moves, flips, symmetries and the network's patterns need no code of their own for it.

use super::Board;
use crate::score::{DISC, Score};
use crossflip_core::bitboard::with_neighbours;
use crossflip_core::{Move, Square, Squares, Variant};

/// A variant's board and its way of scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardRules {
    /// Which they are.
    pub variant: Variant,
    /// The squares of the board.
    pub squares: u64,
    /// The corners, if a side wants them, and otherwise no square.
    pub wanted_corners: u64,
    /// Whether the fewest discs win.
    pub is_anti: bool,
}

impl BoardRules {
    /// Those of `variant`.
    pub const fn of(variant: Variant) -> Self {
        let (shift, is_anti) = (variant.centring_shift(), variant.kind().rules().fewest_discs_win);
        let wanted_corners = if is_anti { 0 } else { variant.corners().0 << shift };
        Self { variant, squares: variant.squares().0 << shift, wanted_corners, is_anti }
    }

    /// The empty squares.
    #[inline(always)]
    pub fn empties(self, board: Board) -> u64 {
        board.empties() & self.squares
    }

    /// The number of empty squares.
    #[inline(always)]
    pub fn empty_count(self, board: Board) -> u8 {
        self.empties(board).count_ones() as u8
    }

    /// The mover's legal moves.
    #[inline(always)]
    pub fn moves(self, board: Board) -> u64 {
        board.moves() & self.squares
    }

    /// The mover's legal moves, and the opponent's if it were to move.
    #[inline(always)]
    pub fn both_moves(self, board: Board) -> [u64; 2] {
        [self.moves(board), self.moves(board.passed())]
    }

    /// The mover's margin if the game ends here: the difference in discs, plus the empty squares.
    #[inline]
    pub(crate) fn final_margin(self, board: Board) -> i32 {
        let lead = board.mover.count_ones() as i32 - board.opponent.count_ones() as i32;
        self.margin_of(lead + lead.signum() * i32::from(self.empty_count(board)))
    }

    /// What a lead in discs is worth.
    #[inline(always)]
    pub(crate) fn margin_of(self, lead: i32) -> i32 {
        if self.is_anti { -lead } else { lead }
    }

    /// The best result, in discs.
    #[inline(always)]
    pub(crate) const fn max_margin(self) -> i32 {
        self.squares.count_ones() as i32
    }

    /// A guess never claims as much as a proof can.
    #[inline(always)]
    pub(crate) const fn max_guess(self) -> Score {
        (self.max_margin() - 1) * DISC
    }

    /// The squares where a move is seldom good.
    pub(crate) fn poor_squares(self) -> u64 {
        let corners = self.on_grid(self.variant.corners());
        if self.is_anti { corners } else { with_neighbours(corners) & !corners }
    }

    /// Where a position's squares lie on the grid.
    pub(crate) fn on_grid(self, squares: Squares) -> u64 {
        squares.0 << self.variant.centring_shift()
    }

    /// The move on a square of the grid.
    pub(crate) fn move_on(self, square: u8) -> Move {
        let index = square - self.variant.centring_shift() as u8;
        Square::from_index(index).map_or(Move::Pass, Move::Place)
    }
}

/// Rules that are known at compile time. The solver is compiled once for each variant, since its
/// nodes are too cheap to look the rules up.
pub trait FixedRules {
    const RULES: BoardRules;
}

pub struct Standard;
pub struct Small;
pub struct Anti;

impl FixedRules for Standard {
    const RULES: BoardRules = BoardRules::of(Variant::Standard);
}

impl FixedRules for Small {
    const RULES: BoardRules = BoardRules::of(Variant::Small);
}

impl FixedRules for Anti {
    const RULES: BoardRules = BoardRules::of(Variant::Anti);
}
