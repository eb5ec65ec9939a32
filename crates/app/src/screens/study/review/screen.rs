//! Review as a screen.

use super::state::{Review, ReviewAction};
use super::view;
use crate::screen::{Context, Layout, Opened, Readout, Screen, Shown, Work, opened};
use crate::screens::study::judged::Judged;
use crate::screens::study::subject::Subject;
use crossflip_links::Address;
use crossflip_ui::Command;

pub const PARTS: &[&str] = &["id", "at"];

/// The comment on the move, or in the overview the summary.
const TOP_OF_DETAILS: &str = ".scroll > :first-child";

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    Subject::open(address, cx, |subject, address, cx| {
        let last = Judged::last_ply(&subject)?;
        let ply = address.number::<usize>("at")?.map(|ply| ply.min(last));
        opened(Review { judged: Judged::new(subject, cx), ply, line: None, is_stopped: false })
    })
}

impl Screen for Review {
    type Action = ReviewAction;

    fn address(&self, _: &Context) -> Address {
        self.judged.subject.address("review").with_some("at", self.ply)
    }

    fn view(&self, cx: &Context) -> Layout<ReviewAction> {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(self.on_board())
    }

    fn update(&mut self, action: ReviewAction, cx: &mut Context) {
        let before = self.ply;
        self.act(action, cx);
        if self.ply != before {
            cx.reveal(TOP_OF_DETAILS);
        }
    }

    fn action_for(&self, command: Command) -> Option<ReviewAction> {
        Some(match command {
            Command::Seek(seek) => ReviewAction::Seek(seek),
            Command::PreviousMistake => ReviewAction::PreviousMistake,
            Command::NextMistake => ReviewAction::NextMistake,
            Command::Analyse => ReviewAction::Analyse,
            _ => return None,
        })
    }

    fn follow(&mut self, cx: &mut Context) {
        if self.judged.subject.is_open_or_reopen(self.address(cx), cx) {
            self.judged.follow(cx);
        }
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        work.after(self.line.as_ref().and_then(|(_, replay)| replay.timer(cx)), |screen, cx| {
            screen.line.iter_mut().for_each(|(_, replay)| replay.advance(cx))
        });
        if !self.is_stopped {
            self.judged.work(|screen: &mut Self| &mut screen.judged, cx, work);
        }
    }

    fn describe(&self, readout: Readout, cx: &Context) -> Option<String> {
        let is_comment = readout == Readout::LastMove && self.ply.is_some();
        is_comment.then(|| self.commentary(cx).join(cx.text().sentence_separator))
    }
}
