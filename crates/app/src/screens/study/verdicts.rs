//! How a judged move is shown on the board.

use super::judged_line::JudgedLine;
use crossflip_coach::Verdict;
use crossflip_ui::words::Words;
use crossflip_ui::{BoardExtras, Mark, el, icons};

pub fn symbol(verdict: Verdict) -> &'static str {
    ["?!", "?", "??"][verdict as usize]
}

pub fn verdict_class(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("sound", |verdict| ["inaccuracy", "mistake", "blunder"][verdict as usize])
}

/// For the position before the move at `ply`: that move, and for a fault the better one and the
/// squares that tell them apart.
pub fn marks(judged: &JudgedLine, ply: usize, words: Words) -> BoardExtras {
    let (line, verdict) = (&judged.game_line.line, judged.verdict(ply));
    let played = line.moves()[ply].square().map(|square| Mark {
        square,
        node: el("span.played").class(verdict_class(verdict)).child(verdict.map(symbol)),
        meaning: words.text.move_played.to_owned(),
    });
    let fault = verdict.and(judged.judgements()[ply].as_ref());
    let better = fault.and_then(|fault| fault.best.moves[0].square());
    let better = better.map(|square| Mark::advice(square, icons::CHECK, words.text.better_move));
    let concerned = judged.explanation(ply).map(|why| Mark::of_proof(why.at_once(), words));
    let marks = played.into_iter().chain(better).chain(concerned.into_iter().flatten());
    BoardExtras { marks: marks.collect(), ..BoardExtras::default() }
}
