//! Jobs and timers, the workers that do them, `localStorage` and notices.

mod agenda;
mod backup_file;
mod job;
mod notices;
mod packing;
mod reader;
mod series;
mod storage;
mod stretch;
mod survey;
mod worker;

pub use agenda::{Agenda, Due, FIRST_SEARCHER, Owner, Work};
pub use backup_file::{BackupBatch, BackupSummary};
pub use job::{Job, Reply, Valued};
pub use notices::{Notice, NoticeAction, Notices, Trouble};
pub use packing::{Overview, Parcel};
pub use reader::{FileRow, Given, Read, Reading, Upload, Wanted};
pub use series::{Fixture, MOST_GAMES, Series};
pub use storage::Store;
pub use stretch::first_players_side;
pub use survey::{Survey, Surveys};
pub use worker::Worker;
