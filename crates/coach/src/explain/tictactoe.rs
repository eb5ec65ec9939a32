//! Tic-tac-toe's three ideas, which hold in the cube too: winning, blocking and forks.

use super::{Explanation, Marked, Point, Proof};
use crate::{Score, Variation};
use crossflip_core::{Game, Move, Position, Square, Squares};

/// A missed win, a missed block or an allowed fork, with its cell.
fn error(game: &Position, better: &Variation, worse: &Variation) -> Option<(Point, Square)> {
    match (better.score, worse.score) {
        (Score::Win(1), _) => {
            better.moves.first()?.square().map(|cell| (Point::MissesWin(cell), cell))
        }
        (_, Score::Loss(2)) => {
            worse.moves.get(1)?.square().map(|cell| (Point::MissesBlock(cell), cell))
        }
        (_, Score::Loss(_)) => {
            let played = worse.shown().iter().scan(*game, |position, &mv| {
                *position = position.play_unchecked(mv);
                Some((mv, *position))
            });
            let mut replies = played.skip(1).step_by(2);
            let (fork, _) = replies.find(|(_, at)| at.threats(game.turn().other()).size() >= 2)?;
            fork.square().map(|cell| (Point::AllowsFork(cell), cell))
        }
        _ => None,
    }
}

pub fn fault(game: &Position, better: &Variation, worse: &Variation) -> Option<Explanation> {
    let Some((point, cell)) = error(game, better, worse) else {
        let fork = merit(game, *better.moves.first()?);
        return fork.filter(|fork| matches!(fork.point, Point::MissesFork(_)));
    };
    let ply = worse.moves.iter().position(|&mv| mv == Move::Place(cell));
    let proof = Marked::KeySquare.at(Squares(cell.bit()), ply.map_or(1, |ply| ply + 1));
    Some(point.shown_by(proof, Proof::NONE))
}

pub fn merit(game: &Position, good: Move) -> Option<Explanation> {
    let (cell, mover) = (good.square()?, game.turn());
    let threats = game.play_unchecked(good).threats(mover);
    let (point, squares) = match cell {
        _ if game.threats(mover).contains(cell) => (Point::MissesWin(cell), Squares(0)),
        _ if threats.size() >= 2 => (Point::MissesFork(cell), threats),
        _ if game.threats(mover.other()).contains(cell) => (Point::MissesBlock(cell), Squares(0)),
        _ => return None,
    };
    let worse = Marked::KeySquare.at(Squares(cell.bit()), 1);
    Some(point.shown_by(worse, Marked::WaysToWin.at(squares, 1)))
}
