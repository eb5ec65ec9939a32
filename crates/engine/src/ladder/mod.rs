//! Twenty Othello opponents, each of which knows or sees a little more than the one below.

mod heuristic;
mod players;
mod wipeout;

use crate::score::Score;
use crate::{Engine, Limits, MoveValues, ValueScale};
use crossflip_core::{Move, Othello};
use fastrand::Rng;
use players::{Evaluation, PLAYERS, Player};

/// One of the ladder's opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(u8);

impl Step {
    /// The weakest, which loses to random moves.
    pub const FIRST: Self = Self(1);
    /// The strongest, which beats Expert.
    pub const LAST: Self = Self(PLAYERS.len() as u8);
    /// Those below it are beginners, and may be caught out like beginners.
    const FIRST_TO_AVOID_WIPEOUTS: Self = Self(9);

    /// The step with this number, or the nearest one that there is.
    pub const fn nearest(number: u8) -> Self {
        match number {
            0 => Self::FIRST,
            _ if number > Self::LAST.0 => Self::LAST,
            _ => Self(number),
        }
    }

    /// Every step, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    /// From 1 to 20.
    pub const fn number(self) -> u8 {
        self.0
    }

    fn player(self) -> &'static Player {
        &PLAYERS[usize::from(self.0 - 1)]
    }

    pub(crate) fn needs_engine(self) -> bool {
        !matches!(self.player().evaluation, Evaluation::Heuristic(_))
    }

    fn plays_exactly(self, position: &Othello) -> bool {
        position.empties().size() <= self.player().exact_empties
    }

    /// `None` if it needs an engine. Keeping this apart keeps the engine's code out of the page.
    pub(crate) fn unaided_values(self, position: &Othello) -> Option<MoveValues> {
        let Evaluation::Heuristic(weights) = self.player().evaluation else { return None };
        let depth = if self.plays_exactly(position) { u8::MAX } else { self.player().depth };
        Some(self.avoiding_wipeouts(MoveValues::by_minimax(position, weights, depth), position))
    }

    pub(crate) fn move_values(self, engine: &mut Engine, position: &Othello) -> MoveValues {
        self.unaided_values(position).unwrap_or_else(|| {
            let values = engine.with_small_table(|engine| {
                engine.scores_for(self.player(), position, self.plays_exactly(position))
            });
            self.avoiding_wipeouts(MoveValues { scale: ValueScale::Discs, values }, position)
        })
    }

    /// From step 9 on, it leaves out the moves that risk a wipe-out more than another does.
    fn avoiding_wipeouts(self, mut move_values: MoveValues, position: &Othello) -> MoveValues {
        if self >= Self::FIRST_TO_AVOID_WIPEOUTS && !self.plays_exactly(position) {
            let least =
                move_values.values.iter().map(|&(mv, _)| wipeout::danger(position, mv)).min();
            move_values.values.retain(|&(mv, _)| Some(wipeout::danger(position, mv)) == least);
        }
        move_values
    }

    /// The move that looks best to it, once each has been misjudged a little. So it never plays a
    /// move that it can tell is much worse than another.
    pub(crate) fn choose(self, position: &Othello, rated: MoveValues, seed: u64) -> Option<Move> {
        let noise = if self.plays_exactly(position) { 0 } else { self.player().noise };
        let mut rng = Rng::with_seed(seed);
        let mut error = || rng.i32(-noise..=noise) + rng.i32(-noise..=noise);
        rated.values.into_iter().max_by_key(|(_, score)| score + error() / 2).map(|(mv, _)| mv)
    }
}

impl Engine {
    fn scores_for(
        &mut self,
        player: &Player,
        position: &Othello,
        plays_exactly: bool,
    ) -> Vec<(Move, Score)> {
        let book = matches!(player.evaluation, Evaluation::NetworkAndBook)
            .then(|| self.book_moves(position));
        let lines = match book.flatten() {
            Some(book) => book.lines,
            None if plays_exactly => {
                self.search(position, Limits::depth(u8::MAX), &mut |_| {}).lines
            }
            None => self.score_moves(position, Limits::depth(player.depth), &mut |_| {}).lines,
        };
        lines.iter().map(|line| (line.moves[0], line.score)).collect()
    }
}
