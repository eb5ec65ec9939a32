//! Why a set-up position could not arise in a game.

use crate::bitboard::with_neighbours;
use crate::{Game, Othello, Position, Side, Square, Squares};

/// A reason that no game leads to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// One of Othello's four first squares is empty, though discs never leave the board.
    EmptyCentre(Square),
    /// No chain of touching discs joins this one to the centre.
    Detached(Square),
    /// No two discs stand in line with this one, so playing it would have turned nothing.
    TurnedNothing(Square),
    /// This side is two or more marks ahead.
    TooManyMarks(Side),
    /// This side is a mark ahead, so it cannot be its turn.
    WrongTurn(Side),
    /// Both sides have filled a line.
    TwoWinners,
}

impl Position {
    /// The first reason found that this position cannot arise. In Othello, finding none is no proof
    /// that it can.
    pub fn flaw(&self) -> Option<Flaw> {
        match self {
            Self::Othello(position) | Self::Othello6(position) | Self::Anti(position) => {
                othello_flaw(position)
            }
            Self::TicTacToe(_) | Self::Cube(_) => tictactoe_flaw(self),
        }
    }
}

fn othello_flaw(position: &Othello) -> Option<Flaw> {
    let discs_of =
        |position: &Othello| position.pieces(Side::First) | position.pieces(Side::Second);
    let (discs, centre) = (discs_of(position), discs_of(&Othello::start(position.variant())));
    let joined = (0..64).fold(centre.0, |joined, _| with_neighbours(joined) & discs.0);
    let has_line = |square: Square| {
        let disc_at = |right: i8, down: i8| {
            let (column, row) = (
                square.column().wrapping_add_signed(right),
                square.row().wrapping_add_signed(down),
            );
            Square::new(column, row).is_some_and(|other| other != square && discs.contains(other))
        };
        (-1..=1).any(|x| (-1..=1).any(|y| disc_at(x, y) && disc_at(2 * x, 2 * y)))
    };
    let empty_centre = (centre & !discs).next().map(Flaw::EmptyCentre);
    let detached = (discs & !Squares(joined)).next().map(Flaw::Detached);
    let idle = (discs & !centre).find(|&square| !has_line(square));
    empty_centre.or(detached).or(idle.map(Flaw::TurnedNothing))
}

fn tictactoe_flaw(position: &Position) -> Option<Flaw> {
    let lead = |side: Side| {
        position.pieces(side).size().saturating_sub(position.pieces(side.other()).size())
    };
    let lines = position.winning_lines();
    let has_won = |side| lines.iter().any(|&line| !(line & position.pieces(side)).is_empty());
    if let Some(side) = Side::BOTH.into_iter().find(|&side| lead(side) > 1) {
        Some(Flaw::TooManyMarks(side))
    } else if Side::BOTH.into_iter().all(has_won) {
        Some(Flaw::TwoWinners)
    } else {
        (lead(position.turn()) == 1).then_some(Flaw::WrongTurn(position.turn()))
    }
}
