//! Every opponent on one path, the weakest first, with the stars that have been earned against it.

use crate::screen::Context;
use crossflip_coach::LearningProgress;
use crossflip_core::GameKind;
use crossflip_engine::{Level, Opponent, Step};
use crossflip_library::Seat;

use crossflip_ui::{Mood, Node, el, portrait, stars};

pub fn view(learning: &LearningProgress, cx: &Context) -> Node<Opponent> {
    let mut opponents = Vec::from_iter(Step::all().map(Opponent::from));
    opponents.extend(Level::ALL.map(Opponent::from));
    opponents.sort_by_key(|opponent| opponent.rating());
    el("ol.path").children(opponents.into_iter().map(|opponent| rung(opponent, learning, cx)))
}

fn rung(opponent: Opponent, learning: &LearningProgress, cx: &Context) -> Node<Opponent> {
    let (text, words) = (cx.text(), cx.words(GameKind::Othello));
    let (earned, is_fair) = (learning.stars(opponent), opponent == learning.fair_step().into());
    let name = el("span.rung-name")
        .child(el("b").child(words.level(opponent) + " "))
        .child(stars(earned, text))
        .child(is_fair.then(|| el("span.tag").child(format!("{} ", text.fair_for_you))));
    let about = el("span.note").child(words.about(Seat::Computer(opponent)));
    let row = el("button.rung")
        .child(portrait(opponent, if earned.has_win { Mood::Happy } else { Mood::Calm }))
        .child(el("span.who").child(name).child(about));
    el("li").class_if(earned.has_win, "beaten").class_if(is_fair, "next").child(row.on(opponent))
}
