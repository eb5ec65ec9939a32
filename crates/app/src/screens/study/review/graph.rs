//! The first side's lead after each move. The list of moves is its text equivalent.

use super::actions::ReviewAction;
use super::state::ReviewScreen;
use crate::screen::Context;
use crate::screens::study::verdicts::verdict_class;
use crossflip_coach::Judgement;
use crossflip_core::{Game as _, Position, Side};
use crossflip_ui::{Node, Seek, el, lead_graph, lead_height};

fn lead(before: &Position, judgement: &Judgement) -> f32 {
    judgement.played.score.discs() * if before.turn() == Side::First { 1.0 } else { -1.0 }
}

pub fn view(review: &ReviewScreen, cx: &Context) -> Node<ReviewAction> {
    let (text, kind) = (cx.text(), review.moves().start().kind());
    let plies = review.moves().positions().zip(review.judged.judgements());
    let leads = Vec::from_iter(plies.map(|(before, judged)| Some(lead(&before, judged.as_ref()?))));
    let columns = leads.iter().enumerate().map(|(ply, lead)| {
        let dot = review.judged.verdict(ply).zip(*lead).map(|(verdict, lead)| {
            let height = lead_height(kind, lead);
            el("i").class(verdict_class(Some(verdict))).attr("style", format!("bottom:{height}%"))
        });
        el("span")
            .class_if(Some(ply) == review.ply, "current")
            .child(dot)
            .on(ReviewAction::Seek(Seek::To(ply + 1)))
    });
    let mut reading = review.commentary(cx);
    reading.truncate(1);
    reading.extend(
        review.current().map(|judged| {
            cx.words(kind).long_score(judged.played.score, judged.is_played_booked())
        }),
    );
    lead_graph(kind, &leads)
        .class("of-review")
        .attr("role", "slider")
        .attr("tabindex", 0)
        .label(text.graph)
        .attr("aria-valuemin", 0)
        .attr("aria-valuemax", leads.len())
        .attr("aria-valuenow", review.ply.map_or(0, |ply| ply + 1))
        .attr("aria-valuetext", reading.join(text.list_separator))
        .children(columns)
}
