//! The requests that the page sends to the library, each with the type of its answer.

use super::insight_requests::{
    FindMistake, FindPlayers, FindUnreviewed, InsightsReport, NextMistake, NextToReview,
    ReadInsights,
};
use super::listing::Listing;

use super::scorecard::{EarlierGames, ReadScorecard};
use super::search_requests::{CollectionRow, GameSearch, SearchResults};
use super::status::{MergeProgress, Status};
use crate::NameTranslations;
use crate::stored::KeyValue;
use crate::{BuiltPlayer, Deletions, Game, GameId, Timestamp};
use crossflip_coach::{Attempt, GameReview, LearningProgress, RepertoireLine, Tally};
use crossflip_core::{GameKind, History};
use crossflip_engine::Level;
use crossflip_explorer::Collection;
use crossflip_records::Record;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A question or a change for the [`Librarian`](crate::Librarian).
///
/// Its reply is the `postcard` encoding of an `Option<Self::Answer>`. `None` means that the database
/// is missing, full or broken, and that nothing in it was changed.
pub trait Request: Sized {
    type Answer: Serialize + DeserializeOwned;

    /// The message for [`Librarian::run`](crate::Librarian::run).
    fn encode(self) -> Vec<u8>;

    /// The milliseconds after which a silent librarian counts as dead.
    const TIMEOUT_MS: u32;
}

/// For what a game in progress waits for.
const SHORT_MS: u32 = 20_000;
/// For what may have to read the whole library.
const LONG_MS: u32 = 90_000;

macro_rules! requests {
    ($($request:ident -> $answer:ty, $timeout:expr;)*) => {
        #[derive(Serialize, Deserialize)]
        pub(super) enum AnyRequest {
            $($request(Box<$request>)),*
        }

        $(impl Request for $request {
            type Answer = $answer;
            const TIMEOUT_MS: u32 = $timeout;

            fn encode(self) -> Vec<u8> {
                encode(&AnyRequest::$request(Box::new(self)))
            }
        })*
    };
}

requests! {
    StoreEntries -> StoreReport, SHORT_MS;
    MergeEntries -> StoreReport, LONG_MS;
    DropUncommitted -> (), LONG_MS;
    ReadStatus -> Status, LONG_MS;
    ApplyChange -> ChangeOutcome, LONG_MS;
    FetchGame -> (Option<Game>, GameReview), SHORT_MS;
    FetchCollectedGame -> Option<Game>, LONG_MS;
    ListCollectedCopies -> Vec<Record>, LONG_MS;
    ListGames -> Listing<Game>, LONG_MS;
    ReadTallies -> Tallies, LONG_MS;
    ReadPuzzleHistory -> (Vec<Attempt>, Vec<History>), LONG_MS;
    ReadLearning -> LearningProgress, LONG_MS;
    ReadScorecard -> EarlierGames, LONG_MS;
    ListCollections -> Vec<CollectionRow>, LONG_MS;
    ListDeletedCollections -> Vec<String>, LONG_MS;
    GameSearch -> SearchResults, LONG_MS;
    ReadRepertoire -> Vec<RepertoireLine>, LONG_MS;
    ReadBuiltPlayers -> Vec<BuiltPlayer>, LONG_MS;
    ReadInsights -> InsightsReport, LONG_MS;
    FindUnreviewed -> NextToReview, LONG_MS;
    FindMistake -> NextMistake, LONG_MS;
    FindPlayers -> Vec<String>, LONG_MS;
    ExportEntries -> ExportedEntries, LONG_MS;
}

/// Encodes a message to or from a worker.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every part has a known length")
}

/// Decodes a message to or from a worker. `None` if it is garbled.
pub fn decode<T: DeserializeOwned>(message: &[u8]) -> Option<T> {
    postcard::from_bytes(message).ok()
}

/// Merges in entries of any version: a tab's own, or with deletions undone, a file's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoreEntries {
    pub entries: Vec<KeyValue>,
    pub deletions: Deletions,
    pub now: Timestamp,
}

/// Stores a batch of a backup, and in the same transaction how far that takes its merge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MergeEntries {
    pub entries: Vec<KeyValue>,
    pub progress: MergeProgress,
    pub now: Timestamp,
}

/// Drops the entries that could not be committed. The page sends again those that it still has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DropUncommitted;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadStatus;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ApplyChange {
    pub change: Change,
    pub now: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ChangeOutcome {
    /// With the games that it concerned.
    Committed(Vec<GameId>),
    /// The database is too full to move these games to the bin, but could destroy them.
    NoRoomInBin(Vec<GameId>),
    /// The collection already has the game, or another collection has the name.
    Duplicate,
    /// The collection to rename or to restore is not there.
    Missing,
}

/// A game of My games or of the bin, and its review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FetchGame(pub GameId);

/// The game of a collection that has this id and this main line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FetchCollectedGame(pub GameId, pub History);

/// The games of the named collection that have exactly these moves, up to a page of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListCollectedCopies(pub String, pub History);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadTallies;

/// The tries at one game's puzzles, oldest first, and the latest finished games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadPuzzleHistory(pub GameKind);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadLearning;

/// All collections, each with how many of the `sample`'s games it has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListCollections {
    pub sample: Collection,
}

/// The names of the collections that can still be restored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListDeletedCollections;

/// The answer includes removed lines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadRepertoire;

/// The answer includes deleted players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadBuiltPlayers;

/// The next few entries for a backup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportEntries {
    pub after: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportedEntries {
    /// Empty once there are no more.
    pub entries: Vec<KeyValue>,
    /// As [`Status::created`].
    pub created: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Bin(Selection),
    Restore(Selection),
    EmptyBin,
    /// Deletes games for good, without the bin.
    Destroy(Vec<GameId>),
    ClearResults,
    /// Brings back the results that were cleared at this time.
    RestoreResults(u64),
    /// The librarian holds the collection in memory from then on, so that it can be restored.
    DeleteCollection(String),
    RestoreCollection(String),
    RenameCollection {
        from: String,
        to: String,
    },
    /// Adds a game to the collection of this name, which is begun if there is none.
    AddToCollection(String, Box<Record>),
    RemoveFromCollection(String, Box<Record>),
    /// Ends this collection's warning that an import is unfinished.
    AcceptCollection(u64),
    ForgetUnfinishedMerges,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Selection {
    Games(Vec<GameId>),
    Matching { filter: ListFilter, except: Vec<GameId> },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListGames {
    pub filter: ListFilter,
    pub page: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListFilter {
    pub in_bin: bool,
    pub game: Option<GameKind>,
    pub standing: Option<Standing>,
    pub search: String,
    pub names: NameTranslations,
}

/// How a game stands for the person who keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    Won,
    Lost,
    Drawn,
    Unfinished,
    /// Between two people, or two computers.
    Shared,
    Record,
}

/// A tally for each game and level, indexed by their discriminants, and then the ladder's.
pub type Tallies = [[Tally; LADDER_ROW + 1]; GameKind::ALL.len()];
pub const LADDER_ROW: usize = Level::ALL.len();

/// What came of a [`StoreEntries`] that is committed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoreReport {
    /// The entries that brought something new. Each new game of a collection counts as one.
    pub changed: usize,
    pub new_games: usize,
    /// The games that were new to a collection.
    pub collected: usize,
    /// The keys of a tab's entries that could not be read, and were left alone.
    pub unreadable: Vec<String>,
    /// The keys of a backup's entries that could not be read, and were set aside.
    pub skipped: Vec<String>,
    /// As [`Status::created`].
    pub created: Option<String>,
}
