//! What the picture of the tree shows at this step of the search.

use super::actions::LabAction;
use super::narration::{bounded_value, value};
use super::state::LabScreen;
use crossflip_core::Game as _;
use crossflip_ui::Node;
use crossflip_ui::tree_drawing::{self, Edge, TreeNode};
use crossflip_ui::words::Words;
use crossflip_workers::{NodeState, TraceTree};
use std::iter::successors;

/// Up to this many positions, each shows its board and its value without zooming.
const SMALL_TREE: u64 = 60;

pub fn view(lab: &LabScreen, tree: &TraceTree, words: Words) -> Node<LabAction> {
    let (stop, focus) = (lab.stop(), lab.focus(tree));
    // The best move and the bounds would give a question's answer away.
    let is_asked = |index| index == focus && lab.question(words).is_some();
    let followed = if focus == 0 && lab.is_at_end() {
        Vec::from_iter(successors(Some(0), |&index| tree.best_child(index, stop)))
    } else {
        tree.way_up(focus)
    };
    let node = |index: usize| {
        let (node, progress) = (&tree.trace.nodes[index], tree.progress(index, stop));
        let is_best =
            || tree.best_child(node.parent, stop) == Some(index) && !is_asked(node.parent);
        let edge = match progress {
            NodeState::Unseen => return None,
            // A stub would show that a cut is coming.
            NodeState::Waiting if lab.tree_layout.has_stubs && node.ply > 1 => return None,
            NodeState::Waiting => Edge::Waiting,
            NodeState::Cut => Edge::Cut,
            _ if followed.contains(&index) => Edge::Followed,
            _ if is_best() => Edge::Best,
            _ => Edge::Tried,
        };
        let has_bounds = lab.config.pruning && !is_asked(index);
        let bounds = if has_bounds { tree.bound_changes(index, stop) } else { Vec::new() };
        Some(TreeNode {
            index,
            parent: node.parent,
            position: &tree.positions[index],
            mv: (index > 0).then_some(node.mv),
            edge,
            is_visited: progress.is_visited(),
            is_cut: progress == NodeState::Cut,
            is_marked: index == focus,
            value: match progress {
                NodeState::Valued(backed_up) => Some(bounded_value(tree, backed_up, words)),
                _ => None,
            },
            bounds: bounds.into_iter().map(|bound| value(tree, bound, words)).collect(),
            action: LabAction::Select(index),
        })
    };
    let nodes = (0..tree.positions.len()).filter_map(node).collect();
    let (max, shows_all) = (tree.positions[0].turn(), tree.trace.visited <= SMALL_TREE);
    tree_drawing::tree(&lab.tree_layout, lab.viewport, nodes, max, shows_all, words)
}
