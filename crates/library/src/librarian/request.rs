//! The messages between the page and the library.

use super::insight::{InsightsQuery, InsightsReport, MistakeExercise, UnreviewedGame};
use super::listing::Listing;
use super::own_games::OwnGamesScope;
use super::search::{CollectionRow, GameSearch, SearchResults};
use super::status::{MergeProgress, Status};
use crate::stored::KeyValue;
use crate::{BuiltPlayer, Deletions, Game, GameId, Timestamp};
use crossflip_coach::{Attempt, GameReview, LearningProgress, RepertoireLine, Tally};
use crossflip_core::{GameKind, History};
use crossflip_engine::Level;
use crossflip_explorer::Collection;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Merges in entries of any version: a tab's own, or with deletions undone, a file's.
    Store {
        entries: Vec<KeyValue>,
        deletions: Deletions,
        now: Timestamp,
    },
    /// Stores a batch of a backup, and in the same transaction how far that takes its merge.
    Merge {
        entries: Vec<KeyValue>,
        progress: MergeProgress,
        now: Timestamp,
    },
    /// Drops the entries that could not be committed. The page sends again those that it still has.
    DropUncommitted,
    Status,
    Change {
        change: Change,
        now: u64,
    },
    Fetch(GameId),
    /// The game of a collection that has this id and this main line.
    FetchCollected(GameId, History),
    List(Query),
    Tallies,
    /// All that the puzzles of one game need.
    Puzzles(GameKind),
    Learning,
    /// All collections, each with how many it has of these games.
    Collections(Box<Collection>),
    Search(Box<GameSearch>),
    /// What the person has made besides games: the repertoire, and built players.
    Makings,
    Own(OwnGamesScope, InsightsQuery),
    /// The next few entries for a backup.
    Export {
        after: String,
    },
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
    DeleteCollection(u64),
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
pub struct Query {
    pub filter: ListFilter,
    pub page: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListFilter {
    pub in_bin: bool,
    pub game: Option<GameKind>,
    pub standing: Option<Standing>,
    pub search: String,
    /// The tag of the language in which "You" and the levels are searched for.
    pub language: String,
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
pub type Tallies = [[Tally; LADDER_ROW + 1]; GameKind::BOTH.len()];
pub const LADDER_ROW: usize = Level::ALL.len();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Stored(StoreReport),
    /// The change is committed. It holds the games that it concerned.
    Changed(Vec<GameId>),
    /// The database is too full to move these games to the bin, but could destroy them.
    NoRoomInBin(Vec<GameId>),
    Status(Status),
    Fetched(Option<Box<Game>>, GameReview),
    Listed(Listing<Game>),
    Tallies(Box<Tallies>),
    /// The tries, oldest first, and the latest finished games.
    Puzzles(Vec<Attempt>, Vec<History>),
    Learning(LearningProgress),
    Collections(Vec<CollectionRow>),
    Found(Box<SearchResults>),
    /// Removed ones too.
    Makings(Vec<RepertoireLine>, Vec<BuiltPlayer>),
    Insights(InsightsReport),
    Unreviewed(Box<UnreviewedGame>),
    /// There are this many games, and none of them lacks a review.
    AllReviewed(usize),
    /// With how many the topic has.
    Fault(Option<Box<MistakeExercise>>, usize),
    NoSuchCollection,
    Players(Vec<String>),
    /// Empty once there are no more. With [`Status::created`].
    Exported(Vec<KeyValue>, Option<String>),
    /// The database is missing, full or broken, and nothing was changed in it.
    Failed,
}

/// What came of a [`Request::Store`] that is committed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoreReport {
    /// The entries that brought something new. Each new game of a collection counts as one.
    pub news: usize,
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
