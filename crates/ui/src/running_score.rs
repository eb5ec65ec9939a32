//! The running score between the two players.

use crate::{Node, el};
use crossflip_coach::HeadToHead;
use crossflip_core::Side;
use crossflip_text::{Phrases, say};

/// `score` is that of the player of `side`. The wins stand in the order of the bar, as `names` do.
pub fn running_score<A>(
    score: HeadToHead,
    side: Side,
    names: [String; 2],
    text: &Phrases,
) -> Node<A> {
    let HeadToHead { won, drawn, lost, .. } = score;
    let [first, second] = if side == Side::First { [won, lost] } else { [lost, won] };
    let caption =
        if drawn > 0 { say!(text.tally_draws, count = drawn) } else { text.tally_wins.to_owned() };
    let label = say!(
        text.tally_label,
        first = names[0],
        first_wins = first,
        second = names[1],
        second_wins = second,
        draws = drawn
    );
    el("div.running-score")
        .attr("data-tally", format!("{won}-{drawn}-{lost}"))
        .attr("role", "img")
        .label(label)
        .child(el("b").child(format!("{first}–{second}")))
        .child(el("span").child(caption))
}
