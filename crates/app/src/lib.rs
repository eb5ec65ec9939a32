//! The page's behaviour, free of any browser API.
//!
//! [`App::handle`] takes an [`Event`] and returns [`Effect`]s for the browser layer to carry out;
//! [`App::view`] describes the page as a tree of plain [`Node`]s. Time and randomness are passed
//! in, so that everything here is tested natively.

// Each of these uses only those above it.
mod host;

mod session;

mod screen;

mod components;

mod screens;

mod shell;

mod router;

mod app;

pub use app::App;
pub use crossflip_records::MAX_BYTES;
pub use crossflip_text::Language;
pub use crossflip_ui::picture::svg_address;
pub use crossflip_ui::{Action, Node, View};
pub use crossflip_workers::{Id, LIBRARIAN, READER, WorkEffect};
pub use host::{Effect, Event, Focus, Gesture, KeyPress, Launch, Sound};
