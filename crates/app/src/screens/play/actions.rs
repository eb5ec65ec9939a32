//! What can be pressed in Play.

use crossflip_core::{GameKind, Side, Square};
use crossflip_engine::Opponent;
use crossflip_library::{AutoSpeed, GameTerms, NodeId, Seat, Starter};
use crossflip_ui::Seek;

#[derive(Clone, Copy)]
pub enum PlayAction {
    Square(Square),
    Seek(Seek),
    Pass,
    Undo,
    Redo,
    Hint,
    Reset,
    Resign,
    Analyse,
    Review,
    SwitchGame(GameKind),
    /// Returns to the game that a new one has replaced.
    ReturnToGame,
    /// Begins a game from the usual start, in place of one from a chosen opening.
    LeaveOpening,
    /// The two answers to the coach's warning, besides Undo.
    ShowBlunder,
    PlayOn,
    CloseSheet,
    /// Leaves a link's game for the saved one.
    EndVisit,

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
    AutoLevel(Side, Opponent),
    OpenWatching,
    ShowLead(bool),
    ShowThoughts(bool),
    KeepPlaying(bool),
    FullScreen,
    Series,
    Speed(AutoSpeed),
}
