//! The ideas that explanations and lessons are about.

use serde::{Deserialize, Serialize};

/// An idea that players learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Taking corners, and not giving them.
    Corner,
    /// Discs that can never be turned.
    Stability,
    /// The X- and C-squares, beside an empty corner.
    XSquare,
    /// Safe moves: those that are not beside an empty corner.
    Mobility,
    /// Frontier discs, and quiet moves.
    Wall,
    /// Staying in the middle in the opening.
    Centre,
    /// Holding an edge.
    Edge,
    /// A move between two discs of the other side on an edge.
    Wedge,
    /// A move that leaves the opponent nothing new.
    Tempo,
    /// The last move in a region.
    Parity,
    /// Holding a whole long diagonal.
    Diagonal,
    /// Both of a region's last two squares.
    Swindle,
    /// Tic-tac-toe: three in a row.
    Win,
    /// Tic-tac-toe: stopping that.
    Block,
    /// Tic-tac-toe: two threats at once.
    Fork,
    /// Anti-Othello: keeping clear of corners and stable discs.
    Anti,
    /// The cube: a run of threats that ends in a fork.
    ForcedWin,
}

impl Theme {
    /// Othello's, in the order in which they are taught.
    pub const OTHELLO: &[Self] = &[
        Self::Corner,
        Self::Stability,
        Self::XSquare,
        Self::Mobility,
        Self::Wall,
        Self::Centre,
        Self::Edge,
        Self::Wedge,
        Self::Tempo,
        Self::Parity,
        Self::Diagonal,
        Self::Swindle,
    ];

    /// One word that stays the same in every release.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Corner => "corner",
            Self::Stability => "stability",
            Self::XSquare => "xsquare",
            Self::Mobility => "mobility",
            Self::Wall => "wall",
            Self::Centre => "centre",
            Self::Edge => "edge",
            Self::Wedge => "wedge",
            Self::Tempo => "tempo",
            Self::Parity => "parity",
            Self::Diagonal => "diagonal",
            Self::Swindle => "swindle",
            Self::Win => "win",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::Anti => "anti",
            Self::ForcedWin => "cube",
        }
    }
}
