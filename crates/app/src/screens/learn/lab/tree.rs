//! A trace laid out: each position shares its width equally among its moves. So a cut move keeps the
//! room of all that it would have led to.

use crate::model::{Backing, Moment, Trace};
use crossflip_core::{Game as _, Position};
use std::ops::Range;

pub struct Tree {
    pub trace: Trace,
    /// These three have an entry for each twig.
    pub positions: Vec<Position>,
    pub children: Vec<Vec<usize>>,
    /// Within 0 to 1.
    pub spans: Vec<Range<f64>>,
}

/// How far the search has come with a twig.
#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    /// The search has not reached its parent.
    Unseen,
    Waiting,
    Searching,
    Valued(Backing),
    Cut,
}

impl Progress {
    pub fn is_visited(self) -> bool {
        matches!(self, Self::Searching | Self::Valued(_))
    }
}

impl Tree {
    pub fn new(root: Position, trace: Trace) -> Self {
        let (mut positions, mut children) = (vec![root], vec![Vec::new(); trace.twigs.len()]);
        for (index, twig) in trace.twigs.iter().enumerate().skip(1) {
            positions.push(positions[twig.parent].play_unchecked(twig.mv));
            children[twig.parent].push(index);
        }
        let mut spans = vec![0.0..1.0; trace.twigs.len()];
        for (parent, children) in children.iter().enumerate() {
            let Range { start, end } = spans[parent];
            let edge = |place: usize| start + (end - start) * place as f64 / children.len() as f64;
            children
                .iter()
                .enumerate()
                .for_each(|(place, &child)| spans[child] = edge(place)..edge(place + 1));
        }
        Self { trace, positions, children, spans }
    }

    pub fn progress(&self, index: usize, stop: usize) -> Progress {
        let twig = &self.trace.twigs[index];
        match twig.backing {
            _ if self.trace.twigs[twig.parent].met > stop => Progress::Unseen,
            _ if twig.met > stop => Progress::Waiting,
            None => Progress::Cut,
            Some(backing) if backing.stop <= stop => Progress::Valued(backing),
            Some(_) => Progress::Searching,
        }
    }

    /// The values that have come up to a twig.
    pub fn backings(&self, index: usize, stop: usize) -> impl Iterator<Item = Backing> {
        let backings =
            self.children[index].iter().filter_map(|&child| self.trace.twigs[child].backing);
        backings.filter(move |backing| backing.stop <= stop)
    }

    /// Its alpha and beta.
    pub fn window(&self, index: usize, stop: usize) -> [i32; 2] {
        self.backings(index, stop).last().map_or(self.trace.twigs[index].window, |it| it.window)
    }

    /// The twig that the search is in.
    pub fn active(&self, stop: usize) -> usize {
        match self.trace.stops[stop] {
            (Moment::BackedUp | Moment::Pruned, twig) => self.trace.twigs[twig].parent,
            (_, twig) => twig,
        }
    }

    /// The twig and those above it, without the root.
    pub fn way_up(&self, mut index: usize) -> Vec<usize> {
        let mut way = Vec::new();
        while index > 0 {
            way.push(index);
            index = self.trace.twigs[index].parent;
        }
        way
    }
}
