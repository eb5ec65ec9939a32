//! A worker's part in a series.
//!
//! Every random choice follows from the seed, the game's number and the move's, so the games are the
//! same on any number of workers, watched or not.

use crossflip_core::{History, Move, Side};
use crossflip_engine::Opponent;
use crossflip_engine::series::play_on;
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use std::convert::Infallible;

/// Some moves of one game, for a worker to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeriesBatch {
    pub number: usize,
    pub line: History,
    pub players: [Opponent; 2],
    pub think_ms: u32,
    pub seed: u64,
    /// It ends with the first move after this time.
    pub millis: u32,
}

/// That of the series' first player in the game with this number, from 0.
pub fn first_players_side(number: usize) -> Side {
    Side::BOTH[number % 2]
}

impl SeriesBatch {
    /// `choose` is given the game so far, who is to move and a seed.
    pub fn play(
        mut self,
        now_ms: fn() -> f64,
        mut choose: impl FnMut(&History, Opponent, u64) -> Option<Move>,
    ) -> History {
        let (began, plies) = (now_ms(), self.line.moves().len());
        let Ok(()) = play_on(&mut self.line, first_players_side(self.number), |line, seat| {
            if line.moves().len() > plies && now_ms() - began >= self.millis.into() {
                return Ok::<_, Infallible>(None);
            }
            let seed =
                Rng::with_seed(self.seed ^ ((self.number << 8 | line.moves().len()) as u64) << 32)
                    .u64(..);
            Ok(choose(line, self.players[seat], seed))
        });
        self.line
    }
}
