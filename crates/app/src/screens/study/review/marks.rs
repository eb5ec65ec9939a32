//! How verdicts and lines are shown on the board.

use super::state::{Line, Review};
use crate::ui::{Mark, el, icons};
use crate::words::Words;
use crossflip_coach::{SHOWN_PLIES, Variation, Verdict};
use crossflip_core::{Game as _, Side};
use crossflip_text::say;

pub fn symbol(verdict: Verdict) -> &'static str {
    ["?!", "?", "??"][verdict as usize]
}

pub fn verdict_class(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("sound", |verdict| ["inaccuracy", "mistake", "blunder"][verdict as usize])
}

pub fn marks(review: &Review, words: Words) -> Vec<Mark> {
    let Some(ply) = review.ply else { return Vec::new() };
    if let Some((line, judgement)) = review.line.zip(review.current()) {
        let line = if line == Line::Best { &judgement.best } else { &judgement.played };
        return numbered(line, review.moves().position(ply).turn(), words);
    }
    let verdict = review.judged.verdict(ply);
    let played = review.moves().moves()[ply].square().map(|square| Mark {
        square,
        node: el("span.played").class(verdict_class(verdict)).child(verdict.map(symbol)),
        meaning: words.text.move_played.to_owned(),
    });
    let better =
        verdict.and(review.current()).and_then(|judgement| judgement.best.moves[0].square());
    let better = better.map(|square| Mark::advice(square, icons::CHECK, words.text.best_move));
    played.into_iter().chain(better).collect()
}

/// Numbers the squares of a line in the order that they are played.
fn numbered(line: &Variation, mover: Side, words: Words) -> Vec<Mark> {
    let plies = line.moves.iter().take(SHOWN_PLIES).zip([mover, mover.other()].into_iter().cycle());
    let placed = plies.filter_map(|(mv, side)| Some((mv.square()?, side)));
    let marks = placed.zip(1..).map(|((square, side), number): (_, u8)| Mark {
        square,
        node: el("span.ghost").class(["first", "second"][side.index()]).child(number.to_string()),
        meaning: say!(words.text.line_step, number = number, side = words.side(side)),
    });
    marks.collect()
}
