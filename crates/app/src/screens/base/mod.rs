//! What every screen is built on.

mod context;
mod live_query;
mod overrides;
pub mod places;
mod screen;

mod book;
mod collection_search;
pub mod controls;
pub mod exercise;
mod learner;
mod marking;
mod new_game;
mod replay;
mod send_link;

pub use book::Book;
pub use collection_search::CollectionSearch;
pub use context::{Context, Route};
pub use learner::Learner;
pub use live_query::LiveQuery;
pub use marking::{MarkAction, Marking};
pub use new_game::{LeaveOpening, ReturnToGame, challenge, replace_game, tell_of_opening};
pub use overrides::Overrides;
pub use places::Place;
pub use replay::Replay;
pub use screen::{Activity, Layout, Opened, Readout, Screen, Sheet, Shown};
pub use send_link::send_link;
