//! The rating after each game.

use crate::icons::{drawing, path};
use crate::{Node, el};
use crossflip_text::{Phrases, say};

/// How many of the latest ratings are read out.
const SPOKEN: usize = 10;

pub fn rating_graph<A>(ratings: &[u16], text: &Phrases) -> Node<A> {
    let low = ratings.iter().min().map_or(0, |low| low / 100 * 100);
    let high = ratings.iter().max().map_or(0, |high| high / 100 * 100) + 100;
    let point = |(game, rating): (usize, &u16)| format!("{game} {}", high - rating);
    let curve = Vec::from_iter(ratings.iter().enumerate().map(point)).join("L");
    let picture = drawing("svg", format!("0 0 {} {}", ratings.len() - 1, high - low))
        .attr("preserveAspectRatio", "none")
        .child(path("path", format!("M{curve}")));
    let latest =
        Vec::from_iter(ratings[ratings.len().saturating_sub(SPOKEN)..].iter().map(u16::to_string));
    let scale = el("div.note").children([high, low].map(|end| el("span").child(end.to_string())));
    el("div.trend")
        .attr("role", "img")
        .label(say!(
            text.labelled,
            label = text.latest_ratings,
            text = latest.join(text.list_separator)
        ))
        .child(scale)
        .child(picture)
}
