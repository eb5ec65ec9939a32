//! The page's behaviour, free of any browser API.
//!
//! [`App::update`] takes an [`Event`] and returns [`Effect`]s for the browser layer to carry out;
//! [`App::view`] describes the page as a tree of plain [`Node`]s. Time and randomness are passed
//! in, so that everything here is tested natively.

mod action;
mod agenda;
mod app;
mod board;
mod event;
mod job;
mod keys;
mod link;
mod notice;
mod play;
mod saving;
mod settings;
mod stats;
mod status;
mod store;
mod table;
mod turn;
mod view;
mod visit;
mod words;
mod worker;

pub use action::Action;
pub use app::{App, Launch};
pub use event::{Effect, Event, Id, KeyPress, Sound};
pub use view::{Node, View};
pub use worker::Worker;
