//! Jobs and timers, the workers that do them, `localStorage` and notices.

mod agenda;
mod analysis;
mod backup_file;
mod import_batch;
mod job;
mod notices;
mod reader;
mod series;
mod series_batch;
mod storage;
mod worker;

pub use agenda::{Agenda, Due, FIRST_SEARCHER, Owner, Work};
pub use analysis::{AnalysisCache, PositionAnalysis};
pub use backup_file::{BackupBatch, BackupSummary};
pub use import_batch::{ImportBatch, Overview};
pub use job::{Job, Reply, Valued};
pub use notices::{Notice, NoticeAction, Notices, Trouble};
pub use reader::{FileRow, Given, Read, Reading, Upload, Wanted};
pub use series::{Fixture, MOST_GAMES, Series};
pub use series_batch::first_players_side;
pub use storage::Store;
pub use worker::Worker;
