//! Games, and the other plain values that the app is about.

mod address;
mod built;
mod clock;
mod collection;
mod course;
mod fragment;
mod game;
mod hash;
mod insights;
mod learning;
mod note;
mod players;
mod progress;
mod repertoire;
mod review;
mod schedule;
mod settings;
mod table;
mod terms;
mod timing;
mod trace;
mod tree;
mod turn_link;

pub use address::{Address, LinkError, SIDES, game_name};
pub use built::Built;
pub use clock::Clock;
pub use collection::{Import, Part, collection_id};
pub use course::{Drill, Lesson};
pub use game::{Ending, Facts, Game, GameId};
pub use hash::fingerprint;
pub use insights::{Career, Dated, Digest, ENOUGH_GAMES, Finding, MOST_PERIODS, Topic};
pub use learning::{Learning, Suggestion};
pub use note::{LONGEST_NOTE, LONGEST_NOTE_DRAFT, Note, note_excerpt};
pub use players::{
    Forfeit, Help, Labels, Lineup, Players, Seat, Seating, SideOrigin, is_same_name, lone_human,
    shown_name,
};
pub use progress::{Attempt, Completion, GameResult, Source, Tally};
pub use repertoire::{Departure, LineId, Prepared, Repertoire, likeness};
pub use review::{Review, is_legal_line, least_to_retry};
pub use schedule::due;
pub use settings::{Settings, Speed, Starter, THINK_MS, Theme};
pub use table::{Auto, Table};
pub use terms::Terms;
pub use timing::{ClockAt, Timing};
pub use trace::{BackedUpValue, Efforts, Moment, Trace, efforts};
pub use tree::{Deletions, NodeId, ROOT, Tree, prefix, shared_plies};
pub use turn_link::{LinkStatus, TurnLink, has_just_passed};
