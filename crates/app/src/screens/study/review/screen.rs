//! Review as a screen.

use super::state::Review;
use super::view;
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Context, Layout, Opened, Readout, Screen, Shown, places};
use crate::screens::study::judged::Judged;
use crate::screens::study::subject::Subject;
use crate::services::{Job, Reply, Work};
use crate::ui::Shortcut;

pub const PARTS: &[&str] = &["id", "at"];

/// The comment on the move, or in the overview the summary.
const TOP_OF_DETAILS: &str = ".scroll > :first-child";

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    Subject::open(address, cx, |subject, address, cx| {
        let last = Judged::last_ply(&subject)?;
        let ply = address.number::<usize>("at")?.map(|ply| ply.min(last));
        Ok(Box::new(Review {
            judged: Judged::new(subject, cx),
            ply,
            line: None,
            is_stopped: false,
        }))
    })
}

impl Review {
    fn in_study(&self) -> Address {
        places::study(self.judged.subject.id, self.moves(), self.shown_plies())
    }
}

impl Screen for Review {
    fn address(&self, _: &Context) -> Address {
        self.judged.subject.address("review").with_some("at", self.ply)
    }

    fn view(&self, cx: &Context) -> Layout {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(self.on_board())
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        let before = self.ply;
        if let Some(action) = action.read() {
            self.act(action, cx);
        } else if let Some(stride) = action.read() {
            self.step(stride, cx);
        } else if let Some((_, replay)) = &mut self.line {
            replay.press(action, cx);
        }
        match action.read() {
            Some(Shortcut::PreviousMistake) => self.go_to_mistake(self.previous_mistake(), cx),
            Some(Shortcut::NextMistake) => self.go_to_mistake(self.next_mistake(), cx),
            Some(Shortcut::Analyse) => cx.go(places::with_analysis(self.in_study())),
            _ => {}
        }
        if self.ply != before {
            cx.reveal(TOP_OF_DETAILS);
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        if self.judged.subject.is_open_or_reopen(self.address(cx), cx) {
            self.judged.follow(cx);
        }
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        self.line.iter().for_each(|(_, replay)| replay.work(cx, work));
        if !self.is_stopped {
            self.judged.work(cx, work);
        }
    }

    fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        self.judged.receive(job, reply, cx);
    }

    fn describe(&self, readout: Readout, cx: &Context) -> Option<String> {
        let is_comment = readout == Readout::LastMove && self.ply.is_some();
        is_comment.then(|| self.commentary(cx).join(cx.text().sentence_separator))
    }
}
