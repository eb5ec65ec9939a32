//! The search tree: the root, and under each position on the search's path, its moves.

use super::trace::{Frame, Moment, Progress, Snapshot};
use crate::ui::icons::{self, drawing, path};
use crate::ui::{Node, el, miniature};
use crate::words::Words;
use crossflip_core::{Game, Squares};
use crossflip_text::say;
use std::ops::Range;

/// The boards that fit side by side on a phone.
const SLOTS: usize = 9;

/// The moves that are drawn: all of them, or those around the current one.
fn window(frame: &Frame) -> Range<usize> {
    let first =
        frame.current.saturating_sub(SLOTS / 2).min(frame.moves.len().saturating_sub(SLOTS));
    first..frame.moves.len().min(first + SLOTS)
}

/// The middle of a move's slot, where the row is `2 * SLOTS` wide.
fn middle(frame: &Frame, index: usize) -> usize {
    let shown = window(frame);
    SLOTS - shown.len() + 2 * (index - shown.start) + 1
}

pub fn view(now: &Snapshot, depth: u8, words: Words) -> Node {
    let root = &now.frames[0];
    let top = el("div.twig")
        .attr("data-node", "")
        .class_if(now.active == 0, "active")
        .child(miniature(&root.position, Squares(0)))
        .child(el("b").child(root.best.map(|best| words.value(best))));
    let rows = now.frames.iter().enumerate().filter(|(_, frame)| !frame.moves.is_empty()).map(
        |(ply, _)| {
            let above = ply.checked_sub(1).map(|above| &now.frames[above]);
            row(now, ply, above.map_or(SLOTS, |above| middle(above, above.current)), words)
        },
    );
    el("section.tree")
        .key(3)
        .attr("data-depth", depth)
        .label(words.text.search_tree)
        .child(el("div.twigs").decorative().child(top))
        .children(rows)
}

fn row(now: &Snapshot, ply: usize, parent: usize, words: Words) -> Node {
    let (text, frame) = (words.text, &now.frames[ply]);
    let shown = window(frame);
    let has_started = frame.moves.iter().any(|(_, progress)| *progress != Progress::Waiting);
    let is_current = |index| has_started && index == frame.current;
    let branches = shown.clone().map(|index| {
        path("path", format!("M{parent} 0C{parent} 6 {0} 4 {0} 10", middle(frame, index)))
            .class_if(is_current(index), "taken")
            .class_if(frame.moves[index].1 == Progress::Pruned, "pruned")
    });
    let twigs = frame.moves.iter().enumerate().map(|(index, &(mv, progress))| {
        let (value, meaning): (Node, _) = match progress {
            Progress::Waiting => (Node::default(), text.not_yet_tried),
            Progress::Searching => ("?".into(), text.being_searched),
            Progress::Valued(value, bound) => (words.bounded_value(value, bound).into(), ""),
            Progress::Pruned => (icons::SCISSORS.into(), text.pruned),
        };
        let is_active =
            is_current(index) && (now.active == ply + 1 || matches!(now.moment, Moment::Done));
        let board =
            || miniature(&frame.position.play_unchecked(mv), mv.square().into_iter().collect());
        let is_visited = !matches!(progress, Progress::Waiting | Progress::Pruned);
        el("li.twig")
            .attr_if(is_visited && shown.contains(&index), "data-node", "")
            .class_if(!shown.contains(&index), "unseen")
            .class_if(is_active, "active")
            .class_if(!is_visited, "unvisited")
            .child(shown.contains(&index).then(board))
            .child(el("small").child(format!("{} ", words.move_name(mv))))
            .child(el("b").child(value))
            .child(el("span.unseen").child(meaning))
    });
    let role = if ply.is_multiple_of(2) { text.picks_highest } else { text.picks_lowest };
    let hidden = frame.moves.len() - shown.len();
    let caption = el("p")
        .child(el("span").child(say!(role, side = words.side(frame.position.turn()))).child(
            (hidden > 0).then(|| format!(" · {}", say!(text.moves_not_drawn, count = hidden))),
        ))
        .child(el("span.bounds").child(format!(
            " α {} β {}",
            words.value(frame.alpha),
            words.value(frame.beta)
        )));
    let branches = drawing("svg.branches", format!("0 0 {} 10", 2 * SLOTS))
        .attr("preserveAspectRatio", "none")
        .children(branches);
    el("div.ply")
        .class_if(ply == now.active, "active")
        .child(el("div.fan").child(branches).child(caption))
        .child(el("ol.twigs").children(twigs))
}
