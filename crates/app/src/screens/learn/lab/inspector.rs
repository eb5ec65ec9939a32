//! One position of the tree, large, with the way to its neighbours. It is also the tree's text equivalent.

use super::actions::LabAction;
use super::narration::{bounded_value, value};
use crossflip_core::Game as _;
use crossflip_text::say;
use crossflip_ui::widgets::{icon_button, note};
use crossflip_ui::words::Words;
use crossflip_ui::{Node, el, icons, miniature};
use crossflip_workers::{NodeState, TraceTree};

pub const INSPECTOR: &str = ".inspector";

fn in_words(tree: &TraceTree, progress: NodeState, words: Words) -> String {
    match progress {
        NodeState::Unseen | NodeState::Waiting => words.text.not_yet_tried.to_owned(),
        NodeState::Searching => words.text.being_searched.to_owned(),
        NodeState::Valued(backed_up) => bounded_value(tree, backed_up, words),
        NodeState::Cut => words.text.pruned.to_owned(),
    }
}

/// What stands for a node's value.
fn standing(tree: &TraceTree, progress: NodeState, words: Words) -> Node<LabAction> {
    match progress {
        NodeState::Unseen | NodeState::Waiting => Node::default(),
        NodeState::Searching => "?".into(),
        NodeState::Valued(backed_up) => bounded_value(tree, backed_up, words).into(),
        NodeState::Cut => icons::SCISSORS.into(),
    }
}

/// The moves that lead to it, and how it stands.
pub fn heading(tree: &TraceTree, index: usize, stop: usize, words: Words) -> String {
    let moves =
        Vec::from_iter(tree.way_up(index).into_iter().rev().map(|it| tree.trace.nodes[it].mv));
    let way = if index == 0 { words.text.tree_root.to_owned() } else { words.moves(&moves) };
    say!(words.text.labelled, label = way, text = in_words(tree, tree.progress(index, stop), words))
}

pub fn view(tree: &TraceTree, index: usize, stop: usize, words: Words) -> Node<LabAction> {
    let (text, node, position) = (words.text, &tree.trace.nodes[index], &tree.positions[index]);
    let is_visited = tree.progress(index, stop).is_visited();
    let child = |&child: &usize| {
        let (name, progress) =
            (words.move_name(tree.trace.nodes[child].mv), tree.progress(child, stop));
        el("button.button")
            .label(say!(text.labelled, label = name, text = in_words(tree, progress, words)))
            .child(name + " ")
            .child(el("b").child(standing(tree, progress, words)))
            .on(LabAction::Visit(child))
    };
    let [alpha, beta] = tree.window(index, stop).map(|bound| value(tree, bound, words));
    let role = if node.ply.is_multiple_of(2) { text.picks_highest } else { text.picks_lowest };
    let has_moves = is_visited && (node.folded > 0 || !tree.children[index].is_empty());
    let search = format!(
        "{} · α\u{a0}{alpha} · β\u{a0}{beta}",
        say!(role, side = words.side(position.turn()))
    );
    let tools = el("div.row.ways")
        .child(
            icon_button(icons::PROMOTE, text.level_up, LabAction::Visit(node.parent))
                .repeatable()
                .enabled(index > 0),
        )
        .child(icon_button(icons::ZOOM_IN, text.zoom_here, LabAction::ZoomTo(index)));
    let facts = el("div")
        .child(el("h2").attr("tabindex", -1).child(heading(tree, index, stop, words)))
        .child(has_moves.then(|| note(search)))
        .child(
            (is_visited && node.folded > 0)
                .then(|| note(say!(text.folded_below, count = node.folded))),
        );
    el("section.inspector")
        .child(miniature(position, node.mv.square().into_iter().collect()))
        .child(facts)
        .child(
            el("div.row.replies")
                .children(tree.children[index].iter().filter(|_| is_visited).map(child)),
        )
        .child(tools)
}
