//! What the page can ask the reader, each with the type of its reply.

use super::backup_file::{BackupBatch, BackupSummary};
use super::import_batch::{FileOverview, ImportBatch};
use crossflip_library::{Game, Listing, Unreadable, encode};
use crossflip_records::{Cause, Warning};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A job for the [`Reader`](super::Reader). Its reply is an encoded `Result<Self::Reply, ReadError>`.
pub trait ReadJob {
    type Reply: Serialize + DeserializeOwned;

    /// Whether it begins on a new upload. Until it has replied, the reader holds nothing that
    /// would be lost if its worker were terminated.
    const IS_FIRST: bool;

    /// The message for [`Reader::run`](super::Reader::run).
    fn encode(self) -> Vec<u8>;
}

macro_rules! read_jobs {
    ($($job:ident -> $reply:ty, is_first: $is_first:expr;)*) => {
        #[derive(Serialize, Deserialize)]
        pub(super) enum AnyRead {
            $($job($job)),*
        }

        $(impl ReadJob for $job {
            type Reply = $reply;
            const IS_FIRST: bool = $is_first;

            fn encode(self) -> Vec<u8> {
                encode(&AnyRead::$job(self))
            }
        })*
    };
}

read_jobs! {
    OpenUpload -> UploadContents, is_first: true;
    ListFileGames -> FileListing, is_first: false;
    ReadOverview -> FileOverview, is_first: false;
    ReadImportBatch -> ImportBatch, is_first: false;
    ReadBackupBatch -> BackupBatch, is_first: false;
}

/// What the reader is to read. Every job names it, so that a fresh worker can read it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    /// The same for every job about the same text or files.
    pub serial: u32,
    /// Without it, the chosen files are read.
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReadError {
    /// The code that reads records could not be loaded.
    FormatsMissing,
    /// A file could not be read at all, or the worker has failed.
    Failed,
    Backup(Unreadable),
    Records(Cause, Vec<Warning>),
}

/// Finds out what an upload is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenUpload(pub Upload);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum UploadContents {
    /// The part after `#` of a link to a screen or a game, and the warnings about the text around it.
    Link(String, Vec<Warning>),
    Backup(BackupSummary),
    OneGame(Box<FileRow>, Vec<Warning>),
    ManyGames,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListFileGames {
    pub upload: Upload,
    pub search: String,
    pub page: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileListing {
    pub listing: Listing<FileRow>,
    /// How many of all the file's games were refused.
    pub refused: usize,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileRow {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Of a refused game, the legal part if there is any.
    pub game: Option<Game>,
    pub refusal: Option<Cause>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadOverview(pub Upload);

/// The games as parts of the collection `name`, from the part with the number `from` on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadImportBatch {
    pub upload: Upload,
    pub name: String,
    pub from: usize,
}

/// A backup's entries, from the one at `from` on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadBackupBatch {
    pub upload: Upload,
    pub from: usize,
}
