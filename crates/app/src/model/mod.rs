//! Games, and the other plain values that the app is about.

mod address;
mod clock;
mod collection;
mod course;
mod game;
mod hash;
mod learning;
mod note;
mod players;
mod progress;
mod review;
mod schedule;
mod settings;
mod table;
mod tree;

pub use address::{Address, LinkError, game_name};
pub use clock::Clock;
pub use collection::{Part, collection_id};
pub use course::{Drill, Lesson};
pub use game::{Ending, Facts, Game, GameId};
pub use hash::fingerprint;
pub use learning::{Learning, Suggestion};
pub use note::Note;
pub use players::{Forfeit, Labels, Lineup, Players, Seat, Seating, lone_human};
pub use progress::{Attempt, Completion, GameResult, Source, Tally};
pub use review::{Review, Ruling, is_legal_line};
pub use schedule::due;
pub use settings::{Settings, Speed, Starter, THINK_MS, Theme};
pub use table::{Auto, Table};
pub use tree::{Deletions, NodeId, ROOT, Tree, prefix};
