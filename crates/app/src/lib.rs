//! The page's behaviour, free of any browser API.
//!
//! [`App::update`] takes an [`Event`] and returns [`Effect`]s for the browser layer to carry out;
//! [`App::view`] describes the page as a tree of plain [`Node`]s. Time and randomness are passed
//! in, so that everything here is tested natively.

mod action;
mod agenda;
mod app;
mod backup;
mod board;
mod editor;
mod event;
mod export;
mod import;
mod job;
mod keys;
mod lesson;
mod link;
mod listing;
mod new_game;
mod notice;
mod picture;
mod play;
mod practice;
mod puzzles;
mod reader;
mod review;
mod saving;
mod screen;
mod settings;
mod shelf;
mod stats;
mod status;
mod store;
mod study;
mod table;
mod trace;
mod turn;
mod view;
mod visit;
mod words;
mod worker;

pub use action::Action;
pub use agenda::READER;
pub use app::{App, Launch};
pub use crossflip_records::MAX_BYTES;
pub use event::{Effect, Event, Field, Focus, Id, KeyPress, Sound};
pub use picture::{PICTURE_SIZE, Shape};
pub use view::{Node, View};
pub use worker::Worker;
