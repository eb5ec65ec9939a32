//! Every opponent on one path, the weakest first, with the stars that have been earned against it.

use crate::screen::Context;
use crossflip_coach::{BIG_WIN, LearningProgress, Stars};
use crossflip_core::GameKind;
use crossflip_engine::{Level, Opponent, Step};
use crossflip_library::Seat;
use crossflip_text::say;
use crossflip_ui::{Mood, Node, el, icons, portrait};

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
        .child(stars(earned, cx))
        .child(is_fair.then(|| el("span.tag").child(format!("{} ", text.fair_for_you))));
    let about = el("span.note").child(words.about(Seat::Computer(opponent)));
    let row = el("button.rung")
        .child(portrait(opponent, if earned.has_win { Mood::Happy } else { Mood::Calm }))
        .child(el("span.who").child(name).child(about));
    el("li").class_if(earned.has_win, "beaten").class_if(is_fair, "next").child(row.on(opponent))
}

fn stars(earned: Stars, cx: &Context) -> Node<Opponent> {
    let text = cx.text();
    let all = [
        (earned.has_win, text.star_win.to_owned()),
        (earned.has_win_with_each_colour(), text.star_both_colours.to_owned()),
        (earned.has_big_win, say!(text.star_big_win, count = BIG_WIN)),
    ];
    let pictures =
        all.iter().map(|(is_earned, _)| Node::from(icons::STAR).class_if(*is_earned, "earned"));
    let stars = el("span.stars").children(pictures);
    let names = Vec::from_iter(all.into_iter().filter(|it| it.0).map(|it| it.1));
    if names.is_empty() {
        return stars;
    }
    stars
        .attr("role", "img")
        .label(say!(text.stars_earned, stars = names.join(text.list_separator)))
}
