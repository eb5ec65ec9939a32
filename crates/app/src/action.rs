//! Everything that a person can do with a control.

use crate::app::{App, Sheet};
use crate::editor::EditorAction;
use crate::export::Export;
use crate::import::ImportAction;
use crate::lesson::LessonAction;
use crate::play::PlayAction;
use crate::practice::PracticeAction;
use crate::review::ReviewAction;
use crate::screen::{Destination, Screen, Stride};
use crate::settings::Setting;
use crate::study::StudyAction;
use crossflip_core::{GameKind, Square};

/// What a control does. Only a view can make one; the browser layer hands it back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Action(pub(crate) Command);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Square(Square),
    SwitchGame(GameKind),
    Play(PlayAction),
    Go(Destination),
    Step(Stride),
    Study(StudyAction),
    Editor(EditorAction),
    Review(ReviewAction),
    Practice(PracticeAction),
    Lesson(LessonAction),
    Import(ImportAction),
    Export(Export),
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
    Destination => Go,
    Stride => Step,
    StudyAction => Study,
    EditorAction => Editor,
    ReviewAction => Review,
    PracticeAction => Practice,
    LessonAction => Lesson,
    ImportAction => Import,
    Export => Export,
    Setting => Set,
    Sheet => Open,
}

impl App {
    pub(crate) fn perform(&mut self, command: Command) {
        match command {
            Command::Square(square) => self.press_square(square),
            Command::SwitchGame(game) => self.choose_game(game),
            Command::Play(action) if self.is_playing() || action == PlayAction::TakeBack => {
                self.play_action(action)
            }
            Command::Play(_) => {}
            Command::Go(destination) => self.go(destination),
            Command::Step(stride) => self.step(stride),
            Command::Study(action) => self.study_action(action),
            Command::Editor(action) => self.editor_action(action),
            Command::Review(action) => self.review_action(action),
            Command::Practice(action) => self.practice_action(action),
            Command::Lesson(action) => self.lesson_action(action),
            Command::Import(action) => self.import_action(action),
            Command::Export(export) => self.export(export),

            Command::Set(setting) => self.change_setting(setting),
            Command::Open(sheet) => self.open_sheet(sheet),
            Command::CloseSheet => self.close_sheet(),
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
        match self.screen {
            Screen::Play => self.place(square),
            Screen::Editor(_) => self.paint(square),
            Screen::Practice(_) => self.try_square(square),
            Screen::Lesson(_) => self.try_in_lesson(square),
            Screen::Review => {}
        }
    }

    pub(crate) fn open_sheet(&mut self, sheet: Sheet) {
        if sheet == Sheet::Players {
            self.screen = Screen::Play;
        }
        // A notice about the game would only crowd the sheet.
        self.notice.take_if(|notice| !notice.is_warning);
        self.import.refused = None;
        self.sheet = Some(sheet);
    }

    pub(crate) fn close_sheet(&mut self) {
        if self.import.is_reading() {
            self.import.cancel();
        }
        self.sheet = None;
    }
}
