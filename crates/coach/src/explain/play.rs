//! A line played out, and the ways in which players look at a board.

use super::point::{Explanation, Point, Proof};
use crate::SHOWN_PLIES;
use crossflip_core::bitboard::{CORNERS, with_neighbours};
use crossflip_core::{Game, Move, Othello, Side, Square, Squares};
use crossflip_engine::internals::stable;

/// With this many empty squares or fewer, it is late in a game.
const LATE_EMPTIES: u8 = 14;

pub struct Play {
    pub mover: Side,
    /// Where its first move goes.
    pub square: Square,
    moves: Vec<Move>,
    /// The start, and the position after each move.
    positions: Vec<Othello>,
}

impl Play {
    /// Two lines that start on different squares. Where one breaks off, it proves nothing about
    /// later moves, so the other is cut there too.
    pub fn pair(start: &Othello, one: &[Move], other: &[Move]) -> Option<(Self, Self)> {
        let (mut one, mut other) = (Self::new(start, one)?, Self::new(start, other)?);
        let known = |play: &Self| play.end().outcome().map_or(play.plies(), |_| usize::MAX);
        let plies = known(&one).min(known(&other));
        for play in [&mut one, &mut other] {
            play.moves.truncate(plies);
            play.positions.truncate(play.moves.len() + 1);
        }
        (one.square != other.square).then_some((one, other))
    }

    fn new(start: &Othello, moves: &[Move]) -> Option<Self> {
        let mut positions = vec![*start];
        for &mv in moves {
            positions.push(positions.last()?.play(mv).ok()?);
        }
        Some(Self {
            mover: start.turn(),
            square: moves.first()?.square()?,
            moves: moves.to_vec(),
            positions,
        })
    }

    pub fn opponent(&self) -> Side {
        self.mover.other()
    }

    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    /// Whether nothing is known of what follows its first move.
    pub fn is_bare(&self) -> bool {
        self.plies() == 1 && self.end().outcome().is_none()
    }

    pub fn is_late(&self) -> bool {
        self.start().empties().size() <= LATE_EMPTIES
    }

    pub fn is_on_corner(&self) -> bool {
        Squares(CORNERS).contains(self.square)
    }

    /// Where the opponent answers, if that is known and is no pass.
    pub fn reply(&self) -> Option<Square> {
        self.moves.get(1)?.square()
    }

    /// The position after `plies` moves, or the last one.
    pub fn after(&self, plies: usize) -> &Othello {
        &self.positions[plies.min(self.plies())]
    }

    pub fn start(&self) -> &Othello {
        self.after(0)
    }

    pub fn end(&self) -> &Othello {
        self.after(self.plies())
    }

    /// The squares that `side` plays, each with the number of moves made by then, itself included.
    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = (Square, usize)> {
        let numbered = self.moves.iter().zip(1..).skip(usize::from(side != self.mover));
        numbered.step_by(2).filter_map(|(mv, plies)| Some((mv.square()?, plies)))
    }

    /// After how many moves `side` has played `square`, if it does.
    pub fn takes(&self, side: Side, square: Square) -> Option<usize> {
        self.moves_of(side).find(|(played, _)| *played == square).map(|(_, plies)| plies)
    }

    /// The discs of `side` that have become stable after `plies` moves.
    pub fn secured(&self, side: Side, plies: usize) -> Squares {
        let safe = |at: &Othello| Squares(stable(at.pieces(side).0, at.empties().0));
        safe(self.after(plies)) & !safe(self.start())
    }

    /// How many more of `counted` the mover has than the opponent.
    fn lead(&self, counted: impl Fn(Side) -> Squares) -> i32 {
        i32::from(counted(self.mover).size()) - i32::from(counted(self.opponent()).size())
    }

    /// The lead in safe moves, summed over the line's moves.
    fn freedom(&self) -> i32 {
        (1..=SHOWN_PLIES).map(|plies| self.lead(|side| safe_moves(self.after(plies), side))).sum()
    }

    /// Whether its mover stays better off in safe moves than in `other`.
    pub fn is_freer_than(&self, other: &Self) -> bool {
        self.is_bare() || self.freedom() > other.freedom()
    }

    /// Whether its mover ends better off in stable discs than in `other`.
    pub fn is_safer_than(&self, other: &Self) -> bool {
        let lead = |play: &Self| play.lead(|side| play.secured(side, SHOWN_PLIES));
        self.is_bare() || lead(self) > lead(other)
    }

    /// Whether it is freer or safer than `other`, and `other` is neither.
    pub fn outdoes(&self, other: &Self) -> bool {
        let leads = |one: &Self, two: &Self| one.is_freer_than(two) || one.is_safer_than(two);
        self.is_bare() || leads(self, other) && !leads(other, self)
    }
}

pub fn only(square: Square) -> Squares {
    Squares(square.bit())
}

pub fn around(squares: Squares) -> Squares {
    Squares(with_neighbours(squares.0)) & !squares
}

pub fn empty_corners(position: &Othello) -> Squares {
    Squares(CORNERS) & position.empties()
}

/// The moves of `side` that are not beside an empty corner.
pub fn safe_moves(position: &Othello, side: Side) -> Squares {
    position.mobility(side) & !around(empty_corners(position))
}

/// An explanation from the squares that show it in each line, and after how many moves.
pub fn because(point: Point, worse: (Squares, usize), better: (Squares, usize)) -> Explanation {
    Explanation {
        point,
        worse: Proof::new(worse.0, worse.1),
        better: Proof::new(better.0, better.1),
    }
}
