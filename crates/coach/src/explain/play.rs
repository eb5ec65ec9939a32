//! A line played out, and the ways in which players look at a board.

use crate::SHOWN_PLIES;
use crossflip_core::bitboard::with_neighbours;
use crossflip_core::{Game, Move, Othello, Side, Square, Squares};
use crossflip_engine::internals::stable_discs;

/// With this many empty squares or fewer, it is late in a game.
const LATE_EMPTIES: u8 = 14;

/// A stable disc is counted once, at the end of a line, and the rest after each of its moves.
const STABLE_DISC_WEIGHT: i32 = 3;

pub const X_SQUARES: Squares = Squares(0x0042_0000_0000_4200);

pub const EDGES: [Squares; 4] = [
    Squares(0xff),
    Squares(0xff << 56),
    Squares(0x0101_0101_0101_0101),
    Squares(0x8080_8080_8080_8080),
];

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

    /// The number of empty squares before its first move.
    pub fn empties(&self) -> u8 {
        self.start().empties().size()
    }

    pub fn is_late(&self) -> bool {
        self.empties() <= LATE_EMPTIES
    }

    pub fn corners(&self) -> Squares {
        self.start().variant().corners()
    }

    pub fn is_on_corner(&self) -> bool {
        self.corners().contains(self.square)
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
        stable_discs(self.after(plies), side) & !stable_discs(self.start(), side)
    }

    /// How many more of `counted` the mover has than the opponent.
    fn lead(&self, counted: impl Fn(Side) -> Squares) -> i32 {
        i32::from(counted(self.mover).size()) - i32::from(counted(self.opponent()).size())
    }

    /// A lead, summed over the positions of the line.
    fn lead_along(&self, counted: fn(&Othello, Side) -> Squares) -> i32 {
        (1..=SHOWN_PLIES).map(|plies| self.lead(|side| counted(self.after(plies), side))).sum()
    }

    /// The mover's lead in new stable discs after `plies` moves.
    pub fn stable_lead(&self, plies: usize) -> i32 {
        self.lead(|side| self.secured(side, plies))
    }

    /// Whether its mover stays better off in safe moves than in `other`.
    pub fn is_freer_than(&self, other: &Self) -> bool {
        self.is_bare() || self.lead_along(safe_moves) > other.lead_along(safe_moves)
    }

    /// Whether its mover stays better off in frontier discs than in `other`.
    pub fn is_quieter_than(&self, other: &Self) -> bool {
        self.is_bare() || self.lead_along(frontier) < other.lead_along(frontier)
    }

    /// Whether its mover ends better off in stable discs than in `other`.
    pub fn is_safer_than(&self, other: &Self) -> bool {
        self.is_bare() || self.stable_lead(SHOWN_PLIES) > other.stable_lead(SHOWN_PLIES)
    }

    /// How well the line goes for its mover by what a player can count: safe moves, frontier discs
    /// and stable discs. Late in a game, the frontier no longer matters.
    pub fn standing(&self) -> i32 {
        let walls = if self.is_late() { 0 } else { self.lead_along(frontier) };
        self.lead_along(safe_moves) - walls + STABLE_DISC_WEIGHT * self.stable_lead(SHOWN_PLIES)
    }

    /// The discs that move number `plies` flips, counting from 1.
    pub fn flipped(&self, plies: usize) -> Squares {
        let square = self.moves.get(plies - 1).and_then(|mv| mv.square());
        square.map(|square| self.after(plies - 1).flips(square)).unwrap_or_default()
    }

    /// Those of the [`flipped`](Self::flipped) discs that then touch an empty square.
    pub fn flipped_outside(&self, plies: usize) -> Squares {
        self.flipped(plies) & around(self.after(plies).empties())
    }

    /// The safe moves of the side whose turn it is after `plies` moves. A corner is far more than a
    /// safe move, so it is left to the rules about corners.
    pub fn choices(&self, plies: usize) -> Squares {
        safe_moves(self.after(plies), self.after(plies).turn()) & !self.corners()
    }

    /// The opponent's [`choices`](Self::choices) that the first move makes possible.
    pub fn new_choices(&self) -> Squares {
        self.choices(1) & !self.start().mobility(self.opponent())
    }

    /// After how many moves `side` has first passed, if it does.
    pub fn pass_of(&self, side: Side) -> Option<usize> {
        let turns = (1 + usize::from(side != self.mover)..=self.plies()).step_by(2);
        turns.into_iter().find(|plies| self.moves[plies - 1] == Move::Pass)
    }
}

pub fn only(square: Square) -> Squares {
    Squares(square.bit())
}

pub fn around(squares: Squares) -> Squares {
    Squares(with_neighbours(squares.0)) & !squares
}

/// The squares diagonally beside the `corners` of a board.
pub fn x_squares(corners: Squares) -> Squares {
    let is_inside = |square: &Square| {
        corners.into_iter().all(|it| it.row() != square.row() && it.column() != square.column())
    };
    around(corners).filter(is_inside).collect()
}

pub fn empty_corners(position: &Othello) -> Squares {
    position.variant().corners() & position.empties()
}

/// The moves of `side` that are not beside an empty corner.
pub fn safe_moves(position: &Othello, side: Side) -> Squares {
    position.mobility(side) & !risky(position)
}

/// The discs of `side` that touch an empty square.
pub fn frontier(position: &Othello, side: Side) -> Squares {
    position.pieces(side) & around(position.empties())
}

/// The squares next to an empty corner.
pub fn risky(position: &Othello) -> Squares {
    around(empty_corners(position))
}
