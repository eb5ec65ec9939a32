//! What can be pressed in Play.

use crate::model::{Seat, Speed, Starter};
use crossflip_core::Side;
use crossflip_engine::Opponent;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum PlayAction {
    /// Leaves a link's game for the saved one.
    EndVisit,
    Opponent(Seat),
    /// Begins a game against this one.
    Challenge(Opponent),
    FirstLesson,
    Coach,
    OpenPlayers,
    PlayAs(Side),
    Starter(Starter),
    BalancedStart(bool),
    ToggleAuto,
    TogglePause,
    Step,
    AutoLevel(Side, Opponent),
    Speed(Speed),
}
