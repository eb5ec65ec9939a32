//! The ladder: the rating with its graph, a fair opponent, and the path of all opponents.

mod path;

use crate::components::{LearningQuery, challenge};
use crate::screen::{Context, Layout, Screen, ScreenResult, Work, opened, places};
use crossflip_coach::{BIG_WIN, LearningProgress};
use crossflip_core::GameKind;
use crossflip_engine::Opponent;
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::{icon_button, note};
use crossflip_ui::{Node, el, icons, rating_graph};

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
        .child((learning.ratings.len() > 1).then(|| rating_graph(&learning.ratings, text)))
        .child(note(text.rating_note))
        .child(icon_button(icons::PLAY, play, Opponent::from(fair)).class("primary"))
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
            el("div.scroll")
                .child(standing(learning, cx))
                .child(note(say!(cx.text().stars_note, count = BIG_WIN)))
                .child(path::view(learning, cx))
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
