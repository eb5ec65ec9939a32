//! Everything that Crossflip saves for a player, free of any browser API and of the screens.
//!
//! - A [`Game`] is a tree of moves with notes, and a [`Table`] is a game as it is being played. Two
//!   copies of a game are always merged, so no order of tabs and backups can lose a move.
//! - An [`Entry`] is one stored value, such as a game, a review or a try at a puzzle. The JSON has
//!   types of its own, so changing a working type does not change what is stored.
//! - The [`Librarian`] stores, lists and searches entries in any [`Database`].
//!
//! ```
//! use crossflip_core::{GameKind, History};
//! use crossflip_library::{Deletions, Entry, Game, Seat};
//!
//! // Two tabs each make a different first move in the same game.
//! let start = History::new(GameKind::Othello.start());
//! let game = Game::seated(1, start.clone(), [Seat::Human; 2], false);
//! let [mut here, there] = ["f5", "d3"].map(|square| {
//!     let (mut game, mut line) = (game.clone(), start.clone());
//!     line.place(square.parse().unwrap()).unwrap();
//!     game.add(&line);
//!     Entry::Game(game.into())
//! });
//!
//! let stored = Entry::read(&there.key(), &there.to_stored()).unwrap();
//! here.merge(&stored, Deletions::Honoured);
//! let (moves, _) = here.into_game().unwrap().tree().size();
//! assert_eq!(moves, 2);
//! ```

mod built_player;
mod collection;
mod game;
mod librarian;
mod profile;
mod review_all_lease;
mod settings;
mod stored;
mod table;
mod terms;
mod timestamp;

pub use built_player::BuiltPlayer;
pub use collection::{CollectionPart, ImportProgress, LONGEST_COLLECTION_NAME, collection_id};
pub use crossflip_records::{NodeId, ROOT};
pub use game::clock::{ClockAt, GameClock};
pub use game::details::{DetailEdits, Edit};
pub use game::facts::GameFacts;
pub use game::lines::{has_move_by, prefix, shared_plies};
pub use game::names::{DefaultName, NameTranslations, built_player_name};
pub use game::note::{LONGEST_NOTE, LONGEST_NOTE_DRAFT, Note, note_excerpt};
pub use game::players::{
    Help, Lineup, Players, RecordLabels, Seat, Seating, SideOrigin, is_same_name, lone_human,
    shown_name,
};
pub use game::rival::{Rival, outcome_for};
pub use game::tree::{Deletions, GameTree};
pub use game::{Game, GameId};
pub use librarian::Librarian;
pub use librarian::database::Database;
pub use librarian::insight_requests::{
    FindMistake, FindPlayers, FindUnreviewed, InsightsReport, MistakeExercise, NextMistake,
    NextToReview, ReadInsights, UnreviewedGame,
};
pub use librarian::listing::{Listing, page_of, search_players};
pub use librarian::own_games::OwnGamesScope;
pub use librarian::request::{
    ApplyChange, Change, ChangeOutcome, DropUncommitted, ExportEntries, ExportedEntries,
    FetchCollectedGame, FetchGame, LADDER_ROW, ListCollectedCopies, ListCollections,
    ListDeletedCollections, ListFilter, ListGames, MergeEntries, ReadBuiltPlayers, ReadLearning,
    ReadPuzzleHistory, ReadRepertoire, ReadStatus, ReadTallies, Request, Selection, Standing,
    StoreEntries, StoreReport, Tallies, decode, encode,
};
pub use librarian::scorecard::{EarlierGames, ReadScorecard};
pub use librarian::search_requests::{CollectionRow, GameSearch, GameSource, SearchResults};
pub use librarian::status::{MergeProgress, Status};
pub use profile::{NameError, Profile, ProfileId, ProfileList, ProfileState};
pub use review_all_lease::ReviewAllLease;
pub use settings::{AutoSpeed, BoardColour, ColourScheme, ReplyPace, Settings, Starter, THINK_MS};
pub use stored::{
    BATCH_BYTES, BackupWriter, Decode, Entry, EntryKind, IncomingEntry, KeyValue, StoredForm,
    Unreadable, backup_owner, fingerprint, first_batch, from_stored, is_backup, keys, read_backup,
    read_table, studied, table_to_stored, to_stored,
};
pub use table::{AutoMode, Table};
pub use terms::GameTerms;
pub use timestamp::Timestamp;
