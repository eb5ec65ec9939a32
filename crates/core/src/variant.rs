//! The three games that have Othello's moves: the standard one, the 6x6 board and anti-Othello.

use crate::{GameKind, Notation, Othello, Position, Rules, Squares, Tools, bitboard};

/// Which Othello.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    /// 8x8, and the most discs win.
    Standard,
    /// 6x6, from `a1` to `f6`, and the most discs win.
    Small,
    /// 8x8, and the fewest discs win.
    Anti,
}

impl Variant {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Standard, Self::Small, Self::Anti];

    /// The game.
    pub const fn kind(self) -> GameKind {
        match self {
            Self::Standard => GameKind::Othello,
            Self::Small => GameKind::Othello6,
            Self::Anti => GameKind::Anti,
        }
    }

    /// Every square of the board.
    #[inline]
    pub const fn squares(self) -> Squares {
        Squares(match self {
            Self::Standard | Self::Anti => u64::MAX,
            Self::Small => 0x3f3f_3f3f_3f3f,
        })
    }

    /// The four corners of the board.
    #[inline]
    pub const fn corners(self) -> Squares {
        Squares(match self {
            Self::Standard | Self::Anti => bitboard::CORNERS,
            Self::Small => 0x2100_0000_0021,
        })
    }

    /// Shifting a bitboard left by this much moves the board to the middle of the 8x8 grid, where
    /// it can be turned and mirrored.
    #[inline]
    pub const fn centring_shift(self) -> u32 {
        match self {
            Self::Standard | Self::Anti => 0,
            Self::Small => 9,
        }
    }
}

pub(crate) const STANDARD_RULES: Rules = Rules {
    name: "othello",
    base: GameKind::Othello,
    size: 8,
    layers: 1,
    lines: &[],
    squares: Variant::Standard.squares(),
    start: Position::Othello(Othello::START),
    either_side_starts: false,
    flips_discs: true,
    has_passes: true,
    counts_discs: true,
    fewest_discs_win: false,
    notation: Notation::columns_and_rows(["Black", "White"]),
    tools: Tools { ladder: true, openings: true, explorer: true, handicap: true, puzzles: true },
};

pub(crate) const SMALL_RULES: Rules = Rules {
    name: "othello6",
    size: 6,
    squares: Variant::Small.squares(),
    start: Position::Othello6(Othello::start(Variant::Small)),
    tools: Tools { handicap: true, ..Tools::NONE },
    ..STANDARD_RULES
};

pub(crate) const ANTI_RULES: Rules = Rules {
    name: "anti",
    start: Position::Anti(Othello::start(Variant::Anti)),
    fewest_discs_win: true,
    tools: Tools::NONE,
    ..STANDARD_RULES
};
