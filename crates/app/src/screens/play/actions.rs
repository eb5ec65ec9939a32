//! What can be pressed in Play.

use crossflip_core::Side;
use crossflip_engine::Opponent;
use crossflip_library::{AutoSpeed, GameTerms, NodeId, Seat, Starter};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum PlayAction {
    /// Leaves a link's game for the saved one.
    EndVisit,
    /// Never a built player, which is too large for an action.
    Opponent(Seat),
    /// Begins a game against this one.
    Challenge(Opponent),
    FirstLesson,
    Coach,
    OpenPlayers,
    AskForName,
    PlayAs(Side),
    Starter(Starter),
    BalancedStart(bool),
    Terms(GameTerms),
    SendLink,
    /// Takes the friend's side in a game by link, and the line that ends at this move.
    SwitchSides(NodeId),
    ToggleAuto,
    TogglePause,
    Step,
    /// By a place among the opponents.
    AutoLevel(Side, usize),
    Listed(usize),
    OpenWatching,
    ShowLead(bool),
    ShowThoughts(bool),
    Series,
    Speed(AutoSpeed),
}
