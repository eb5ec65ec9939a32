//! A worker's part in a series.
//!
//! Every random choice follows from the seed, the game's number and the move's, so the games are the
//! same on any number of workers, watched or not.

use super::jobs::FindOpening;
use super::searcher::{MaybeEngine, Searcher};
use super::{ProgressFn, SearchJob};
use crossflip_core::{GameKind, History, Side};
use crossflip_engine::Opponent;
use crossflip_engine::series::play_on;
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use std::convert::Infallible;

/// Takes one game of a series further. The reply is that game so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SeriesJob {
    Open(FindOpening),
    Play(Box<SeriesBatch>),
}

impl SearchJob for SeriesJob {
    type Reply = History;

    fn run(self, searcher: &mut Searcher<impl MaybeEngine>, report: ProgressFn) -> Option<History> {
        match self {
            Self::Open(opening) => opening.run(searcher, report),
            Self::Play(batch) => Some(batch.play(searcher)),
        }
    }

    fn accepts(&self, line: &History) -> bool {
        match self {
            Self::Open(opening) => opening.accepts(line),
            Self::Play(batch) => {
                line.moves().strip_prefix(batch.line.moves()).is_some_and(|more| !more.is_empty())
            }
        }
    }

    fn timeout_ms(&self) -> u32 {
        match self {
            Self::Open(opening) => opening.timeout_ms(),
            Self::Play(batch) => batch.think_ms + 60_000,
        }
    }

    fn engine_game(&self) -> Option<GameKind> {
        match self {
            Self::Open(opening) => opening.engine_game(),
            Self::Play(batch) => {
                let needs_engine = batch.players.iter().any(|player| player.needs_engine());
                needs_engine.then(|| batch.line.start().kind())
            }
        }
    }
}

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
    fn play(mut self, searcher: &mut Searcher<impl MaybeEngine>) -> History {
        let now_ms = searcher.now_ms;
        let (began, plies) = (now_ms(), self.line.moves().len());
        let Ok(()) = play_on(&mut self.line, first_players_side(self.number), |line, seat| {
            if line.moves().len() > plies && now_ms() - began >= self.millis.into() {
                return Ok::<_, Infallible>(None);
            }
            let seed =
                Rng::with_seed(self.seed ^ ((self.number << 8 | line.moves().len()) as u64) << 32)
                    .u64(..);
            Ok(searcher.choose(&line.end(), self.players[seat], self.think_ms, seed, &mut |_| {}))
        });
        self.line
    }
}
