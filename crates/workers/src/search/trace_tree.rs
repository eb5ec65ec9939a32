//! A trace as a tree of positions, and how each of them stands at a step of the search.

use super::trace::{BackedUpValue, Trace, TraceEvent};
use crossflip_core::{Game as _, Position};

pub struct TraceTree {
    pub trace: Trace,
    /// These two have an entry for each node.
    pub positions: Vec<Position>,
    pub children: Vec<Vec<usize>>,
}

/// How far the search has come with a node.
#[derive(Clone, Copy, PartialEq)]
pub enum NodeState {
    /// The search has not reached its parent.
    Unseen,
    Waiting,
    Searching,
    Valued(BackedUpValue),
    Cut,
}

impl NodeState {
    pub fn is_visited(self) -> bool {
        matches!(self, Self::Searching | Self::Valued(_))
    }
}

impl TraceTree {
    pub fn new(root: Position, trace: Trace) -> Self {
        let (mut positions, mut children) = (vec![root], vec![Vec::new(); trace.nodes.len()]);
        for (index, node) in trace.nodes.iter().enumerate().skip(1) {
            positions.push(positions[node.parent].play_unchecked(node.mv));
            children[node.parent].push(index);
        }
        Self { trace, positions, children }
    }

    pub fn progress(&self, index: usize, stop: usize) -> NodeState {
        let node = &self.trace.nodes[index];
        match node.backed_up {
            _ if self.trace.nodes[node.parent].met > stop => NodeState::Unseen,
            _ if node.met > stop => NodeState::Waiting,
            None => NodeState::Cut,
            Some(backed_up) if backed_up.stop <= stop => NodeState::Valued(backed_up),
            Some(_) => NodeState::Searching,
        }
    }

    /// The values that have come up to a node.
    pub fn backed_up_values(
        &self,
        index: usize,
        stop: usize,
    ) -> impl Iterator<Item = BackedUpValue> {
        let backed_up_values =
            self.children[index].iter().filter_map(|&child| self.trace.nodes[child].backed_up);
        backed_up_values.filter(move |backed_up| backed_up.stop <= stop)
    }

    /// Its alpha and beta.
    pub fn window(&self, index: usize, stop: usize) -> [i32; 2] {
        self.backed_up_values(index, stop)
            .last()
            .map_or(self.trace.nodes[index].window, |it| it.window)
    }

    /// Each value that its own bound has taken so far: alpha where Max moves, beta where Min does.
    pub fn bound_changes(&self, index: usize, stop: usize) -> Vec<i32> {
        let node = &self.trace.nodes[index];
        let own = usize::from(node.ply % 2);
        let mut bounds =
            Vec::from_iter(self.backed_up_values(index, stop).map(|it| it.window[own]));
        bounds.retain(|&bound| bound != node.window[own]);
        bounds.dedup();
        bounds
    }

    /// The child with the best value so far.
    pub fn best_child(&self, index: usize, stop: usize) -> Option<usize> {
        self.children[index].iter().copied().rfind(|&child| {
            self.trace.nodes[child].backed_up.is_some_and(|it| it.stop <= stop && it.is_improvement)
        })
    }

    /// The node that the search is in.
    pub fn active(&self, stop: usize) -> usize {
        match self.trace.stops[stop] {
            (TraceEvent::BackedUp | TraceEvent::Pruned, node) => self.trace.nodes[node].parent,
            (_, node) => node,
        }
    }

    /// The node and those above it, without the root.
    pub fn way_up(&self, mut index: usize) -> Vec<usize> {
        let mut way = Vec::new();
        while index > 0 {
            way.push(index);
            index = self.trace.nodes[index].parent;
        }
        way
    }
}
