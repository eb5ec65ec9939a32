//! The screens, and moving between them. Away from [`Screen::Play`], the game on the table waits.

use crate::app::App;
use crate::editor::Editor;
use crate::event::Effect;
use crate::lesson::Lesson;
use crate::practice::Practice;
use crossflip_core::{GameKind, History, Position};

/// The heading of a screen other than the first.
const SCREEN_TITLE: &str = ".panel h2";

pub enum Screen {
    Play,
    Editor(Editor),
    Review,
    Practice(Practice),
    Lesson(Lesson),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Play,
    Editor,
    Review,
    Puzzles,
    Lesson,
}

/// A step through whatever the screen shows in order: moves, or the steps of a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stride {
    First,
    Previous,
    Next,
    Last,
    To(usize),
}

impl Stride {
    pub fn from(self, current: usize, last: usize) -> usize {
        match self {
            Self::First => 0,
            Self::Previous => current.saturating_sub(1),
            Self::Next => current + 1,
            Self::Last => last,
            Self::To(place) => place,
        }
        .min(last)
    }
}

impl App {
    pub(crate) fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Play)
    }

    pub(crate) fn go(&mut self, destination: Destination) {
        match destination {
            Destination::Play => self.enter(Screen::Play),
            Destination::Editor => self.open_editor(),
            Destination::Review => self.start_review(),
            Destination::Puzzles => self.start_puzzles(),
            Destination::Lesson => {
                if !self.table().is_blank() {
                    self.table_mut().note_help();
                }
                self.enter(Screen::Lesson(Lesson::new(self.table())));
            }
        }
    }

    pub(crate) fn enter(&mut self, screen: Screen) {
        self.screen = screen;
        self.sheet = None;
        self.board.refused = None;
        if self.is_playing() {
            self.effects.push(Effect::Focus(crate::keys::BOARD_CURSOR));
        } else {
            self.workers_broken = false;
            self.effects.push(Effect::Focus(SCREEN_TITLE));
        }
    }

    /// Where the screen's back button leads.
    pub(crate) fn way_back(&self) -> Destination {
        match &self.screen {
            Screen::Practice(practice) if practice.is_retry() => Destination::Review,
            _ => Destination::Play,
        }
    }

    /// Changes the game, staying on the screen if it makes sense for the other game too.
    pub(crate) fn choose_game(&mut self, game: GameKind) {
        if game == self.game() {
            return;
        }
        let destination = match &self.screen {
            Screen::Editor(_) => Some(Destination::Editor),
            Screen::Lesson(_) => Some(Destination::Lesson),
            Screen::Practice(practice) if !practice.is_retry() => Some(Destination::Puzzles),
            _ => None,
        };
        let showed_tree = matches!(&self.screen, Screen::Lesson(lesson) if lesson.shows_tree);
        self.switch_game(game);
        self.study.is_analysing = false;
        self.announce(self.words().game_name());
        match destination {
            Some(destination) => self.go(destination),
            None => self.announce_status(),
        }
        if let Screen::Lesson(lesson) = &mut self.screen {
            lesson.shows_tree = showed_tree;
        }
    }

    pub(crate) fn step(&mut self, stride: Stride) {
        match self.screen {
            Screen::Play => {
                self.go_to(stride.from(self.table().cursor, self.table().history.moves().len()))
            }
            Screen::Review => self.step_review(stride),
            Screen::Lesson(_) => self.step_lesson(stride),
            Screen::Editor(_) | Screen::Practice(_) => {}
        }
    }

    /// The game on the main board, and how many of its moves are shown.
    pub(crate) fn shown_game(&self) -> (&History, usize) {
        let history = match &self.screen {
            Screen::Play => return (&self.table().history, self.table().cursor),
            Screen::Review => return (&self.review.history, self.review.ply),
            Screen::Editor(editor) => &editor.setup,
            Screen::Practice(practice) => &practice.history,
            Screen::Lesson(lesson) => &lesson.history,
        };
        (history, history.moves().len())
    }

    pub(crate) fn shown_position(&self) -> Position {
        let (history, plies) = self.shown_game();
        history.position(plies)
    }
}
