//! Words for the steps of a minimax search, and the line of pseudocode that each carries out.

use crossflip_core::{Game, Move};
use crossflip_text::say;
use crossflip_ui::CodeLine;
use crossflip_ui::tree_drawing::value_text;
use crossflip_ui::words::Words;
use crossflip_workers::{BackedUpValue, TraceEvent, TraceTree};

pub fn value(tree: &TraceTree, value: i32, words: Words) -> String {
    value_text(value, tree.trace.estimate_decimals, words)
}

pub fn bounded_value(tree: &TraceTree, backed_up: BackedUpValue, words: Words) -> String {
    ["≤", "", "≥"][(backed_up.bound + 1) as usize].to_owned() + &value(tree, backed_up.value, words)
}

pub fn code_line(tree: &TraceTree, stop: usize) -> CodeLine {
    let (event, index) = tree.trace.stops[stop];
    let node = &tree.trace.nodes[index];
    match event {
        TraceEvent::Start => CodeLine::Function,
        TraceEvent::Entered if tree.positions[index].outcome().is_some() => CodeLine::GameOver,
        TraceEvent::Entered if node.folded == 0 && tree.children[index].is_empty() => {
            CodeLine::Estimate
        }
        TraceEvent::Entered => CodeLine::Recurse,
        TraceEvent::BackedUp if node.ply % 2 == 1 => CodeLine::Max,
        TraceEvent::BackedUp => CodeLine::Min,
        TraceEvent::Pruned => CodeLine::Cut,
        TraceEvent::Done => CodeLine::Return,
    }
}

/// Why the search did what it has just done.
pub fn search_step(tree: &TraceTree, stop: usize, words: Words) -> String {
    let (text, (moment, index)) = (words.text, tree.trace.stops[stop]);
    let node = &tree.trace.nodes[index];
    let (mover, is_max) = (tree.positions[node.parent].turn(), node.ply % 2 == 1);
    let (side, other, square) =
        (words.side(mover), words.side(mover.other()), words.move_name(node.mv));
    match (moment, node.backed_up) {
        (TraceEvent::Start, _) => say!(text.search_start, side = side, other = other),
        (TraceEvent::Entered, _) => {
            let phrase = match tree.positions[index].outcome() {
                Some(_) => text.search_game_ends,
                None if node.mv == Move::Pass => text.search_pass,
                None if node.folded > 0 => text.search_folded,
                None if tree.children[index].is_empty() => text.search_leaf,
                None => text.search_deeper,
            };
            say!(phrase, side = side, other = other, square = square)
        }
        (TraceEvent::BackedUp, Some(backed_up)) => {
            let phrase = match (backed_up.is_improvement, is_max) {
                (true, true) => text.search_highest,
                (true, false) => text.search_lowest,
                _ if backed_up.bound == 0 && backed_up.value == backed_up.best => text.search_tie,
                (false, _) => text.search_no_better,
            };
            let best = value(tree, backed_up.best, words);
            let value = bounded_value(tree, backed_up, words);
            say!(phrase, side = side, square = square, value = value, best = best)
        }
        (TraceEvent::Done, Some(backed_up)) => {
            let square = tree.trace.best.map(|mv| words.move_name(mv)).unwrap_or_default();
            let (tied, value) = (&tree.trace.tied, value(tree, backed_up.value, words));
            let squares = words.squares(tied.iter().filter_map(|mv| mv.square()).collect());
            let phrase = if tied.len() > 1 { text.search_done_tied } else { text.search_done };
            say!(phrase, side = side, square = square, value = value, squares = squares)
        }
        _ => {
            let cut = tree.children[node.parent].iter().filter(|&&sibling| sibling >= index);
            let squares =
                words.squares(cut.filter_map(|&it| tree.trace.nodes[it].mv.square()).collect());
            let [alpha, beta] =
                tree.window(node.parent, stop).map(|bound| value(tree, bound, words));
            let phrase = if is_max { text.search_beta_cut } else { text.search_alpha_cut };
            say!(phrase, side = side, other = other, alpha = alpha, beta = beta, squares = squares)
        }
    }
}
