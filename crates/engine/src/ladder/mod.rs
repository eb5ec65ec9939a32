//! Twenty Othello opponents, each of which knows or sees a little more than the one below.

mod ideas;
mod players;

use crate::score::Score;
use crate::{Engine, Limits};
use crossflip_core::minimax::Minimax;
use crossflip_core::{Game, Move, Othello};
use fastrand::Rng;
use players::{Judge, PLAYERS, Player};

/// One of the ladder's opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Step(u8);

impl Step {
    /// The weakest, which loses to random moves.
    pub const FIRST: Self = Self(1);
    /// The strongest, which beats Expert.
    pub const LAST: Self = Self(PLAYERS.len() as u8);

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
        !matches!(self.player().judge, Judge::Thumb(_))
    }

    /// The move that looks best to it, once each has been misjudged a little. So it never plays a
    /// move that it can tell is much worse than another.
    pub(crate) fn choose(
        self,
        engine: Option<&mut Engine>,
        position: &Othello,
        rng: &mut Rng,
    ) -> Option<Move> {
        let player = self.player();
        let is_counting = position.empties().size() <= player.counts_from;
        let scored = match player.judge {
            Judge::Thumb(ideas) => {
                let depth = if is_counting { u8::MAX } else { player.depth };
                let score =
                    |mv| -Minimax::new(ideas).search(&position.play_unchecked(mv), depth - 1).value;
                position.moves().map(|mv| (mv, score(mv))).collect()
            }
            _ => engine?.afresh(|engine| engine.scores_for(player, position, is_counting)),
        };
        let blur = if is_counting { 0 } else { player.blur };
        let mut error = || rng.i32(-blur..=blur) + rng.i32(-blur..=blur);
        scored.into_iter().max_by_key(|(_, score)| score + error() / 2).map(|(mv, _)| mv)
    }
}

impl Engine {
    fn scores_for(
        &mut self,
        player: &Player,
        position: &Othello,
        is_counting: bool,
    ) -> Vec<(Move, Score)> {
        let book = matches!(player.judge, Judge::Booked).then(|| self.book_moves(position));
        let lines = match book.flatten() {
            Some(book) => book.lines,
            None if is_counting => self.search(position, Limits::depth(u8::MAX), &mut |_| {}).lines,
            None => self.score_moves(position, Limits::depth(player.depth), &mut |_| {}).lines,
        };
        lines.iter().map(|line| (line.moves[0], line.score)).collect()
    }
}
