//! Nodes, widgets and the board. Nothing here knows of a screen.

mod board;
mod board_state;
mod graph;
pub mod icons;
mod intents;
pub mod lists;
mod miniature;
mod moves;
mod node;
pub mod players;
pub mod widgets;

pub use board::{BOARD_CURSOR, Board, BoardExtras, Mark};
pub use board_state::BoardState;
pub use graph::{lead_graph, lead_height};
pub use intents::{CloseSheet, Page, Shortcut, Stride};
pub use miniature::miniature;
pub use moves::{CURRENT_MOVE, move_button, move_list};
pub use node::{Node, SCREEN_TITLE, View, el};
