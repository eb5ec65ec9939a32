//! The searches and the reading of files that the page hands to its workers.
//!
//! Each job is a struct with a reply type of its own: see [`SearchJob`] and [`ReadJob`]. Jobs and
//! replies cross to and from a worker as `postcard` bytes. A [`Searcher`] or a [`Reader`] does the
//! worker's part. On the page, a [`WorkList`] pairs each job with its handler, and the [`Scheduler`]
//! gives the jobs to workers. [`AnalysisCache`], [`LineReview`] and [`Series`] split long tasks into jobs.

mod analysis;
mod line_review;
mod reader;
mod scheduling;
mod search;
mod series;

pub use analysis::{AnalysisCache, PositionAnalysis};
pub use line_review::LineReview;
pub use reader::backup_file::{BackupBatch, BackupSummary};
pub use reader::import_batch::{FileOverview, ImportBatch};
pub use reader::jobs::{
    FileListing, FileRow, ListFileGames, OpenUpload, ReadBackupBatch, ReadError, ReadImportBatch,
    ReadJob, ReadOverview, Upload, UploadContents,
};
pub use reader::{ReadFiles, Reader, RecordFormats};
pub use scheduling::{
    FIRST_SEARCHER, Id, LIBRARIAN, Owner, READER, ReplyOutcome, Scheduler, Timer, Wanted,
    WorkEffect, WorkEvent, WorkList,
};
pub use search::jobs::{
    BookMoves, ChooseMove, CountPositions, EstimateLead, FindHint, FindOpening, FindPuzzle,
    JudgeMove, LookUpBook, MakePuzzle, RateMoves, SearchSlice, TraceSearch,
};
pub use search::searcher::{NoEngine, Searcher, data_part, engine_game};
pub use search::series_job::{SeriesJob, first_players_side};
pub use search::trace::{BackedUpValue, Trace, TraceEvent, VisitCounts};
pub use search::trace_setup::TraceSetup;
pub use search::trace_tree::{NodeState, TraceTree};
pub use search::{AnySearch, SearchJob, SearchMessage, SearchProgress};
pub use series::{MOST_GAMES, Series, SeriesSetup};
