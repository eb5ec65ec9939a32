//! How a judged move is shown on the board.

use super::judged_line::JudgedLine;
use crossflip_coach::{Explanation, Judgement, Proof, Variation, Verdict};
use crossflip_ui::words::Words;
use crossflip_ui::{BoardExtras, Mark, el, icons};

/// One of a judgement's lines.
#[derive(Clone, Copy, PartialEq)]
pub enum JudgementLine {
    Best,
    Played,
}

impl JudgementLine {
    pub fn of(self, judged: &Judgement, why: Option<Explanation>) -> (&Variation, Option<Proof>) {
        match self {
            Self::Best => (&judged.best, why.map(|why| why.better)),
            Self::Played => (&judged.played, why.map(|why| why.worse)),
        }
    }
}

pub fn symbol(verdict: Verdict) -> &'static str {
    ["?!", "?", "??"][verdict as usize]
}

pub fn verdict_class(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("sound", |verdict| ["inaccuracy", "mistake", "blunder"][verdict as usize])
}

/// For the position before the move at `ply`: that move, and for a fault the better one and the
/// squares that tell them apart.
pub fn marks(judged: &JudgedLine, ply: usize, words: Words) -> BoardExtras {
    let before = judged.game_line.line.position(ply);
    marks_with(judged, ply, words, |why| Mark::before_fault(&before, why, words))
}

/// [`marks`], with those that `concerned` makes of an explanation.
pub fn marks_with(
    judged: &JudgedLine,
    ply: usize,
    words: Words,
    concerned: impl Fn(Explanation) -> Vec<Mark>,
) -> BoardExtras {
    let (line, verdict) = (&judged.game_line.line, judged.verdict(ply));
    let played = line.moves()[ply].square().map(|square| Mark {
        square,
        node: el("span.played").class(verdict_class(verdict)).child(verdict.map(symbol)),
        meaning: words.text.move_played.to_owned(),
    });
    let fault = verdict.and(judged.judgements()[ply].as_ref());
    let better = fault.and_then(|fault| fault.best.moves[0].square());
    let better = better.map(|square| Mark::advice(square, icons::CHECK, words.text.best_move));
    let why = fault.and_then(|fault| fault.explanation(&line.position(ply)));
    let concerned = why.into_iter().flat_map(concerned);
    BoardExtras { marks: concerned.chain(played).chain(better).collect(), ..BoardExtras::default() }
}
