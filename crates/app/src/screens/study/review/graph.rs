//! The first side's lead after each move. The list of moves is its text equivalent.

use super::state::Review;
use crate::model::game_name;
use crate::screens::base::Context;
use crate::screens::study::verdicts::verdict_class;
use crate::ui::icons::{drawing, path};
use crate::ui::{Node, Stride, el};
use crossflip_coach::Judgement;
use crossflip_core::{Game as _, GameKind, Position, Side};

/// From 0 to 100. It is squeezed, so that small leads show and large ones still fit.
fn height(before: &Position, judgement: &Judgement) -> i32 {
    let lead =
        judgement.played.score.discs() * if before.turn() == Side::First { 1.0 } else { -1.0 };
    let half_way = if before.kind() == GameKind::Othello { 14.0 } else { 0.25 };
    (50.0 + 50.0 * lead / (lead.abs() + half_way)) as i32
}

fn area(heights: &[Option<i32>]) -> Node {
    let known: Vec<i32> = heights.iter().map_while(|height| *height).collect();
    let point = |(ply, height): (usize, &i32)| format!("L{} {}", 2 * ply + 1, 100 - height);
    let curve: String = known.iter().enumerate().map(point).collect();
    let edge = |height: Option<&i32>| 100 - height.unwrap_or(&50);
    let (left, right, end) = (edge(known.first()), edge(known.last()), 2 * known.len());
    drawing("svg", format!("0 0 {} 100", 2 * heights.len()))
        .attr("preserveAspectRatio", "none")
        .child(path("path.second", format!("M0 0H{end}V100H0z")))
        .child(path("path.first", format!("M0 100V{left}{curve}L{end} {right}V100z")))
        .child(path("path.even", format!("M0 50H{}", 2 * heights.len())))
}

pub fn view(review: &Review, cx: &Context) -> Node {
    let (text, kind) = (cx.text(), review.moves().start().kind());
    let plies = review.moves().positions().zip(&review.judged.judgements);
    let heights: Vec<_> =
        plies.map(|(before, judged)| Some(height(&before, judged.as_ref()?))).collect();
    let columns = heights.iter().enumerate().map(|(ply, height)| {
        let dot = review.judged.verdict(ply).zip(*height).map(|(verdict, height)| {
            el("i").class(verdict_class(Some(verdict))).attr("style", format!("bottom:{height}%"))
        });
        el("span").class_if(Some(ply) == review.ply, "current").child(dot).on(Stride::To(ply + 1))
    });
    let mut reading = review.commentary(cx);
    reading.truncate(1);
    reading.extend(
        review.current().map(|judged| {
            cx.words(kind).long_score(judged.played.score, judged.is_played_booked())
        }),
    );
    el("div.graph")
        .class(game_name(kind))
        .attr("role", "slider")
        .attr("tabindex", 0)
        .label(text.graph)
        .attr("aria-valuemin", 0)
        .attr("aria-valuemax", heights.len())
        .attr("aria-valuenow", review.ply.map_or(0, |ply| ply + 1))
        .attr("aria-valuetext", reading.join(text.list_separator))
        .child(area(&heights))
        .children(columns)
}
