//! Searches: the jobs that any of several workers can do.

pub mod jobs;
pub mod searcher;
pub mod series_job;
pub mod trace;
pub mod trace_setup;
pub mod trace_tree;

use crossflip_core::GameKind;
use crossflip_library::encode;
use jobs::{
    ChooseMove, CountPositions, EstimateLead, FindHint, FindOpening, FindPuzzle, JudgeMove,
    LookUpBook, MakePuzzle, RateMoves, SearchSlice, TraceSearch,
};
use searcher::{MaybeEngine, Searcher};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use series_job::SeriesJob;

/// Tells the page how a search is going.
type ProgressFn<'a> = &'a mut dyn FnMut(SearchProgress);

/// A search, with the type of its reply. A new one is also listed in `any_search!`.
pub trait SearchJob: Clone + Into<AnySearch> {
    type Reply: Serialize + DeserializeOwned;

    /// Runs on the worker. `None` if the job makes no sense, such as a move in a finished game.
    fn run(
        self,
        searcher: &mut Searcher<impl MaybeEngine>,
        report: ProgressFn,
    ) -> Option<Self::Reply>;

    /// Runs on the page, which believes no reply that breaks the rules.
    fn accepts(&self, _reply: &Self::Reply) -> bool {
        true
    }

    /// The milliseconds after which a silent worker counts as dead.
    fn timeout_ms(&self) -> u32 {
        8_000
    }

    /// The game for which it needs the strong engine, if it does. The page loads the engine and each
    /// variant's data on demand.
    fn engine_game(&self) -> Option<GameKind>;

    /// The searcher that must do it, from 0. Otherwise any idle one can.
    fn searcher(&self) -> Option<usize> {
        None
    }

    /// The message for [`Searcher::run`].
    fn encode(self) -> Vec<u8> {
        encode(&self.into())
    }
}

/// What a [`Searcher`] sends back.
#[derive(Serialize, Deserialize)]
pub enum SearchMessage<Reply> {
    Progress(SearchProgress),
    Done(Reply),
    /// The page could not give the worker the engine, or the data of the game.
    NoEngine,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SearchProgress {
    /// The worker has started and has its data, and the search begins.
    Started,
    /// How many moves ahead the search has looked.
    Depth(u8),
}

macro_rules! any_search {
    ($($job:ident),* $(,)?) => {
        /// Tells the worker which job a message holds.
        #[derive(Serialize, Deserialize)]
        pub enum AnySearch {
            $($job(Box<$job>)),*
        }

        $(impl From<$job> for AnySearch {
            fn from(job: $job) -> Self {
                Self::$job(Box::new(job))
            }
        })*

        impl AnySearch {
            fn engine_game(&self) -> Option<GameKind> {
                match self {
                    $(Self::$job(job) => job.engine_game()),*
                }
            }

            fn run(self, searcher: &mut Searcher<impl MaybeEngine>, report: ProgressFn) -> Option<Vec<u8>> {
                Some(match self {
                    $(Self::$job(job) => encode(&SearchMessage::Done(job.run(searcher, report)?))),*
                })
            }
        }
    };
}

any_search! {
    ChooseMove,
    CountPositions,
    EstimateLead,
    FindHint,
    FindOpening,
    FindPuzzle,
    JudgeMove,
    LookUpBook,
    MakePuzzle,
    RateMoves,
    SearchSlice,
    SeriesJob,
    TraceSearch,
}
