//! The lessons as a path, in chapters.

use crate::components::LearningQuery;
use crate::screen::{Context, Layout, Screen, ScreenResult, Work, opened, places};
use crossflip_coach::Lesson;
use crossflip_core::GameKind;
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::note;
use crossflip_ui::{Node, el, icons, thumbnail};

struct CourseScreen {
    game: GameKind,
    learning_query: LearningQuery,
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    opened(CourseScreen { game: cx.game_of(address)?, learning_query: LearningQuery::default() })
}

impl CourseScreen {
    fn has_done(&self, lesson: Lesson) -> bool {
        self.learning_query.learning.as_ref().is_some_and(|learning| learning.has_done(lesson))
    }

    fn chapter(&self, lessons: &[Lesson], cx: &Context) -> Node<Lesson> {
        let done = lessons.iter().filter(|&&lesson| self.has_done(lesson)).count();
        let progress = say!(cx.text().lessons_done, count = done, total = lessons.len());
        let heading = el("h2").child(cx.words(self.game).chapter_of(lessons[0]));
        el("section.chapter")
            .child(el("div.row").child(heading).child(note(progress)))
            .child(el("ol.path").children(lessons.iter().map(|&lesson| self.row(lesson, cx))))
    }

    fn row(&self, lesson: Lesson, cx: &Context) -> Node<Lesson> {
        let (text, words, script) = (cx.text(), cx.words(self.game), lesson.script());
        let (is_done, (step, origin)) = (self.has_done(lesson), script.picture);
        let is_next = self.learning_query.learning.is_some()
            && Lesson::course(self.game).find(|&it| !self.has_done(it)) == Some(lesson);
        let tick = is_done.then(|| el("span.number.done").decorative().child(icons::CHECK));
        let row = el("button.rung")
            .attr_if(is_done, "aria-description", text.lesson_done)
            .attr_if(is_next, "aria-current", "step")
            .child(thumbnail(&script.steps[step], origin, words))
            .child(el("b").child(words.lesson(lesson).title))
            .child(tick)
            .child(is_next.then(|| el("span.tag").decorative().child(text.next)));
        el("li").class_if(is_done, "beaten").class_if(is_next, "next").child(row.on(lesson))
    }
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
        let lessons = Vec::from_iter(Lesson::course(self.game));
        let chapters = lessons.chunk_by(|one, next| one.chapter() == next.chapter());
        Layout {
            title: Some(cx.text().lessons),
            panel: vec![el("div.scroll").children(chapters.map(|it| self.chapter(it, cx)))],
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
