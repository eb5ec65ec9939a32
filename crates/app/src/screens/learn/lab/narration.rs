//! Words for the steps of a minimax search.

use crossflip_core::Game;
use crossflip_text::say;
use crossflip_ui::words::Words;
use crossflip_workers::{BackedUpValue, TraceEvent, TraceTree};

pub fn bounded_value(backed_up: BackedUpValue, words: Words) -> String {
    format!("{}{}", ["≤", "", "≥"][(backed_up.bound + 1) as usize], words.value(backed_up.value))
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
                (false, _) => text.search_no_better,
            };
            let (value, best) = (bounded_value(backed_up, words), words.value(backed_up.best));
            say!(phrase, side = side, square = square, value = value, best = best)
        }
        (TraceEvent::Done, Some(backed_up)) => {
            let square = tree.trace.best.map(|mv| words.move_name(mv)).unwrap_or_default();
            say!(
                text.search_done,
                side = side,
                square = square,
                value = words.value(backed_up.value)
            )
        }
        _ => {
            let cut = tree.children[node.parent].iter().filter(|&&sibling| sibling >= index);
            let squares =
                words.squares(cut.filter_map(|&it| tree.trace.nodes[it].mv.square()).collect());
            let [alpha, beta] = tree.window(node.parent, stop).map(|bound| words.value(bound));
            let phrase = if is_max { text.search_beta_cut } else { text.search_alpha_cut };
            say!(phrase, side = side, other = other, alpha = alpha, beta = beta, squares = squares)
        }
    }
}
