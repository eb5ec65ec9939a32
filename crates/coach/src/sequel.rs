//! What happened in the game after a mistake. An explanation only says what could have happened.

use crate::{Explanation, Point};
use crossflip_core::{Game as _, History, Side, Square, Squares};

/// What became, in the game, of the thing that an explanation is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The corner was taken.
    CornerTaken {
        /// The corner.
        corner: Square,
        /// The side that took it.
        by: Side,
        /// How many moves came before that, passes included.
        ply: usize,
    },
    /// This corner was still empty when the moves ended.
    CornerLeft(Square),
    /// The opponent punished the mistake on this square.
    Punished(Square),
    /// The opponent played something else.
    Unpunished,
    /// This side had the last move in the region.
    LastMove(Side),
}

impl Sequel {
    /// For the move at `ply` of `game`, which `why` explains. `None` if the explanation predicts no
    /// move, or the game stops too soon to tell.
    pub fn of(game: &History, ply: usize, why: &Explanation) -> Option<Self> {
        let played_on = |squares: Squares| {
            let is_there = move |&at: &usize| {
                game.moves()[at].square().is_some_and(|square| squares.contains(square))
            };
            (ply..game.moves().len()).rfind(is_there).map(|at| (game.position(at).turn(), at))
        };
        let goes_on_for = |plies| game.moves().len() >= ply + plies;
        // That corner was taken by the move itself.
        if matches!(why.point, Point::TakesOwnCorner(_)) {
            return None;
        }
        if let Some(corner) = why.point.corner() {
            return match played_on(Squares(corner.bit())) {
                Some((by, ply)) => Some(Self::CornerTaken { corner, by, ply }),
                None => goes_on_for(2).then_some(Self::CornerLeft(corner)),
            };
        }
        if let Some(square) = why.point.threat() {
            let opponent = game.position(ply).turn().other();
            // Later than in the explanation's own line, the same square is another move.
            let plies = match why.point {
                Point::AllowsWedge(_) | Point::LosesEdge(_) | Point::AllowsFork(_) => {
                    why.worse.plies
                }
                _ => 2,
            };
            return match played_on(Squares(square.bit())) {
                Some((by, at)) if by == opponent && at < ply + plies => {
                    Some(Self::Punished(square))
                }
                _ => goes_on_for(plies).then_some(Self::Unpunished),
            };
        }
        let is_parity = matches!(why.point, Point::EvenRegion(_) | Point::LosesLastMove);
        let is_filled = (why.worse.squares & game.end().empties()).is_empty();
        let last = played_on(why.worse.squares).filter(|_| is_parity && is_filled);
        last.map(|(by, _)| Self::LastMove(by))
    }
}
