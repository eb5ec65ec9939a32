//! What a control can do on any screen, because the shell handles it.

use super::route::Route;
use crossflip_library::{BoardColour, ColourScheme, GameId, NodeId, ReplyPace};
use crossflip_ui::Node;

#[derive(Clone)]
pub enum ShellAction {
    Go(Route),
    OpenMenu(Menu),
    CloseMenu,
    Set(Setting),
    /// Closes the menu, and resigns the game in Play.
    Resign,
    SaveBackup,
    PickFiles,
    RetryWorkers,
    /// Takes a variation of a game by link as the game.
    GoOnWith(GameId, NodeId),
    /// Ends the notice with this serial number.
    Dismiss(u32),
    /// Takes back the last deletion from the library.
    UndoDeletion,
}

/// The shell's own sheets.
#[derive(Clone, Copy, PartialEq)]
pub enum Menu {
    Places,
    Settings,
    Keys,
}

#[derive(Clone, Copy)]
pub enum Setting {
    /// By its tag.
    Language(&'static str),
    ColourScheme(ColourScheme),
    BoardColour(BoardColour),
    ReplyPace(ReplyPace),
    ShowLegalMoves(bool),
    AutoPass(bool),
    CoachWarns(bool),
    Sound(bool),
    Shortcuts(bool),
    ThinkMs(u32),
}

pub trait ForScreen {
    /// Puts a control of the shell's among those of a screen.
    fn for_screen<A>(self) -> Node<A>;
}

impl ForScreen for Node<ShellAction> {
    fn for_screen<A>(self) -> Node<A> {
        self.assume()
    }
}
