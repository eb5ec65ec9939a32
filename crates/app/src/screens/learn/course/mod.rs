//! The list of lessons.

use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Context, Layout, Learner, Opened, Screen, places};
use crate::services::{Job, Reply, Work};
use crate::ui::{Node, el, icons};
use crossflip_coach::Lesson;
use crossflip_core::GameKind;

struct Course {
    game: GameKind,
    learner: Learner,
}

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    Ok(Box::new(Course { game: cx.game_of(address)?, learner: Learner::default() }))
}

impl Screen for Course {
    fn address(&self, _: &Context) -> Address {
        places::course(self.game)
    }

    fn parent(&self) -> Address {
        places::learn(self.game)
    }

    fn view(&self, cx: &Context) -> Layout {
        let text = cx.text();
        let rows = Lesson::course(self.game).zip(1..).map(|(lesson, number): (_, u8)| {
            let is_done = self.learner.learning.as_ref().is_some_and(|it| it.has_done(lesson));
            let badge = if is_done { Node::from(icons::CHECK) } else { number.to_string().into() };
            let row = el("button.rung")
                .attr_if(is_done, "aria-description", text.lesson_done)
                .child(el("span.number").class_if(is_done, "done").decorative().child(badge))
                .child(el("b").child(cx.words(self.game).lesson(lesson).title));
            el("li").child(row.on(lesson))
        });
        Layout {
            title: Some(text.lessons),
            panel: vec![el("div.scroll").child(el("ol.listing").children(rows))],
            activity: self.learner.activity(),
            ..Layout::default()
        }
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        if let Some(lesson) = action.read() {
            cx.go(places::lesson(lesson));
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        self.learner.follow(cx);
    }

    fn work(&self, _: &Context, work: &mut Work) {
        self.learner.work(work);
    }

    fn receive(&mut self, _: Job, reply: Reply, _: &mut Context) {
        self.learner.receive(reply);
    }
}
