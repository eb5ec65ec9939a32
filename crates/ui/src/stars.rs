//! The three stars that can be earned against an opponent.

use crate::{Node, el, icons};
use crossflip_coach::{BIG_WIN, Stars};
use crossflip_text::{Phrases, say};

/// Whether each star is earned, and what it is for.
pub fn star_names(earned: Stars, text: &Phrases) -> [(bool, String); 3] {
    [
        (earned.has_win, text.star_win.to_owned()),
        (earned.has_win_with_each_colour(), text.star_both_colours.to_owned()),
        (earned.has_big_win, say!(text.star_big_win, count = BIG_WIN)),
    ]
}

pub fn stars<A>(earned: Stars, text: &Phrases) -> Node<A> {
    let all = star_names(earned, text);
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
