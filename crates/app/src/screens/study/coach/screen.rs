//! The coach as a screen.

use super::state::Coach;
use super::view;
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Context, Layout, Opened, Screen, Shown, places};
use crate::screens::study::judged::Judged;
use crate::screens::study::subject::Subject;
use crate::services::{Job, Reply, Work};
use crate::ui::{Shortcut, Stride};
use crossflip_core::Side;

pub const PARTS: &[&str] = &["id", "side", "point"];

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    Subject::open(address, cx, |subject, address, cx| {
        Judged::last_ply(&subject)?;
        let (side, point) =
            (address.choice("side", &places::SIDES)?, address.number::<u8>("point")?);
        let judged = Judged::new(subject, cx);
        let side = side.or(judged.own_side(cx)).unwrap_or(Side::First);
        let index = point.unwrap_or(1).saturating_sub(1).into();
        Ok(Box::new(Coach { judged, side, takeaways: None, index, line: None }))
    })
}

impl Screen for Coach {
    fn address(&self, _: &Context) -> Address {
        let address =
            self.judged.subject.address("coach").with_choice("side", &places::SIDES, self.side);
        address.with_some("point", (self.index > 0).then_some(self.index + 1))
    }

    fn view(&self, cx: &Context) -> Layout {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(self.on_board())
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        if let Some(action) = action.read() {
            self.act(action, cx);
        } else if let Some(stride) = action.read::<Stride>() {
            self.choose(stride.from(self.index, usize::MAX), cx);
            cx.reveal(view::CHOSEN);
        } else if let Some(Shortcut::Review) = action.read() {
            let review = self.judged.subject.address("review");
            cx.go(review.with_some("at", self.current().map(|takeaway| takeaway.ply)));
        } else if let Some((_, replay)) = &mut self.line {
            replay.press(action, cx);
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        if self.judged.subject.is_open_or_reopen(self.address(cx), cx) && self.takeaways.is_none() {
            self.judged.follow(cx);
            if self.judged.is_complete() {
                self.conclude(cx);
            }
        }
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        self.judged.work(cx, work);
        self.line.iter().for_each(|(_, replay)| replay.work(cx, work));
    }

    fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        self.judged.receive(job, reply, cx);
    }
}
