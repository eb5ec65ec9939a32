//! The tree as a picture. Every position is a bar under its parent's, and one that is wide enough
//! also has its board, move and value.

use super::actions::LabAction;
use super::inspector::standing;
use super::state::LabScreen;
use crossflip_core::Game as _;
use crossflip_text::say;
use crossflip_ui::icons::{drawing, path};
use crossflip_ui::words::Words;
use crossflip_ui::{Node, el, miniature};
use crossflip_workers::{NodeState, TraceTree};
use std::ops::Range;

/// The picture's width, and the height of a level and of the branches above its bars.
const WIDTH: f64 = 1e6;
const LEVEL: usize = 100;
const BRANCH: usize = 24;

/// The least share of the width that has room for a label.
const LABELLED: f64 = 0.095;

fn middle(place: &Range<f64>) -> u32 {
    ((place.start + place.end) / 2.0 * WIDTH) as u32
}

pub fn view(lab: &LabScreen, tree: &TraceTree, words: Words) -> Node<LabAction> {
    let (stop, nodes) = (lab.stop(), &tree.trace.nodes);
    let levels = usize::from(tree.trace.levels) + 1;
    let (focus, way) = (lab.focus(tree), tree.way_up(lab.focus(tree)));
    // Those that are tried, cut, and on the way to the focus.
    let mut branches = [String::new(), String::new(), String::new()];
    let (mut bars, mut labels) = (Vec::new(), Vec::new());
    for (index, node) in nodes.iter().enumerate() {
        let progress = tree.progress(index, stop);
        let Some(place) =
            lab.viewport.place_of(&tree.spans[index]).filter(|_| progress != NodeState::Unseen)
        else {
            continue;
        };
        let top = usize::from(node.ply) * LEVEL;
        if let Some(above) = lab.viewport.place_of(&tree.spans[node.parent]).filter(|_| index > 0) {
            let kind =
                if way.contains(&index) { 2 } else { usize::from(progress == NodeState::Cut) };
            branches[kind] +=
                &format!("M{} {top}L{} {}", middle(&above), middle(&place), top + BRANCH);
        }
        let bottom = if progress == NodeState::Cut { levels * LEVEL } else { top + LEVEL };
        let bar = bar(&place, top + BRANCH..bottom, progress).class_if(index == focus, "active");
        bars.push(bar.on(LabAction::Select(index)));
        if place.end - place.start >= LABELLED {
            labels.push(label(tree, index, progress, &place, words));
        }
    }
    let branches = ["path.tried", "path.cut", "path.taken"].into_iter().zip(branches);
    let picture = drawing("svg.bars", format!("0 0 {} {}", WIDTH as u32, levels * LEVEL))
        .attr("preserveAspectRatio", "none")
        .child(el("g").children(branches.map(|(kind, outline)| path(kind, outline))))
        .child(el("g").children(bars));
    let role = |ply: usize| {
        let (root, is_max) = (tree.positions[0].turn(), ply.is_multiple_of(2));
        let (phrase, side) = if is_max {
            (words.text.picks_highest, root)
        } else {
            (words.text.picks_lowest, root.other())
        };
        el("span.chooser")
            .attr("style", format!("--ply:{}", ply + 1))
            .child(say!(phrase, side = words.side(side)))
    };
    frame(words)
        .attr("data-pannable", "")
        .repeatable()
        .attr("style", format!("--levels:{levels}"))
        .child(picture)
        .child(el("div").children((0..levels - 1).map(role)))
        .child(el("div").children(labels))
}

pub fn frame(words: Words) -> Node<LabAction> {
    el("section.tree").key(3).attr("role", "img").label(words.text.search_tree)
}

fn bar(place: &Range<f64>, rows: Range<usize>, progress: NodeState) -> Node<LabAction> {
    let width = (place.end - place.start) * WIDTH;
    let gap = (width / 5.0).min(WIDTH / 200.0);
    el("rect")
        .attr("x", (place.start * WIDTH + gap / 2.0) as u32)
        .attr("y", rows.start)
        .attr("width", ((width - gap) as u32).max(1))
        .attr("height", rows.len())
        .class_if(progress == NodeState::Cut, "cut")
        .class_if(progress == NodeState::Waiting, "waiting")
        .attr_if(progress.is_visited(), "data-node", "")
}

fn label(
    tree: &TraceTree,
    index: usize,
    progress: NodeState,
    place: &Range<f64>,
    words: Words,
) -> Node<LabAction> {
    let node = &tree.trace.nodes[index];
    let [left, width] = [place.start, place.end - place.start].map(|share| (share * 1e4) as u32);
    let caption = el("span")
        .child(el("small").child((index > 0).then(|| words.move_name(node.mv) + " ")))
        .child(el("b").child(standing(progress, words)));
    el("div.tree-node")
        .attr("style", format!("--ply:{};--left:{left};--width:{width}", node.ply))
        .class_if(!progress.is_visited(), "unvisited")
        .child(miniature(&tree.positions[index], node.mv.square().into_iter().collect()))
        .child(caption)
}
