//! The tasks for 6x6 Othello, anti-Othello and the cube. Each function returns the answer if the
//! position suits the task with this `number`, from 0. A later task asks a little more.

use super::{CLEARLY_WORSE, counts};
use crossflip_coach::{Effort, Overlay, Score, Theme, explain_by, judge_with};
use crossflip_core::bitboard::with_neighbours;
use crossflip_core::{Game, Move, Position, Side, Squares};
use crossflip_engine::Engine;

/// Enough to find a run of threats after any reply.
const GLANCE: Effort = Effort { nodes: 40_000, ..Effort::REVIEW };

/// Early in the game, every move but one is beside a corner.
pub fn small_board(engine: &mut Engine, position: &Position, number: u8) -> Option<Vec<Move>> {
    let corners = position.kind().stable_corners();
    let safe = position.legal_squares() & !Squares(with_neighbours(corners.0));
    let fits = position.empties().size() == 24 - 2 * number
        && (3..=5).contains(&position.legal_squares().size())
        && (corners & position.empties() & !position.legal_squares()) == corners;
    let answer = only_move(safe).filter(|_| fits)?;
    is_confirmed(engine, Theme::XSquare, position, answer).then(|| vec![answer])
}

/// First the choice between a corner and one other move, then a move that leaves only a corner.
pub fn anti(engine: &mut Engine, position: &Position, number: u8) -> Option<Vec<Move>> {
    let (corners, choices) = (position.kind().stable_corners(), position.legal_squares());
    let forces_corner = |&square: &_| {
        let replies = position.play_unchecked(Move::Place(square)).legal_squares();
        !replies.is_empty() && replies & corners == replies
    };
    let (candidates, most_choices, least_empties) = match number {
        0 => (choices & !corners, 2, 40),
        _ => ((choices & !corners).filter(forces_corner).collect(), 3 + number, 30),
    };
    let fits =
        (2..=most_choices).contains(&choices.size()) && position.empties().size() >= least_empties;
    let answer = only_move(candidates).filter(|_| fits)?;
    is_confirmed(engine, Theme::Anti, position, answer).then(|| vec![answer])
}

/// One threat and then a fork win, and nothing else does. Only the last task leaves one layer.
pub fn cube(engine: &mut Engine, position: &Position, number: u8) -> Option<Vec<Move>> {
    let Position::Cube(game) = position else { return None };
    if position.pieces(Side::First).size() > 5 + number.min(1)
        || Side::BOTH.iter().any(|&side| !position.threats(side).is_empty())
        || counts(Overlay::Pairs(Side::First), position, &[]) != [2]
    {
        return None;
    }
    let line = crossflip_cube::forced_win(game).filter(|line| line.len() == 5)?;
    let layer = |mv: &Move| mv.square().map(|cell| position.kind().coordinates(cell).0);
    if line.iter().all(|mv| layer(mv) == layer(&line[0])) != (number < 2) {
        return None;
    }
    let mut answer = Vec::new();
    for mv in position.moves() {
        let is_threat = !position.play_unchecked(mv).threats(Side::First).is_empty();
        match judge_with(engine, position, mv, GLANCE).played.score {
            Score::Win(5) if is_threat => answer.push(mv),
            Score::Win(_) => return None,
            _ => {}
        }
    }
    Some(answer)
}

fn only_move(mut squares: Squares) -> Option<Move> {
    squares.next().filter(|_| squares.is_empty()).map(Move::Place)
}

/// Whether every other move is clearly worse, and `theme` explains most of them.
fn is_confirmed(engine: &mut Engine, theme: Theme, position: &Position, answer: Move) -> bool {
    [GLANCE, Effort::REVIEW].into_iter().all(|effort| {
        let others = position.moves().filter(|&mv| mv != answer);
        let judged = Vec::from_iter(others.map(|mv| judge_with(engine, position, mv, effort)));
        let explained =
            judged.iter().flat_map(|it| explain_by(theme, position, &it.best, &it.played));
        judged.iter().all(|it| it.best.moves[0] == answer && it.loss >= CLEARLY_WORSE)
            && 2 * explained.count() > judged.len()
    })
}
