//! Study as a screen.

use super::analysis::Analyser;
use super::export::export;
use super::notes::NOTE_FIELD;
use super::state::Study;
use super::view;
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Context, Layout, Opened, Readout, Screen, Shown, places};
use crate::screens::study::subject::Subject;
use crate::services::{Job, Reply, Work};
use crate::ui::{CURRENT_MOVE, CloseSheet, Shortcut, Stride};

pub const PARTS: &[&str] = &["id", "at", "turn", "analyse"];

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    Subject::open(address, cx, |subject, address, cx| {
        let end = subject.line.moves().len();
        // A transcript leaves out a pass at its end, so `at` may lie beyond it.
        let wanted = address.number("at")?.unwrap_or(end);
        let rotation = address.number("turn")?.unwrap_or(0u8) % 4;
        let analyser = Analyser::new(address.switch("analyse")?.unwrap_or(false));
        let mut study = Study::new(subject, end, rotation, analyser);
        study.follow_tree(cx);
        study.cursor = wanted.min(study.subject.line.moves().len());
        cx.reveal(CURRENT_MOVE);
        Ok(Box::new(study))
    })
}

impl Study {
    fn step(&mut self, stride: Stride, cx: &mut Context) {
        self.go_to(stride.from(self.cursor, self.subject.line.moves().len()), cx);
        cx.reveal(CURRENT_MOVE);
    }
}

impl Screen for Study {
    fn address(&self, _: &Context) -> Address {
        let address = places::study(self.subject.id, &self.subject.line, self.cursor)
            .with_some("turn", (self.rotation > 0).then_some(self.rotation));
        if self.analyser.is_on { places::with_analysis(address) } else { address }
    }

    fn view(&self, cx: &Context) -> Layout {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(Study::shown(self))
    }

    fn has_sheet(&self) -> bool {
        self.is_sharing || self.notes.is_listing_versions || self.marking.is_open
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        self.notes.end_version();
        self.marking.press(action, &self.line_so_far(), cx);
        if let Some(square) = action.read() {
            self.place(square, cx);
        } else if let Some(action) = action.read() {
            self.act(action, cx);
        } else if let Some(action) = action.read() {
            self.notes.act(action, self.note_at(cx), cx);
            cx.reveal(CURRENT_MOVE);
        } else if let Some(stride) = action.read() {
            self.step(stride, cx);
        } else if let Some(wanted) = action.read() {
            cx.output(export(wanted, self, cx));
        } else if let Some(CloseSheet) = action.read() {
            (self.is_sharing, self.notes.is_listing_versions) = (false, false);
            cx.notices.passing = None;
        }
        match action.read() {
            Some(Shortcut::Analyse) => self.analyser.toggle(cx),
            Some(Shortcut::Review) if !self.subject.line.moves().is_empty() => {
                // A game whose review is stored would otherwise stay in the bin.
                if self.subject.game(cx).facts().is_in_bin() {
                    cx.session.edit(self.subject.id, |_| ());
                }
                cx.go(places::review(self.subject.id, &self.subject.line))
            }
            Some(Shortcut::Undo) => self.step(Stride::Previous, cx),
            Some(Shortcut::Redo) => self.step(Stride::Next, cx),
            _ => {}
        }
    }

    fn typed(&mut self, name: &str, text: String, cx: &mut Context) {
        if name == NOTE_FIELD {
            self.notes.typed(self.note_at(cx), text, cx);
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        if self.subject.is_open_or_reopen(self.address(cx), cx) {
            self.follow_tree(cx);
            self.analyser.follow(self.position_to_play(), self.subject.id, cx);
        }
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        self.analyser.work(&self.position_to_play(), cx, work);
    }

    fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        if let (Job::Pursue(slice), Reply::Findings(findings, millis)) = (job, reply) {
            cx.analyses.open(slice.position).receive(&slice, findings, millis);
        }
    }

    fn describe(&self, readout: Readout, cx: &Context) -> Option<String> {
        let position = self.position_to_play();
        let (progress, analysis) =
            self.analyser.of(&position, cx).filter(|_| readout == Readout::LegalMoves)?;
        Some(cx.words(position.kind()).scored_moves(&analysis, |mv| progress.is_book(mv)))
    }
}
