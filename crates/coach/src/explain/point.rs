//! What an explanation says.

use super::explanation::{Explanation, Proof};
use super::theme::Theme;
use crossflip_core::Square;

/// A fact against the worse of two moves. docs/coach.md says exactly when each holds. What it says
/// of later moves is about best play, which need not be what happened in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// The move is beside this corner, and gives the opponent a way to take it.
    BesideCorner(Square),
    /// Early in the game, the move is diagonally beside this corner.
    EarlyXSquare(Square),
    /// Early in the game, the move is a lone disc on the edge beside this corner.
    EarlyCSquare(Square),
    /// In the opening, the move goes further from the centre than the better one.
    LeavesCentre,
    /// The opponent goes on to get this corner.
    GivesCorner(Square),
    /// The opponent can take this corner at once, which the better move does not allow.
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
    /// The opponent plays here, and flips the mover's discs along the edge.
    LosesEdge(Square),
    /// The opponent attacks the mover's unbalanced edge from this X-square.
    AllowsEdgeAttack(Square),
    /// The better move attacks the opponent's unbalanced edge from this X-square.
    MissesEdgeAttack(Square),
    /// The better move is this one of a region's last two squares, and the mover gets the other too.
    MissesSwindle(Square),
    /// The reply is this one of a region's last two squares, and the opponent gets the other too.
    AllowsSwindle(Square),
    /// The better move takes a whole long diagonal.
    MissesDiagonal,
    /// The reply on this X-square takes a whole long diagonal.
    AllowsDiagonal(Square),
    /// The opponent gets the last move in the move's region, which has this even number of squares.
    /// The better move's region is odd.
    EvenRegion(u8),
    /// The opponent gets the last move in a region where, in the better line, the mover does.
    LosesLastMove,
    /// The move goes into an odd region where the opponent cannot play, and which could be saved.
    SpendsOwnRegion,
    /// The move gives the opponent a new safe move. The better move, which is this one, gives none.
    MissesTempo(Square),
    /// The opponent answers on this square, where the better move goes.
    LosesTempo(Square),
    /// The move could have waited, as the opponent cannot play there. The better move, which is
    /// this one, is open to both sides.
    SpendsSpareMove(Square),
    /// The move makes this reply possible, and the better move does not.
    OpensReply(Square),
    /// This reply was possible already, and the better move takes it away.
    LeavesReply(Square),
    /// The opponent has this many safe moves, and would be short of them after the better move.
    GivesMoves(u8),
    /// The move opens this many safe moves to the opponent, which the better move keeps closed.
    OpensMoves(u8),
    /// After this reply, the mover has only this many safe moves.
    LosesMoves(Square, u8),
    /// After the reply, the mover can no longer play the better move, which is this one.
    LosesAccess(Square),
    /// A few moves later, the mover has one safe move or none.
    RunsOutOfMoves,
    /// The mover is the first to have no safe move, and has to play beside an empty corner.
    RunsOutFirst,
    /// The better move gives the mover access to this square, and the better line plays it next.
    MissesAccess(Square),
    /// The mover soon has to pass.
    HasToPass,
    /// In the better line, the opponent soon has to pass.
    MissesPass,
    /// The move flips this many frontier discs, far more than the better move.
    BuildsWall(u8),
    /// The move flips frontier discs, and the better move flips none.
    MissesQuietMove,
    /// This reply flips no frontier disc. The best reply to the better move does.
    AllowsQuietMove(Square),
    /// Soon after this reply, most of the frontier is the mover's.
    LeftOutside(Square),
    /// This reply flips few frontier discs. After the better move, the opponent builds a wall.
    SparesWall(Square),
    /// The better move gains the mover more stable discs.
    MissesStable,
    /// The opponent's next one or two moves gain more stable discs.
    GivesStable,
    /// Many discs become stable for the opponent that, in the better line, do so for the mover.
    LosesStable,
    /// Tic-tac-toe: this cell would have won at once.
    MissesWin(Square),
    /// Tic-tac-toe: the opponent can win at once on this cell.
    MissesBlock(Square),
    /// Tic-tac-toe: the opponent makes two threats on this cell.
    AllowsFork(Square),
    /// Tic-tac-toe: this cell would have made two threats.
    MissesFork(Square),
    /// The cube: a run of threats from this cell would have won with the mover's move of this number.
    MissesForcedWin(Square, u8),
    /// The cube: the opponent wins by a run of threats from this cell.
    AllowsForcedWin(Square),
    /// Anti-Othello: the move takes this corner, and the better move takes none.
    TakesOwnCorner(Square),
    /// Anti-Othello: the mover goes on to take this corner, which the better line avoids.
    EndsInCorner(Square),
    /// Anti-Othello: in the better line, the opponent goes on to take this corner.
    SparesCorner(Square),
    /// Anti-Othello: this many of the mover's discs become stable, which in the better line do not.
    KeepsDiscs(u8),
    /// Anti-Othello: after this reply, only this many of the mover's moves are not on a corner.
    NarrowsChoice(Square, u8),
    /// Anti-Othello: the opponent is left this many moves that are not on a corner.
    GivesChoice(u8),
}

