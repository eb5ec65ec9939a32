//! The score of every legal move, and hints.

use crate::{Score, Variation};
use crossflip_core::minimax::Minimax;
use crossflip_core::weights::OpenLines;
use crossflip_core::{Game, Move, Position, TicTacToe};
use crossflip_engine::{Engine, Limits, Report};
use serde::{Deserialize, Serialize};

const HINT_MILLIS: u32 = 250;

/// Every legal move of a position with its score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// Best first; empty if the game is over.
    pub lines: Vec<Variation>,
    /// How many moves ahead the search looked.
    pub depth: u8,
}

/// Scores every legal move, ever deeper, until the scores are exact or `millis` have passed.
/// `progress` sees each depth as it is finished.
pub fn analyse(
    engine: &mut Engine,
    position: &Position,
    millis: u32,
    progress: &mut dyn FnMut(&Analysis),
) -> Analysis {
    match position {
        Position::Othello(game) => {
            let analysis = |report: &Report| Analysis {
                lines: report.lines.iter().map(Variation::of).collect(),
                depth: report.depth,
            };
            let mut relay = |report: &Report| progress(&analysis(report));
            analysis(&engine.score_moves(game, within(millis), &mut relay))
        }
        Position::TicTacToe(game) => {
            let analysis = Analysis { lines: tictactoe_lines(game), depth: game.empties().size() };
            progress(&analysis);
            analysis
        }
    }
}

/// A strong move, found in about a quarter of a second; `None` if the game is over.
pub fn hint(engine: &mut Engine, position: &Position) -> Option<Move> {
    match position {
        Position::Othello(game) => {
            let report = engine.search(game, within(HINT_MILLIS), &mut |_| {});
            report.lines.first()?.moves.first().copied()
        }
        Position::TicTacToe(game) => perfect_move(game),
    }
}

fn within(millis: u32) -> Limits {
    Limits { depth: None, nodes: None, millis: Some(millis) }
}

/// Every legal move with perfect play after it: quick wins first, quick losses last.
pub(crate) fn tictactoe_lines(position: &TicTacToe) -> Vec<Variation> {
    let mut lines: Vec<Variation> = Vec::new();
    for line in position.moves().map(|mv| tictactoe_line(position, mv)) {
        // Inserting in place keeps a second sorting routine out of the wasm.
        let better = lines.partition_point(|other| rank(other.score) >= rank(line.score));
        lines.insert(better, line);
    }
    lines
}

fn rank(score: Score) -> i32 {
    match score {
        Score::Win(plies) => 10 - i32::from(plies),
        Score::Loss(plies) => i32::from(plies) - 10,
        _ => 0,
    }
}

fn tictactoe_line(position: &TicTacToe, first: Move) -> Variation {
    let (mut moves, mut end) = (vec![first], position.play_unchecked(first));
    while let Some(mv) = perfect_move(&end) {
        moves.push(mv);
        end = end.play_unchecked(mv);
    }
    let score = match end.outcome().and_then(|outcome| outcome.winner) {
        None => Score::Draw,
        Some(winner) if winner == position.turn() => Score::Win,
        Some(_) => Score::Loss,
    };
    Variation { score: score(moves.len() as u8), moves }
}

fn perfect_move(position: &TicTacToe) -> Option<Move> {
    Minimax::new(OpenLines).search(position, 9).best
}
