//! The score of every legal move, and hints.

use crate::judgement::TO_THE_END;
use crate::{Score, Variation, book, cube};
use crossflip_core::minimax::Minimax;
use crossflip_core::weights::OpenLines;
use crossflip_core::{Game, Move, Position, TicTacToe};
use crossflip_engine::{Engine, Limits, SearchCheckpoint, SearchReport, is_solved_live};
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

impl Analysis {
    /// Adds a line after those that are at least as good.
    pub fn insert(&mut self, line: Variation) {
        // Inserting in place keeps a sorting routine out of the wasm.
        let better = self.lines.partition_point(|other| other.score.rank() >= line.score.rank());
        self.lines.insert(better, line);
    }
}

/// What one call of [`pursue`] has found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    /// Each depth that was finished, with the move's line. All moves go through the same depths.
    pub lines: Vec<(u8, Variation)>,
    /// Whether the line is the opening book's. After that, or an exact line, nothing is left to find.
    pub is_book: bool,
    /// Whether the search will go no deeper, though its line is only an estimate.
    pub is_finished: bool,
    /// Where to go on.
    pub checkpoint: SearchCheckpoint,
}

/// A part of [`analyse`]: goes on with one move for about `millis`. An illegal move gets no line.
pub fn pursue(
    engine: &mut Engine,
    position: &Position,
    mv: Move,
    mut checkpoint: SearchCheckpoint,
    millis: u32,
) -> Findings {
    let (lines, is_book) = match position {
        _ if position.play(mv).is_err() => (Vec::new(), false),
        Position::Cube(game) => return cube::pursue(game, mv, checkpoint),
        Position::TicTacToe(game) => {
            (vec![(game.empties().size(), tictactoe_line(game, mv))], false)
        }
        Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => {
            let known = engine.book_moves(game);
            if let Some(line) = known.as_ref().and_then(|known| book::line_of(known, mv)) {
                (vec![(0, book::completed(engine, game, line))], true)
            } else {
                let line = |report: &SearchReport| {
                    (report.depth, book::capped(&report.lines[0], known.as_ref()))
                };
                (
                    engine
                        .resume_search(game, mv, &mut checkpoint, within(millis))
                        .iter()
                        .map(line)
                        .collect(),
                    false,
                )
            }
        }
    };
    Findings { lines, is_book, is_finished: false, checkpoint }
}

/// Scores every legal move, ever deeper, until the scores are exact or `millis` have passed. A move
/// of the opening book has the book's score. `progress` sees each depth as it is finished.
pub fn analyse(
    engine: &mut Engine,
    position: &Position,
    millis: u32,
    progress: &mut dyn FnMut(&Analysis),
) -> Analysis {
    match position {
        Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => {
            let known = engine.book_moves(game);
            let book_lines = known.iter().flat_map(|known| &known.lines);
            let booked: Vec<_> =
                book_lines.map(|line| book::completed(engine, game, line)).collect();
            let analysis = |report: &SearchReport| {
                let mut analysis = Analysis { lines: booked.clone(), depth: report.depth };
                for line in &report.lines {
                    if booked.iter().all(|booked| booked.moves[0] != line.moves[0]) {
                        analysis.insert(book::capped(line, known.as_ref()));
                    }
                }
                analysis
            };
            let mut relay = |report: &SearchReport| progress(&analysis(report));
            analysis(&engine.score_moves(game, within(millis), &mut relay))
        }
        Position::Cube(game) => {
            let mut analysis = Analysis { lines: Vec::new(), depth: game.empties().size() };
            for (depth, line) in cube::lines(game, millis, engine.clock()) {
                if !line.score.is_exact() {
                    analysis.depth = analysis.depth.min(depth);
                }
                analysis.insert(line);
            }
            progress(&analysis);
            analysis
        }
        Position::TicTacToe(game) => {
            let analysis = Analysis { lines: tictactoe_lines(game), depth: game.empties().size() };
            progress(&analysis);
            analysis
        }
    }
}

/// A strong move, from the book or found in about a quarter of a second; `None` if the game is over.
/// On 6x6 it is perfect wherever Max is.
pub fn hint(engine: &mut Engine, position: &Position) -> Option<Move> {
    match position {
        Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => {
            let lines = match engine.book_moves(game) {
                Some(known) => known.lines,
                None if is_solved_live(game) => engine.search(game, TO_THE_END, &mut |_| {}).lines,
                None => engine.search(game, within(HINT_MILLIS), &mut |_| {}).lines,
            };
            lines.first()?.moves.first().copied()
        }
        Position::TicTacToe(game) => perfect_move(game),
        Position::Cube(game) => crossflip_cube::best_move(
            game,
            crossflip_cube::Limits::millis(HINT_MILLIS, engine.clock()),
            0,
        ),
    }
}

fn within(millis: u32) -> Limits {
    Limits { depth: None, nodes: None, millis: Some(millis) }
}

/// Every legal move with perfect play after it: quick wins first, quick losses last.
pub(crate) fn tictactoe_lines(position: &TicTacToe) -> Vec<Variation> {
    let mut analysis = Analysis { lines: Vec::new(), depth: 0 };
    position.moves().for_each(|mv| analysis.insert(tictactoe_line(position, mv)));
    analysis.lines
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
