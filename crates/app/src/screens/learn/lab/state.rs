//! The position, the search's settings, and the step of it that is shown.

use super::trace::Trace;
use crate::screens::base::Context;
use crate::ui::Stride;
use crossflip_core::{Game as _, History, Move, Square};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

pub const DEPTHS: [u8; 4] = [1, 2, 3, 4];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum LabAction {
    ShowTree(bool),
    Depth(u8),
    Pruning(bool),
    Play(bool),
    NextCut,
    TakeBackMove,
    /// The search plays by itself, and this step has been shown for long enough.
    StepOver(usize),
}

pub struct Lab {
    /// Trying moves here leaves every real game alone. At its end there is a square to choose.
    pub line: History,
    pub shows_tree: bool,
    pub depth: u8,
    pub pruning: bool,
    pub trace: Trace,
    pub stop: usize,
    pub is_playing: bool,
}

/// `line` up to where there is something to think about: before its last move if that ends the
/// game, and after a forced pass.
fn with_a_choice(mut line: History) -> History {
    if line.end().outcome().is_some() {
        line.truncate(line.moves().len().saturating_sub(1));
    }
    if line.end().outcome().is_some() {
        line = History::new(line.start().kind().start());
    }
    if line.end().must_pass() {
        line.play(Move::Pass).expect("the pass is forced");
    }
    line
}

impl Lab {
    pub fn new(line: History, shows_tree: bool, depth: u8, pruning: bool) -> Self {
        let line = with_a_choice(line);
        let trace = Trace::new(line.end(), depth, pruning);
        Self { line, shows_tree, depth, pruning, trace, stop: 0, is_playing: false }
    }

    pub fn act(&mut self, action: LabAction, cx: &mut Context) {
        let (mut line, mut depth, mut pruning) = (self.line.clone(), self.depth, self.pruning);
        match action {
            LabAction::ShowTree(shows_tree) => {
                self.shows_tree = shows_tree;
                self.step(Stride::To(self.stop), cx);
            }
            LabAction::Play(is_playing) => {
                self.is_playing = is_playing;
                if self.stop == self.trace.last_stop() {
                    self.stop = 0;
                }
            }
            LabAction::StepOver(_) => {
                self.step(Stride::Next, cx);
                self.is_playing = self.stop < self.trace.last_stop();
            }
            LabAction::NextCut => {
                self.step(self.trace.next_cut(self.stop).map_or(Stride::Last, Stride::To), cx)
            }
            LabAction::Depth(chosen) => depth = chosen,
            LabAction::Pruning(is_on) => pruning = is_on,
            LabAction::TakeBackMove => line.truncate(self.last_placed().unwrap_or(0)),
        }
        if (&line, depth, pruning) != (&self.line, self.depth, self.pruning) {
            *self = Self::new(line, self.shows_tree, depth, pruning);
            if self.shows_tree {
                let (text, nodes) = (cx.text(), self.trace.nodes[usize::from(!pruning)]);
                cx.announce(say!(text.labelled, label = text.positions_visited, text = nodes));
            }
        }
    }

    pub fn last_placed(&self) -> Option<usize> {
        self.line.moves().iter().rposition(|mv| *mv != Move::Pass)
    }

    pub fn try_square(&mut self, square: Square, cx: &mut Context) {
        let (before, mut line) = (self.line.end(), self.line.clone());
        if !cx.is_legal_or_explain(&before, square) {
            return;
        }
        line.place(square).expect("the move was checked");
        if line.end().outcome().is_some() {
            cx.notices.inform(cx.text().lesson_game_over);
        } else {
            *self = Self::new(line, self.shows_tree, self.depth, self.pruning);
            cx.present_move(&before, Move::Place(square));
        }
    }

    pub fn step(&mut self, stride: Stride, cx: &mut Context) {
        self.is_playing = false;
        if self.shows_tree {
            self.stop = stride.from(self.stop, self.trace.last_stop());
            let words = cx.words(self.line.start().kind());
            cx.announce(words.search_step(&self.trace, &self.trace.snapshot(self.stop)));
        }
    }
}
