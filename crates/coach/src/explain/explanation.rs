//! An explanation, and the squares that show it on the board.

use super::point::Point;
use super::theme::Theme;
use crossflip_core::{Move, Squares};

/// A beginner follows a line for two moves of each side.
const EASY_PLIES: usize = 4;

/// What the squares of a [`Proof`] are, for the board's legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marked {
    /// The corner that is at stake.
    Corner,
    /// The one square that the words are about.
    KeySquare,
    /// The opponent's move.
    Reply,
    /// The opponent's safe moves.
    OpponentsMoves,
    /// The safe moves that the opponent did not have before.
    NewMoves,
    /// The mover's safe moves.
    OwnMoves,
    /// Anti-Othello: the mover's moves that are not on a corner.
    Choices,
    /// Frontier discs.
    Wall,
    /// Discs that a move flips, and that touch an empty square.
    FlippedOutside,
    /// Discs that a move flips, and that touch no empty square.
    FlippedInside,
    /// The squares of a region.
    Gap,
    /// Part of an edge.
    Edge,
    /// The discs of a long diagonal.
    Diagonal,
    /// Discs that become stable.
    Stable,
    /// The sixteen central squares.
    Centre,
    /// Tic-tac-toe: the cells that would complete a line.
    WaysToWin,
    /// The cube: the line that wins in the end.
    WinningLine,
}

impl Marked {
    pub(super) const fn at(self, squares: Squares, plies: usize) -> Proof {
        Proof { squares, plies, marked: self }
    }
}

/// Where in a line a [`Point`] can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The discs and squares concerned.
    pub squares: Squares,
    /// After how many moves of the line. These include every move that the point speaks of.
    pub plies: usize,
    /// What the squares are.
    pub marked: Marked,
}

impl Proof {
    /// For a line in which there is nothing to point at.
    pub(super) const NONE: Self = Marked::KeySquare.at(Squares(0), 1);
}

/// Why one move is worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The fact.
    pub point: Point,
    /// What shows it in the worse line.
    pub worse: Proof,
    /// What shows the difference in the better line.
    pub better: Proof,
}

impl Explanation {
    /// Whether naming its square, or marking its squares in the worse line, points to one of the
    /// `answers` of an exercise.
    pub fn gives_away(&self, answers: Squares) -> bool {
        let named = match self.point {
            // Their squares are the discs that the better move flips.
            Point::MissesStable | Point::MissesDiagonal => return true,
            // Its square only identifies the better move, and is not put into words.
            Point::MissesTempo(_) => None,
            point => point.square(),
        };
        named.is_some_and(|square| answers.contains(square))
            || !(self.worse.squares & answers).is_empty()
    }

    /// What to mark while the worse line is not played out. Moves and walls from later in the line
    /// would be wrong on that board, so the reply that leads to them stands in.
    pub fn at_once(&self) -> Proof {
        match self.worse.marked {
            Marked::OwnMoves
            | Marked::Choices
            | Marked::Wall
            | Marked::FlippedInside
            | Marked::WinningLine => Marked::Reply.at(self.point.threat().into_iter().collect(), 1),
            _ => self.worse,
        }
    }

    /// The moves that show it, given the `worse` line. Best play often lets an open corner wait,
    /// since it cannot be stopped, but a learner needs to see it taken.
    pub fn demonstration(&self, worse: &[Move]) -> Vec<Move> {
        match self.point {
            Point::BesideCorner(corner) | Point::OpensCorner(corner) if self.worse.plies == 1 => {
                worse.iter().copied().take(1).chain([Move::Place(corner)]).collect()
            }
            _ => worse.to_vec(),
        }
    }

    /// How many moves a person has to follow to see it.
    pub fn plies(&self) -> usize {
        self.worse.plies.max(self.better.plies)
    }

    /// Whether it needs no lesson: it is about a corner that is won or lost within a few moves, or
    /// about a game whose reasons have no lessons of their own to wait for.
    pub fn is_basic(&self) -> bool {
        match self.point {
            Point::EarlyCSquare(_) => false,
            point if !Theme::OTHELLO.contains(&point.theme()) => true,
            point => point.corner().is_some() && self.plies() <= EASY_PLIES,
        }
    }

    /// Whether a person who has learnt the `known` themes can follow it.
    pub fn is_familiar(&self, known: &[Theme]) -> bool {
        self.is_basic() || known.contains(&self.point.theme())
    }
}
