//! What an explanation says.

use crossflip_core::{Square, Squares};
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
        }
    }
}

/// A fact against the worse of two moves. docs/coach.md says exactly when each holds. A pair of
/// counts is that after the worse move, then that after the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// The move is beside this corner, and the opponent goes on to take it.
    BesideCorner(Square),
    /// Early in the game, the move is diagonally beside this corner.
    EarlyXSquare(Square),
    /// In the opening, the move goes further from the centre than the better one.
    LeavesCentre,
    /// The opponent gets this corner.
    GivesCorner(Square),
    /// The opponent takes this corner at once, which the better move does not allow.
    OpensCorner(Square),
    /// The better move takes this corner.
    MissesCorner(Square),
    /// The better move takes this corner, which the worse line takes only later.
    DelaysCorner(Square),
    /// The better line takes this corner later.
    ForgoesCorner(Square),
    /// The opponent wedges in here.
    AllowsWedge(Square),
    /// The better move wedges in here.
    MissesWedge(Square),
    /// The opponent plays here, and turns the mover's discs along the edge.
    LosesEdge(Square),
    /// The better move is one of a region's last two squares, and keeps the opponent from this other.
    MissesSwindle(Square),
    /// The better move takes a whole long diagonal.
    MissesDiagonal,
    /// The opponent gets the last move in the move's region, which is even. The better move's is odd.
    EvenRegion(u8, u8),
    /// The opponent gets the last move in a region where, in the better line, the mover does.
    LosesLastMove,
    /// The better move is this one, which gives the opponent no new move.
    MissesTempo(Square),
    /// The opponent answers on this square, where the better move goes.
    LosesTempo(Square),
    /// The opponent's frontier discs after the reply on this square.
    SparesWall(Square, u8, u8),
    /// The opponent's safe moves.
    GivesMoves(u8, u8),
    /// The mover's frontier discs.
    BuildsWall(u8, u8),
    /// The mover's safe moves after the opponent's reply on this square.
    LosesMoves(Square, u8, u8),
    /// The better line gains the mover more stable discs.
    MissesStable,
    /// The worse line gains the opponent more stable discs.
    GivesStable,
    /// Tic-tac-toe: this cell would have won at once.
    MissesWin(Square),
    /// Tic-tac-toe: the opponent wins at once on this cell.
    MissesBlock(Square),
    /// Tic-tac-toe: the opponent makes two threats on this cell.
    AllowsFork(Square),
    /// Tic-tac-toe: this cell would have made two threats.
    MissesFork(Square),
}

impl Point {
    /// The square that it names, if any.
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::BesideCorner(square)
            | Self::EarlyXSquare(square)
            | Self::GivesCorner(square)
            | Self::OpensCorner(square)
            | Self::MissesCorner(square)
            | Self::DelaysCorner(square)
            | Self::ForgoesCorner(square)
            | Self::AllowsWedge(square)
            | Self::MissesWedge(square)
            | Self::LosesEdge(square)
            | Self::MissesSwindle(square)
            | Self::MissesTempo(square)
            | Self::LosesTempo(square)
            | Self::LosesMoves(square, ..)
            | Self::SparesWall(square, ..)
            | Self::MissesWin(square)
            | Self::MissesBlock(square)
            | Self::AllowsFork(square)
            | Self::MissesFork(square) => Some(square),
            _ => None,
        }
    }

    /// What it counts, if anything: for the worse move, and for the better one.
    pub const fn counts(self) -> Option<(u8, u8)> {
        match self {
            Self::EvenRegion(worse, better)
            | Self::GivesMoves(worse, better)
            | Self::LosesMoves(_, worse, better)
            | Self::BuildsWall(worse, better)
            | Self::SparesWall(_, worse, better) => Some((worse, better)),
            _ => None,
        }
    }

    /// The idea that it is a case of.
    pub const fn theme(self) -> Theme {
        match self {
            Self::BesideCorner(_) | Self::EarlyXSquare(_) => Theme::XSquare,
            Self::LeavesCentre => Theme::Centre,
            Self::GivesCorner(_)
            | Self::OpensCorner(_)
            | Self::MissesCorner(_)
            | Self::DelaysCorner(_)
            | Self::ForgoesCorner(_) => Theme::Corner,
            Self::AllowsWedge(_) | Self::MissesWedge(_) => Theme::Wedge,
            Self::LosesEdge(_) => Theme::Edge,
            Self::MissesSwindle(_) => Theme::Swindle,
            Self::MissesDiagonal => Theme::Diagonal,
            Self::EvenRegion(..) | Self::LosesLastMove => Theme::Parity,
            Self::MissesTempo(_) | Self::LosesTempo(_) => Theme::Tempo,
            Self::GivesMoves(..) | Self::LosesMoves(..) => Theme::Mobility,
            Self::BuildsWall(..) | Self::SparesWall(..) => Theme::Wall,
            Self::MissesStable | Self::GivesStable => Theme::Stability,
            Self::MissesWin(_) => Theme::Win,
            Self::MissesBlock(_) => Theme::Block,
            Self::AllowsFork(_) | Self::MissesFork(_) => Theme::Fork,
        }
    }
}

/// Where in a line a [`Point`] can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The discs and squares concerned.
    pub squares: Squares,
    /// After how many moves of the line.
    pub plies: usize,
}

impl Proof {
    pub(super) const fn new(squares: Squares, plies: usize) -> Self {
        Self { squares, plies }
    }
}

/// Why one move is worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The fact.
    pub point: Point,
    /// What shows it in the worse line. It has squares, unless the point counts none.
    pub worse: Proof,
    /// What shows the difference in the better line.
    pub better: Proof,
}

impl Explanation {
    /// Whether naming its square, or marking its squares in the worse line, points to one of the
    /// `answers` of an exercise.
    pub fn gives_away(&self, answers: Squares) -> bool {
        let named = match self.point {
            // Its squares are the discs that the better move flips.
            Point::MissesStable => return true,
            // Its square only identifies the better move, and is not put into words.
            Point::MissesTempo(_) => None,
            point => point.square(),
        };
        named.is_some_and(|square| answers.contains(square))
            || !(self.worse.squares & answers).is_empty()
    }

    /// The squares to mark while the worse line is not played out. What is counted later in the line
    /// would be wrong on that board, so the reply that leads to it stands in.
    pub fn squares_at_once(&self) -> Squares {
        let is_counted_later = self.point.counts().is_some() && self.worse.plies > 1;
        if is_counted_later {
            self.point.square().into_iter().collect()
        } else {
            self.worse.squares
        }
    }
}
