//! The page as plain data: nodes, widgets, the board, and values in the reader's language.
//! Nothing here knows of a screen or of the browser.

mod action;
mod board;
mod board_state;
pub mod calendar;
mod celebration;
mod command;
mod graph;
pub mod icons;

pub mod lists;
mod miniature;
mod moves;
mod node;
mod notices;
pub mod picture;
pub mod players;
mod portrait;
pub mod profiles;
mod pseudocode;
mod rating_graph;
mod running_score;
mod stars;
pub mod tree_drawing;
mod tree_layout;
mod viewport;
mod visit_chart;
pub mod widgets;
pub mod words;

pub use action::Action;
pub use board::{BOARD_CURSOR, Board, BoardExtras, Mark};
pub use board_state::BoardState;
pub use celebration::celebration;
pub use command::{Command, Seek};
pub use graph::{lead_graph, lead_height};
pub use miniature::miniature;
pub use moves::{CURRENT_MOVE, move_button, move_list};
pub use node::{Node, SCREEN_TITLE, View, el};
pub use notices::{Notice, Notices, WarningKind};
pub use portrait::{Mood, portrait};
pub use pseudocode::{CodeLine, pseudocode};
pub use rating_graph::rating_graph;
pub use running_score::running_score;
pub use stars::{star_names, stars};
pub use tree_layout::TreeLayout;
pub use viewport::Viewport;
pub use visit_chart::visit_chart;