impl Point {
    /// The square that it names, if any.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::MissesWedge(square)
            | Self::MissesEdgeAttack(square)
            | Self::MissesSwindle(square)
            | Self::MissesTempo(square)
            | Self::SpendsSpareMove(square)
            | Self::LosesAccess(square)
            | Self::MissesAccess(square)
            | Self::MissesWin(square)
            | Self::MissesFork(square)
            | Self::MissesForcedWin(square, _) => Some(square),
            _ => self.corner().or(self.threat()),
        }
    }

    /// The corner that is at stake, if any.
    pub const fn corner(self) -> Option<Square> {
        match self {
            Self::BesideCorner(corner)
            | Self::EarlyXSquare(corner)
            | Self::EarlyCSquare(corner)
            | Self::GivesCorner(corner)
            | Self::OpensCorner(corner)
            | Self::MissesCorner(corner)
            | Self::DelaysCorner(corner)
            | Self::ForgoesCorner(corner)
            | Self::TakesOwnCorner(corner)
            | Self::EndsInCorner(corner)
            | Self::SparesCorner(corner) => Some(corner),
            _ => None,
        }
    }

    /// The move with which the opponent can punish the worse move, unless that is on a corner.
    pub const fn threat(self) -> Option<Square> {
        match self {
            Self::AllowsWedge(square)
            | Self::LosesEdge(square)
            | Self::AllowsEdgeAttack(square)
            | Self::AllowsSwindle(square)
            | Self::AllowsDiagonal(square)
            | Self::LosesTempo(square)
            | Self::OpensReply(square)
            | Self::LeavesReply(square)
            | Self::LosesMoves(square, _)
            | Self::NarrowsChoice(square, _)
            | Self::AllowsQuietMove(square)
            | Self::LeftOutside(square)
            | Self::SparesWall(square)
            | Self::MissesBlock(square)
            | Self::AllowsFork(square)
            | Self::AllowsForcedWin(square) => Some(square),
            _ => None,
        }
    }

    /// How many squares it counts in the worse line, if it counts any.
    pub const fn count(self) -> Option<u8> {
        match self {
            Self::EvenRegion(count)
            | Self::GivesMoves(count)
            | Self::OpensMoves(count)
            | Self::LosesMoves(_, count)
            | Self::KeepsDiscs(count)
            | Self::MissesForcedWin(_, count)
            | Self::GivesChoice(count)
            | Self::NarrowsChoice(_, count)
            | Self::BuildsWall(count) => Some(count),
            _ => None,
        }
    }

    /// The idea that it is a case of.
    pub const fn theme(self) -> Theme {
        match self {
            Self::BesideCorner(_) | Self::EarlyXSquare(_) | Self::EarlyCSquare(_) => Theme::XSquare,
            Self::LeavesCentre => Theme::Centre,
            Self::GivesCorner(_)
            | Self::OpensCorner(_)
            | Self::MissesCorner(_)
            | Self::DelaysCorner(_)
            | Self::ForgoesCorner(_) => Theme::Corner,
            Self::AllowsWedge(_) | Self::MissesWedge(_) => Theme::Wedge,
            Self::LosesEdge(_) | Self::AllowsEdgeAttack(_) | Self::MissesEdgeAttack(_) => {
                Theme::Edge
            }
            Self::MissesSwindle(_) | Self::AllowsSwindle(_) => Theme::Swindle,
            Self::MissesDiagonal | Self::AllowsDiagonal(_) => Theme::Diagonal,
            Self::EvenRegion(_) | Self::LosesLastMove | Self::SpendsOwnRegion => Theme::Parity,
            Self::MissesTempo(_)
            | Self::LosesTempo(_)
            | Self::SpendsSpareMove(_)
            | Self::OpensReply(_)
            | Self::LeavesReply(_) => Theme::Tempo,
            Self::GivesMoves(_)
            | Self::OpensMoves(_)
            | Self::LosesMoves(..)
            | Self::LosesAccess(_)
            | Self::MissesAccess(_)
            | Self::RunsOutOfMoves
            | Self::RunsOutFirst
            | Self::HasToPass
            | Self::MissesPass => Theme::Mobility,
            Self::BuildsWall(_)
            | Self::MissesQuietMove
            | Self::AllowsQuietMove(_)
            | Self::LeftOutside(_)
            | Self::SparesWall(_) => Theme::Wall,
            Self::MissesStable | Self::GivesStable | Self::LosesStable => Theme::Stability,
            Self::MissesWin(_) => Theme::Win,
            Self::MissesBlock(_) => Theme::Block,
            Self::AllowsFork(_) | Self::MissesFork(_) => Theme::Fork,
            Self::MissesForcedWin(..) | Self::AllowsForcedWin(_) => Theme::ForcedWin,
            Self::TakesOwnCorner(_)
            | Self::EndsInCorner(_)
            | Self::SparesCorner(_)
            | Self::KeepsDiscs(_)
            | Self::GivesChoice(_)
            | Self::NarrowsChoice(..) => Theme::Anti,
        }
    }

    pub(super) const fn shown_by(self, worse: Proof, better: Proof) -> Explanation {
        Explanation { point: self, worse, better }
    }
}
