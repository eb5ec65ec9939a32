//! What an opponent makes of each of its moves, in its own terms.

use crate::{Engine, Level, Opponent, basic_levels};
use crossflip_core::minimax::{Heuristic, Minimax};
use crossflip_core::{Game, Move, Position};
use serde::{Deserialize, Serialize};

/// Max looks at all its moves for no longer than this.
const MAX_MS: u32 = 300;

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
            (Opponent::Level(level), _) => basic_levels::move_values(position, level),
        })
    }
}
