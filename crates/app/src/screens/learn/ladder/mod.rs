//! The ladder: the rating with its graph, a fair opponent, and all twenty.

mod graph;

use crate::components::{LearningQuery, challenge};
use crate::screen::{Context, Layout, Screen, ScreenResult, Work, opened, places};
use crossflip_coach::LearningProgress;
use crossflip_core::GameKind;
use crossflip_engine::{Level, Opponent, Step};
use crossflip_library::Seat;
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::{icon_button, note};
use crossflip_ui::{Node, el, icons};

struct LadderScreen(LearningQuery);

pub fn open(_: &Address, _: &mut Context) -> ScreenResult {
    opened(LadderScreen(LearningQuery::default()))
}

fn standing(learning: &LearningProgress, cx: &Context) -> Node<Opponent> {
    let (text, fair) = (cx.text(), learning.fair_step());
    let (heading, games) = match learning.rating() {
        Some(rating) => (
            say!(text.rating_is, rating = rating),
            say!(text.rated_games, count = learning.rated_games),
        ),
        None => (text.no_rating.to_owned(), String::new()),
    };
    let play = say!(text.play_against, level = cx.words(GameKind::Othello).level(fair));
    el("section.rating")
        .child(el("div.row").child(el("h2").child(heading)).child(note(games)))
        .child((learning.ratings.len() > 1).then(|| graph::view(&learning.ratings, cx)))
        .child(note(text.rating_note))
        .child(icon_button(icons::PLAY, play, Opponent::from(fair)).class("primary"))
}

/// A step, and then any level that is about as strong.
fn rung(step: Step, fair: Step, cx: &Context) -> Node<Opponent> {
    let (text, words, opponent) = (cx.text(), cx.words(GameKind::Othello), Opponent::from(step));
    let is_here =
        |level: &Level| Step::nearest(((Opponent::from(*level).rating() + 49) / 100) as u8) == step;
    let levels = Level::ALL.into_iter().filter(is_here).map(|level| {
        let is_beyond = Opponent::from(level).rating() > opponent.rating() + 100;
        say!(if is_beyond { text.level_above } else { text.level_here }, level = words.level(level))
    });
    let tags = (step == fair).then(|| text.fair_for_you.to_owned()).into_iter().chain(levels);
    let name = el("span")
        .child(el("b").child(words.level(step) + " "))
        .children(tags.map(|tag| el("span.tag").child(tag + " ")));
    let row = el("button.rung")
        .child(
            el("span.number")
                .class_if(step == fair, "done")
                .decorative()
                .child(step.number().to_string()),
        )
        .child(
            el("span.who").child(name).child(el("span.note").child(words.about(Seat::of(step)))),
        );
    el("li").child(row.on(opponent))
}

impl Screen for LadderScreen {
    type Action = Opponent;

    fn address(&self, _: &Context) -> Address {
        Address::of_view("ladder")
    }

    fn parent(&self) -> Address {
        places::learn(GameKind::Othello)
    }

    fn view(&self, cx: &Context) -> Layout<Opponent> {
        let content = self.0.learning.as_ref().map(|learning| {
            let rungs = Step::all().map(|step| rung(step, learning.fair_step(), cx));
            el("div.scroll").child(standing(learning, cx)).child(el("ol.listing").children(rungs))
        });
        Layout {
            title: Some(cx.text().ladder),
            panel: vec![content.into()],
            activity: self.0.activity(),
            ..Layout::default()
        }
    }

    fn update(&mut self, opponent: Opponent, cx: &mut Context) {
        challenge(GameKind::Othello, opponent, cx);
    }

    fn sync(&mut self, cx: &mut Context) {
        self.0.sync(cx);
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.query(self.0.request(), |screen, learning, _| screen.0.receive(learning));
    }
}
