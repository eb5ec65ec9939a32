//! The games that are open, and the only writer of games, settings and progress.

mod backup;
mod collection_import;
mod games;
mod makings;
mod outbox;
mod persistence;
mod playing;
mod preferences;
mod report;
mod reviewing;
mod state;
mod tables;

pub use playing::Reseated;
pub use preferences::stored_settings;
pub use report::Report;
pub use state::Session;
