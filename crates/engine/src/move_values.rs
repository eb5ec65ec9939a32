//! What an opponent makes of each of its moves, in its own terms.

use crate::{Engine, Level, Opponent, basic_levels};
use crossflip_core::minimax::{Heuristic, Minimax, WIN};
use crossflip_core::{Game, Move, Position};
use serde::{Deserialize, Serialize};

/// Max looks at all its moves for no longer than this.
const MAX_MS: u32 = 300;
/// In the cube, it searches each of them this far.
const CUBE_NODES: u64 = 50_000;

/// What the numbers in [`MoveValues`] mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ValueScale {
    /// They only rank the moves, by a rule of thumb.
    Rule,
    /// The discs that a move turns.
    Turned,
    /// The points of a weight table, with wins and losses as [`minimax`](crossflip_core::minimax)
    /// has them.
    Points,
    /// The lead at the end, in hundredths of a disc.
    Discs,
}

/// The values by which an opponent chooses, before any chance has a part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveValues {
    /// What they are.
    pub scale: ValueScale,
    /// Higher is better. A move that it does not consider is left out.
    pub values: Vec<(Move, i32)>,
}

impl MoveValues {
    pub(crate) fn of(
        scale: ValueScale,
        moves: impl Iterator<Item = Move>,
        mut value: impl FnMut(Move) -> i32,
    ) -> Self {
        Self { scale, values: moves.map(|mv| (mv, value(mv))).collect() }
    }

    /// Each move's value, `depth` moves ahead.
    pub(crate) fn by_minimax<G: Game>(
        position: &G,
        heuristic: impl Heuristic<G> + Copy,
        depth: u8,
    ) -> Self {
        Self::of(ValueScale::Points, position.moves(), |mv| {
            -Minimax::new(heuristic).search(&position.play_unchecked(mv), depth - 1).value
        })
    }
}

/// How Max rates each move in the cube.
fn cube_values(position: &Position) -> Option<MoveValues> {
    use crossflip_cube::{Limits, Value, value_of};
    let game = match position {
        Position::Cube(game) => game,
        Position::Othello(_)
        | Position::Othello6(_)
        | Position::Anti(_)
        | Position::TicTacToe(_) => return None,
    };
    // As in minimax, a win's margin is one more than the cells that it leaves empty.
    let win = |plies: u8| WIN + i32::from(game.empties().size() - plies) + 1;
    Some(MoveValues::of(ValueScale::Points, game.moves(), |mv| {
        match value_of(game, mv, Limits::nodes(CUBE_NODES)).map(|line| line.value) {
            Some(Value::Win(plies)) => win(plies),
            Some(Value::Loss(plies)) => -win(plies),
            Some(Value::Estimate(points)) => points,
            Some(Value::Draw(_)) | None => 0,
        }
    }))
}

impl Engine {
    /// What `opponent` thinks of its moves. `None` if it does not play this game.
    pub fn move_values(&mut self, position: &Position, opponent: Opponent) -> Option<MoveValues> {
        Some(match (opponent, position.any_othello()) {
            (Opponent::Step(step), _) => step.move_values(self, &position.othello()?),
            (Opponent::Built(config), _) => config.move_values(position),
            (Opponent::Level(level), Some(game)) if level > Level::Hard => {
                let lines = self.book_moves(&game).map(|book| book.lines).unwrap_or_else(|| {
                    let mut limits = self.prepare_for(level, &game, MAX_MS);
                    if level == Level::Max {
                        limits.millis = Some(MAX_MS);
                    }
                    self.score_moves(&game, limits, &mut |_| {}).lines
                });
                MoveValues {
                    scale: ValueScale::Discs,
                    values: lines.iter().map(|it| (it.moves[0], it.score)).collect(),
                }
            }
            (Opponent::Level(Level::Max), None) => cube_values(position)?,
            (Opponent::Level(level), _) => basic_levels::move_values(position, level),
        })
    }
}
