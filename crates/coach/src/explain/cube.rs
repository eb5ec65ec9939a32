//! The cube's own idea: a run of threats that ends in a fork. Shorter wins are tic-tac-toe's.

use super::{Explanation, Marked, Point, Proof, tictactoe};
use crate::{Score, Variation};
use crossflip_core::{Game as _, Move, Position, Squares};

/// Whether `moves` win for the side that starts them, with a threat at every move before the last.
fn is_run_of_threats(start: &Position, moves: &[Move]) -> bool {
    let (attacker, mut position) = (start.turn(), *start);
    let all_threaten = moves.iter().all(|&mv| {
        position = position.play_unchecked(mv);
        position.turn() == attacker
            || position.outcome().is_some()
            || !position.threats(attacker).is_empty()
    });
    all_threaten && position.outcome().is_some_and(|it| it.winner == Some(attacker))
}

/// The line that wins in the end, once all `moves` are played.
fn winning_line(start: &Position, moves: &[Move]) -> Proof {
    let end = moves.iter().fold(*start, |position, &mv| position.play_unchecked(mv));
    Marked::WinningLine.at(end.winning_lines().into_iter().flatten().collect(), moves.len())
}

pub fn fault(position: &Position, better: &Variation, worse: &Variation) -> Option<Explanation> {
    match (better.score, worse.score) {
        (Score::Win(1), _) | (_, Score::Loss(2)) => tictactoe::fault(position, better, worse),
        (Score::Win(3), _) => tictactoe::merit(position, *better.moves.first()?),
        (Score::Win(plies), _) if is_run_of_threats(position, &better.moves) => {
            let first = better.moves.first()?.square()?;
            let point = Point::MissesForcedWin(first, plies.div_ceil(2));
            let start = Marked::KeySquare.at(Squares(first.bit()), 1);
            Some(point.shown_by(start, winning_line(position, &better.moves)))
        }
        (_, Score::Loss(4)) => tictactoe::fault(position, better, worse),
        (_, Score::Loss(_)) => {
            let (&played, attack) = worse.moves.split_first()?;
            let point = Point::AllowsForcedWin(attack.first()?.square()?);
            is_run_of_threats(&position.play_unchecked(played), attack)
                .then(|| point.shown_by(winning_line(position, &worse.moves), Proof::NONE))
        }
        _ => None,
    }
}
