//! Minimax in a few lines, with the one that the search is carrying out highlighted.

use crate::{Node, el};
use crossflip_text::{Phrases, say};

#[derive(Clone, Copy, PartialEq)]
pub enum CodeLine {
    Function,
    GameOver,
    Estimate,
    Loop,
    Recurse,
    Max,
    Min,
    Cut,
    Return,
}

/// Without pruning, it leaves out all that is about alpha and beta.
pub fn pseudocode<A>(current: Option<CodeLine>, has_pruning: bool, text: &Phrases) -> Node<A> {
    let [window, alpha, beta] =
        if has_pruning { [", α, β", "; α = max(α, v)", "; β = min(β, v)"] } else { [""; 3] };
    let lines = [
        (CodeLine::Function, 0, say!(text.code_function, window = window)),
        (CodeLine::GameOver, 1, text.code_game_over.to_owned()),
        (CodeLine::Estimate, 1, text.code_estimate.to_owned()),
        (CodeLine::Loop, 1, text.code_loop.to_owned()),
        (CodeLine::Recurse, 2, say!(text.code_recurse, window = window)),
        (CodeLine::Max, 2, text.code_max.to_owned() + alpha),
        (CodeLine::Min, 2, text.code_min.to_owned() + beta),
        (CodeLine::Cut, 2, text.code_cut.to_owned()),
        (CodeLine::Return, 1, text.code_return.to_owned()),
    ];
    let lines = lines.into_iter().filter(|(line, ..)| has_pruning || *line != CodeLine::Cut);
    el("ol.pseudocode").label(text.pseudocode).children(lines.map(|(line, indent, code)| {
        el("li")
            .attr("style", format!("--indent:{indent}"))
            .attr_if(current == Some(line), "aria-current", "step")
            .child(code)
    }))
}
