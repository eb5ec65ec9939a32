//! Everything that a person can do with a control.

use crate::app::{App, Sheet};
use crate::play::PlayAction;
use crate::settings::Setting;
use crossflip_core::{GameKind, Square};

/// What a control does. Only a view can make one; the browser layer hands it back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Action(pub(crate) Command);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Square(Square),
    SwitchGame(GameKind),
    Play(PlayAction),
    Set(Setting),
    Open(Sheet),
    CloseSheet,
    DismissNotice,
    ClearStats,
    /// Put back the entries that were deleted last.
    RestoreDeleted,
    RetryWorkers,
}

/// Lets a feature's own actions stand wherever a [`Command`] is wanted.
macro_rules! commands_from {
    ($($source:ty => $variant:ident),* $(,)?) => {$(
        impl From<$source> for Command {
            fn from(source: $source) -> Self {
                Self::$variant(source)
            }
        }
    )*};
}

commands_from! {
    PlayAction => Play,
    Setting => Set,
    Sheet => Open,
}

impl App {
    pub(crate) fn perform(&mut self, command: Command) {
        match command {
            Command::Square(square) => self.press_square(square),
            Command::SwitchGame(game) => self.switch_game(game),
            Command::Play(action) => self.play_action(action),
            Command::Set(setting) => self.change_setting(setting),
            Command::Open(sheet) => self.open_sheet(sheet),
            Command::CloseSheet => self.sheet = None,
            Command::DismissNotice => self.notice = None,
            Command::ClearStats => self.clear_stats(),
            Command::RestoreDeleted => {
                self.store.restore_deleted();
                self.notice = None;
            }
            Command::RetryWorkers => {
                self.workers_broken = false;
                self.notice = None;
            }
        }
    }

    fn press_square(&mut self, square: Square) {
        self.board.cursor = square;
        self.place(square);
    }

    pub(crate) fn open_sheet(&mut self, sheet: Sheet) {
        self.sheet = Some(sheet);
    }
}
