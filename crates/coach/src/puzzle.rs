//! Puzzles in which exactly one move wins.

use crate::analysis::tictactoe_lines;
use crate::judgement::TO_THE_END;
use crate::{Score, Variation};
use crossflip_core::minimax::Minimax;
use crossflip_core::weights::WeightsAndMobility;
use crossflip_core::{Game, GameKind, Move, Othello, Position, Symmetry, TicTacToe};
use crossflip_engine::{Engine, Limits};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

const MOST_EMPTIES: u8 = 16;

/// With fewer legal moves than this, guessing does too well.
const LEAST_CHOICES: u8 = 3;

/// The games that puzzles come from open with this many random moves.
const RANDOM_PLIES: u8 = 6;

/// How much a player in those games may give away with a move, in hundredths of a disc.
const SLACK: i32 = 200;

/// How hard a puzzle is for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Othello: up to 6 empty squares, or up to 10 if the answer looks best at a glance.
    /// Tic-tac-toe: win at once.
    Easy,
    /// Othello: between the other two. Tic-tac-toe: make a fork.
    Medium,
    /// Othello: 11 to 16 empty squares, and the answer looks best neither at a glance nor three
    /// moves ahead. Tic-tac-toe: prepare a fork.
    Hard,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The empty squares of a generated Othello puzzle. Gaps keep the grades well apart.
    fn empties(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 4..=6,
            Self::Medium => 8..=10,
            Self::Hard => 12..=14,
        }
    }
}

/// The grade of `position` if it is a puzzle: it has at most 16 empty squares and at least three
/// legal moves, of which exactly one wins.
pub fn puzzle_grade(engine: &mut Engine, position: &Position) -> Option<Grade> {
    let empties = position.empties().size();
    if empties > MOST_EMPTIES || position.legal_squares().size() < LEAST_CHOICES {
        return None;
    }
    match position {
        Position::Othello(game) => {
            let report = engine.score_moves(game, TO_THE_END, &mut |_| {});
            let lines: Vec<Variation> = report.lines.iter().map(Variation::of).collect();
            let answer = only_win(&lines)?.moves.first()?;
            let looks_best =
                |plies| Minimax::new(WeightsAndMobility).best_moves(game, plies).contains(answer);
            Some(match empties {
                ..=6 => Grade::Easy,
                7..=10 if looks_best(1) => Grade::Easy,
                11.. if !looks_best(1) && !looks_best(3) => Grade::Hard,
                _ => Grade::Medium,
            })
        }
        Position::TicTacToe(game) => Some(match only_win(&tictactoe_lines(game))?.score {
            Score::Win(1) => Grade::Easy,
            Score::Win(3) => Grade::Medium,
            _ => Grade::Hard,
        }),
        Position::Othello6(_) | Position::Anti(_) | Position::Cube(_) => None,
    }
}

fn only_win(lines: &[Variation]) -> Option<&Variation> {
    let mut wins = lines.iter().filter(|line| line.score.hundredths() > 0);
    wins.next().filter(|_| wins.next().is_none())
}

/// Plays games until one passes through a puzzle of `grade`. The same seed gives the same puzzle.
///
/// # Panics
/// If `game` has no puzzles.
pub fn generate_puzzle(engine: &mut Engine, game: GameKind, grade: Grade, seed: u64) -> Position {
    assert!(game.rules().tools.puzzles, "the game has no puzzles");
    engine.clear();
    let (mut position, mut rng) = (game.start(), Rng::with_seed(seed));
    loop {
        let empties = position.empties().size();
        let may_fit = !game.rules().counts_discs || grade.empties().contains(&empties);
        if may_fit && puzzle_grade(engine, &position) == Some(grade) {
            return position;
        }
        let moves = match position.othello() {
            Some(_) if empties < *grade.empties().start() => Vec::new(),
            Some(at) if empties <= 60 - RANDOM_PLIES => plausible_moves(engine, &at),
            _ => position.moves().collect(),
        };
        // A `u32`, because a seed must give the same puzzle in wasm, where `usize` is narrower.
        let chosen = moves.get(rng.u32(..moves.len().max(1) as u32) as usize);
        position = chosen.map_or(game.start(), |&mv| position.play_unchecked(mv));
    }
}

/// [`generate_puzzle`], for one that is none of the `known` ones. Tic-tac-toe has few, so there a
/// turned or mirrored board is the same puzzle, and the answer is `None` once all are known.
pub fn new_puzzle(
    engine: &mut Engine,
    game: GameKind,
    grade: Grade,
    seed: u64,
    known: &[Position],
) -> Option<Position> {
    let mut rng = Rng::with_seed(seed);
    match game {
        GameKind::Othello => {
            let generate = || generate_puzzle(engine, game, grade, rng.u64(..));
            std::iter::repeat_with(generate).find(|puzzle| !known.contains(puzzle))
        }
        GameKind::TicTacToe => new_tictactoe_puzzle(engine, grade, &mut rng, known),
        GameKind::Othello6 | GameKind::Anti | GameKind::Cube => None,
    }
}

/// Draws from all the positions that can arise.
fn new_tictactoe_puzzle(
    engine: &mut Engine,
    grade: Grade,
    rng: &mut Rng,
    known: &[Position],
) -> Option<Position> {
    let known: Vec<_> = known.iter().map(shape).collect();
    let (mut open, mut visited, mut found) =
        (vec![GameKind::TicTacToe.start()], BTreeSet::new(), Vec::new());
    while let Some(position) = open.pop() {
        if visited.insert(shape(&position)) {
            open.extend(position.moves().map(|mv| position.play_unchecked(mv)));
            found.extend((!known.contains(&shape(&position))).then_some(position));
        }
    }
    found.retain(|position| puzzle_grade(engine, position) == Some(grade));
    found.get(rng.u32(..found.len().max(1) as u32) as usize).copied()
}

/// The same for all symmetries of a tic-tac-toe board, whichever side started.
fn shape(position: &Position) -> [u64; 2] {
    let in_corner = |symmetry: Symmetry| {
        let shift = symmetry.apply(TicTacToe::CELLS.0).trailing_zeros();
        [position.turn(), position.turn().other()]
            .map(|side| symmetry.apply(position.pieces(side).0) >> shift)
    };
    Symmetry::all().map(in_corner).min().unwrap_or_default()
}

/// The moves that look about best or keep the game about level. Only close games hold puzzles, so
/// the leader is allowed to let the lead go.
fn plausible_moves(engine: &mut Engine, position: &Othello) -> Vec<Move> {
    let glance = Limits { depth: Some(2), nodes: None, millis: None };
    let lines = engine.score_moves(position, glance, &mut |_| {}).lines;
    let least = lines.first().map_or(0, |best| best.score.min(SLACK) - SLACK);
    let plausible = lines.iter().filter(|line| line.score >= least);
    plausible.filter_map(|line| line.moves.first().copied()).collect()
}
