//! "How it thinks": the weight table and a minimax search, for a position that can be played with.

use crate::agenda::Timer;
use crate::app::App;
use crate::screen::{Screen, Stride};
use crate::table::Table;
use crate::trace::Trace;
use crossflip_core::{Game, History, Move, Square};
use crossflip_text::say;

/// How long each step is shown while the search plays by itself.
const STEP_MS: u32 = 1_400;

pub const DEPTHS: [u8; 3] = [2, 3, 4];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonAction {
    ShowTree(bool),
    Depth(u8),
    Pruning(bool),
    Play(bool),
    NextCut,
    TakeBackMove,
}

pub struct Lesson {
    /// A copy of the game, so that trying moves here leaves the real one alone. It is never over.
    pub history: History,
    pub shows_tree: bool,
    pub depth: u8,
    pub pruning: bool,
    pub trace: Trace,
    pub stop: usize,
    pub is_playing: bool,
}

impl Lesson {
    pub fn new(table: &Table) -> Self {
        let mut history = table.history.clone();
        let is_over = table.position().outcome().is_some();
        history.truncate(table.cursor.saturating_sub(is_over.into()));
        if history.end().outcome().is_some() {
            history = History::new(table.game().start());
        }
        let (depth, pruning) = (DEPTHS[0], true);
        let trace = Trace::new(history.end(), depth, pruning);
        Self { history, shows_tree: false, depth, pruning, trace, stop: 0, is_playing: false }
    }

    fn search_again(&mut self) {
        self.trace = Trace::new(self.history.end(), self.depth, self.pruning);
        (self.stop, self.is_playing) = (0, false);
    }
}

impl App {
    pub(crate) fn lesson_action(&mut self, action: LessonAction) {
        let Screen::Lesson(lesson) = &mut self.screen else { return };
        match action {
            LessonAction::ShowTree(shows_tree) => {
                lesson.shows_tree = shows_tree;
                let stop = lesson.stop;
                return self.step_lesson(Stride::To(stop));
            }
            LessonAction::Play(is_playing) => {
                if lesson.stop == lesson.trace.last_stop() {
                    lesson.stop = 0;
                }
                return lesson.is_playing = is_playing;
            }
            LessonAction::NextCut => {
                let cut = lesson.trace.next_cut(lesson.stop);
                return self.step_lesson(cut.map_or(Stride::Last, Stride::To));
            }
            LessonAction::Depth(depth) => lesson.depth = depth,
            LessonAction::Pruning(pruning) => lesson.pruning = pruning,
            LessonAction::TakeBackMove => {
                let last_placed = lesson.history.moves().iter().rposition(|mv| *mv != Move::Pass);
                lesson.history.truncate(last_placed.unwrap_or(0));
            }
        }
        lesson.search_again();
        if lesson.shows_tree {
            let nodes = lesson.trace.nodes[usize::from(!lesson.pruning)];
            self.announce(say!(
                self.text().labelled,
                label = self.text().positions_visited,
                text = nodes
            ));
        }
    }

    pub(crate) fn try_in_lesson(&mut self, square: Square) {
        let has_board = matches!(&self.screen, Screen::Lesson(lesson) if !lesson.shows_tree);
        if !has_board || !self.is_legal_or_explain(square) {
            return;
        }
        let Screen::Lesson(lesson) = &mut self.screen else { return };
        let (before, mv) = (lesson.history.end(), Move::Place(square));
        if before.play_unchecked(mv).outcome().is_some() {
            return self.inform(self.text().lesson_game_over);
        }
        // The pass is refused unless it is forced.
        let _ = lesson.history.play(mv).and_then(|()| lesson.history.play(Move::Pass));
        lesson.search_again();
        self.present_move(&before, mv);
    }

    pub(crate) fn step_lesson(&mut self, stride: Stride) {
        self.move_lesson(stride, false);
    }

    pub(crate) fn move_lesson(&mut self, stride: Stride, keeps_playing: bool) {
        let words = self.words();
        let Screen::Lesson(lesson) = &mut self.screen else { return };
        lesson.is_playing = false;
        if lesson.shows_tree {
            lesson.stop = stride.from(lesson.stop, lesson.trace.last_stop());
            lesson.is_playing = keeps_playing && lesson.stop < lesson.trace.last_stop();
            let sentence = words.search_step(&lesson.trace, &lesson.trace.snapshot(lesson.stop));
            self.announce(sentence);
        }
    }

    pub(crate) fn lesson_timer(&self) -> Option<(Timer, u32)> {
        let Screen::Lesson(lesson) = &self.screen else { return None };
        (lesson.is_playing && self.visible).then_some((Timer::Lesson(lesson.stop), STEP_MS))
    }
}
