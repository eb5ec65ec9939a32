//! Where the nodes of a search tree go. Leaves stand side by side, and each parent is centred over
//! its children. The layout is that of the finished search, so nothing moves while the tree grows.

use crate::Viewport;
use std::ops::Range;

/// With more leaves than this, the moves that are cut together share one narrow stub.
const MOST_LEAVES_IN_FULL: usize = 30;
/// The widths of a stub and of the margin at each side. A leaf is 1 wide.
const STUB: f64 = 0.7;
const MARGIN: f64 = 0.4;
/// A wider tree with few rows puts every other leaf lower, which gives each leaf more room.
const WIDEST_UNSTAGGERED: f64 = 24.0;
const MOST_STAGGERED_ROWS: usize = 4;
const STAGGERED_LEAF: f64 = 1.0 + STUB;
/// The most of the viewport that a node takes while it is held at the viewport's edge.
const HELD_ROOM: f64 = 0.16;

/// All lengths are shares of the tree's width.
#[derive(Clone, Default)]
pub struct NodePlace {
    /// What it and all that is below it take up.
    pub span: Range<f64>,
    pub centre: f64,
    /// How wide it can be drawn without touching its neighbours.
    pub room: f64,
    pub row: usize,
    pub is_lowered: bool,
    /// How many moves it stands for. That is 1, except in a stub, whose first move stands for all.
    pub moves: usize,
}

#[derive(Default)]
pub struct TreeLayout {
    pub places: Vec<NodePlace>,
    pub rows: usize,
    pub has_stubs: bool,
    pub is_staggered: bool,
}

impl TreeLayout {
    /// Both lists have an entry for each node, in depth-first order. Cut moves follow their siblings.
    pub fn new(children: &[Vec<usize>], is_cut: &[bool]) -> Self {
        let leaves = children.iter().filter(|below| below.is_empty()).count();
        let mut layout = Self {
            places: vec![NodePlace::default(); children.len()],
            has_stubs: leaves > MOST_LEAVES_IN_FULL,
            ..Self::default()
        };
        let width = layout.place(0, 0, MARGIN, children, is_cut) + MARGIN;
        layout.places[0].span = 0.0..width;
        layout.is_staggered = width > WIDEST_UNSTAGGERED && layout.rows <= MOST_STAGGERED_ROWS;
        (0..layout.rows).for_each(|row| layout.share_row(row, width, is_cut));
        for place in &mut layout.places {
            place.span = place.span.start / width..place.span.end / width;
            (place.centre, place.room) = (place.centre / width, place.room / width);
        }
        layout
    }

    /// Puts `node` and its descendants to the right of `left`, and says where they end.
    fn place(
        &mut self,
        node: usize,
        row: usize,
        left: f64,
        children: &[Vec<usize>],
        is_cut: &[bool],
    ) -> f64 {
        let below = &children[node];
        let in_full = below.iter().take_while(|&&it| !(self.has_stubs && is_cut[it])).count();
        let (in_full, stub) = below.split_at(in_full);
        let mut right = left;
        for &child in in_full {
            right = self.place(child, row + 1, right, children, is_cut);
        }
        let centre = match (in_full.first(), in_full.last()) {
            (Some(&first), Some(&last)) => {
                (self.places[first].centre + self.places[last].centre) / 2.0
            }
            _ => {
                right += 1.0;
                left + 0.5
            }
        };
        for &child in stub {
            self.places[child] = NodePlace {
                span: right..right + STUB,
                centre: right + STUB / 2.0,
                room: STUB,
                row: row + 1,
                is_lowered: false,
                moves: if child == stub[0] { stub.len() } else { 0 },
            };
        }
        right += if stub.is_empty() { 0.0 } else { STUB };
        self.rows = self.rows.max(row + 1);
        self.places[node] =
            NodePlace { span: left..right, centre, row, moves: 1, ..NodePlace::default() };
        right
    }

    /// Gives each node of a row the room up to its neighbours.
    fn share_row(&mut self, row: usize, width: f64, is_cut: &[bool]) {
        let is_in_row = |&node: &usize| self.places[node].row == row && self.places[node].moves > 0;
        let nodes = Vec::from_iter((0..self.places.len()).filter(is_in_row));
        let is_stub = |node: usize| self.has_stubs && is_cut[node];
        for (at, &node) in nodes.iter().enumerate() {
            let centre = self.places[node].centre;
            let room_beside = |neighbour: Option<&usize>, edge: f64| match neighbour {
                Some(&it) if is_stub(it) => 2.0 * (self.places[it].centre - centre).abs() - STUB,
                Some(&it) => (self.places[it].centre - centre).abs(),
                None => 2.0 * (edge - centre).abs(),
            };
            let room =
                room_beside(nodes[..at].last(), 0.0).min(room_beside(nodes.get(at + 1), width));
            let place = &mut self.places[node];
            let is_staggered = self.is_staggered && row + 1 == self.rows;
            place.is_lowered = is_staggered && at % 2 == 1;
            if !is_stub(node) {
                place.room = if is_staggered { STAGGERED_LEAF } else { room };
            }
        }
    }
}

impl NodePlace {
    /// Its centre and its room, as shares of the viewport. A node is held in view for as long as
    /// anything below it is, so that a zoomed tree keeps its top.
    pub fn seen_through(&self, viewport: Viewport) -> Option<(f64, f64)> {
        let span = viewport.place_of(&self.span).filter(|_| self.moves > 0)?;
        let (centre, room) = (viewport.point(self.centre), viewport.magnified(self.room));
        let held_room = room.min(span.end - span.start).min(HELD_ROOM);
        let held = centre.clamp(held_room / 2.0, 1.0 - held_room / 2.0);
        let is_held = (held - centre).abs() > 1e-9;
        Some(if is_held { (held, held_room) } else { (centre, room.min(1.0)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A root with `moves` children. Each has `tried` children, and then `cut` more.
    fn layout(moves: usize, tried: usize, cut: usize) -> TreeLayout {
        let (mut children, mut is_cut) = (vec![Vec::new()], vec![false]);
        for _ in 0..moves {
            let node = children.len();
            children[0].push(node);
            children.push(Vec::from_iter(node + 1..=node + tried + cut));
            children.resize(node + 1 + tried + cut, Vec::new());
            is_cut.extend((0..=tried + cut).map(|it| it > tried));
        }
        TreeLayout::new(&children, &is_cut)
    }

    #[test]
    fn nodes_stay_inside_the_picture_and_do_not_overlap() {
        for layout in [layout(1, 1, 0), layout(3, 2, 1), layout(9, 1, 7), layout(7, 7, 0)] {
            for (at, one) in layout.places.iter().enumerate().filter(|(_, it)| it.moves > 0) {
                assert!((one.centre - 0.5).abs() + one.room / 2.0 <= 0.5 + 1e-9);
                for other in layout.places[..at].iter().filter(|it| it.moves > 0) {
                    let is_beside = (one.row, one.is_lowered) == (other.row, other.is_lowered);
                    let gap = one.centre - other.centre - (one.room + other.room) / 2.0;
                    assert!(!is_beside || gap > -1e-9, "node {at}");
                }
            }
        }
    }

    #[test]
    fn cut_moves_share_a_stub_only_in_a_wide_tree() {
        let moves =
            |layout: TreeLayout| Vec::from_iter(layout.places[2..6].iter().map(|it| it.moves));
        assert_eq!(moves(layout(3, 1, 3)), [1, 1, 1, 1]);
        assert_eq!(moves(layout(9, 1, 3)), [1, 3, 0, 0]);
    }
}
