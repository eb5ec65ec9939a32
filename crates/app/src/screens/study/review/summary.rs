//! What a review comes to: Retry, the turning point, and each side's faults.

use super::actions::ReviewAction;
use super::departure;
use super::state::ReviewScreen;
use crate::screen::Context;
use crate::screens::study::verdicts::{symbol, verdict_class};
use crossflip_coach::{Verdict, turning_point};
use crossflip_core::Side;
use crossflip_text::say;
use crossflip_ui::widgets::{button, header_row, icon_button, note, table_row};
use crossflip_ui::words::{Words, move_number};
use crossflip_ui::{Node, Seek, el, icons};

pub fn view(review: &ReviewScreen, cx: &Context) -> Node<ReviewAction> {
    let words = cx.words(review.moves().start().kind());
    let analyse = icon_button(icons::GAUGE, words.text.analyse, ReviewAction::Analyse);
    let coach = icon_button(icons::BOOK, words.text.coach, ReviewAction::Coach);
    el("div.field")
        .child(el("div.row").children(retries(review, words, cx)).child(coach).child(analyse))
        .children(departure::buttons(review.moves(), review.judged.own_side(cx), cx))
        .child(faults(review, words))
        .child(review.judged.is_complete().then(|| turning(review, words)))
}

/// For the person who played, or else for each side.
fn retries(review: &ReviewScreen, words: Words, cx: &Context) -> Vec<Node<ReviewAction>> {
    let (text, judged) = (words.text, &review.judged);
    let retry = |side, label: String| {
        let has_faults = !judged.is_complete() || !judged.to_retry(side).is_empty();
        icon_button(icons::TARGET, label, ReviewAction::Retry(side))
            .class("primary")
            .enabled(has_faults)
    };
    match judged.own_side(cx) {
        Some(side) => vec![retry(side, text.retry_yours.to_owned())],
        None => Side::BOTH
            .map(|side| retry(side, say!(text.retry_sides, side = words.side(side))))
            .into(),
    }
}

fn turning(review: &ReviewScreen, words: Words) -> Node<ReviewAction> {
    let Some(ply) = turning_point(review.moves(), review.judged.judgements()) else {
        return note(words.text.no_turning_point);
    };
    let (number, square) =
        (move_number(review.moves(), ply), words.move_name(review.moves().moves()[ply]));
    button(
        say!(words.text.turning_point, number = number, square = square),
        ReviewAction::Seek(Seek::To(ply + 1)),
    )
}

fn faults(review: &ReviewScreen, words: Words) -> Node<ReviewAction> {
    let of_side = |side| review.judged.of_side(side).map(|(_, judgement)| judgement);
    let counts = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder].map(|verdict| {
        let count = |side| of_side(side).filter(|judged| judged.verdict == Some(verdict)).count();
        let name = el("span")
            .class(verdict_class(Some(verdict)))
            .child(words.verdict(verdict))
            .child(el("b").decorative().child(symbol(verdict)));
        table_row(name, Side::BOTH.map(|side| count(side).to_string()))
    });
    let total = |side| words.loss(of_side(side).map(|judged| judged.loss).sum());
    let label = words.game_phrases().total_loss;
    let totals = words.game.rules().counts_discs.then(|| table_row(label, Side::BOTH.map(total)));
    el("table.numbers.summary")
        .child(header_row(&[words.text.moves, words.side(Side::First), words.side(Side::Second)]))
        .child(el("tbody").children(counts).child(totals))
}
