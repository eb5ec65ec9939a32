//! The list of lessons.

use crate::components::LearningQuery;
use crate::screen::{Context, Layout, Screen, ScreenResult, Work, opened, places};
use crossflip_coach::Lesson;
use crossflip_core::GameKind;
use crossflip_links::Address;
use crossflip_ui::{Node, el, icons};

struct CourseScreen {
    game: GameKind,
    learning_query: LearningQuery,
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    opened(CourseScreen { game: cx.game_of(address)?, learning_query: LearningQuery::default() })
}

impl Screen for CourseScreen {
    type Action = Lesson;

    fn address(&self, _: &Context) -> Address {
        places::course(self.game)
    }

    fn parent(&self) -> Address {
        places::learn(self.game)
    }

    fn view(&self, cx: &Context) -> Layout<Lesson> {
        let text = cx.text();
        let rows = Lesson::course(self.game).zip(1..).map(|(lesson, number): (_, u8)| {
            let is_done =
                self.learning_query.learning.as_ref().is_some_and(|it| it.has_done(lesson));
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
            activity: self.learning_query.activity(),
            ..Layout::default()
        }
    }

    fn update(&mut self, lesson: Lesson, cx: &mut Context) {
        cx.go(places::lesson(lesson));
    }

    fn sync(&mut self, cx: &mut Context) {
        self.learning_query.sync(cx);
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.query(self.learning_query.request(), |screen, learning, _| {
            screen.learning_query.receive(learning)
        });
    }
}
